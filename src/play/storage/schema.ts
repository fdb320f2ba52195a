import { readDate } from '../../engine/dates.js';

export type Check = (value: unknown) => boolean;

/** A check for each field. In brackets, it checks each entry of a list. */
export type Schema<Data> = { [Field in keyof Data]-?: Check | [Check] };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isBoolean: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string' && value.length <= 256;
export const isDate: Check = (value) => typeof value === 'string' && readDate(value) === value;

/** Bounded, so that any of them can be shown as a date or added to another exactly. */
export const isWhole: Check = (value) =>
  Number.isInteger(value) && Math.abs(value as number) < 1e14;
export const isCount: Check = (value) => isWhole(value) && (value as number) >= 0;

export const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

/** An object with these fields and no others. */
export const shaped =
  <Data>(shape: Record<keyof Data, Check>): Check =>
  (value) =>
    isObject(value) &&
    Object.keys(value).length === Object.keys(shape).length &&
    Object.entries<Check>(shape).every(([field, check]) => check(value[field]));

export interface Salvage<Data> {
  data: Data;
  damaged: boolean;
}

/** Keeps each field and list entry that is sound. Lists are required, other fields optional. */
export function salvage<Data>(schema: Schema<Data>, found: unknown): Salvage<Data> {
  const data: Record<string, unknown> = {};
  let damaged = false;
  for (const [field, check] of Object.entries<Check | [Check]>(schema)) {
    const value = isObject(found) ? found[field] : undefined;
    if (Array.isArray(check)) {
      const sound = Array.isArray(value) ? value.filter(check[0]) : [];
      damaged ||= !Array.isArray(value) || sound.length < value.length;
      data[field] = sound;
    } else if (value !== undefined) {
      if (check(value)) data[field] = value;
      else damaged = true;
    }
  }
  return { data: data as Data, damaged };
}

export const FORMAT_VERSION = 1;

export interface Parsed<Data> extends Salvage<Data> {
  /** Written by a later release, so not ours to judge or change. */
  newer: boolean;
}

export function parseDocument<Data>(schema: Schema<Data>, text: string): Parsed<Data> {
  let found: unknown;
  try {
    found = JSON.parse(text);
  } catch {
    // Having no version, it is reported as damaged below.
  }
  const version = isObject(found) ? found.version : undefined;
  const newer = typeof version === 'number' && version > FORMAT_VERSION;
  const { data, damaged } = salvage(schema, newer ? undefined : found);
  return { data, newer, damaged: damaged || version !== FORMAT_VERSION };
}
