import { LAST_TIME } from '../journal/packing.js';

export type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isBoolean: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string' && value.length <= 512;

export const between =
  (lowest: number, highest: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= lowest && (value as number) <= highest;

/** More than a lifetime of play could reach. */
export const isCount = between(0, 1e8);
export const isMoney = between(-1e10, 1e10);
export const isTime = between(0, LAST_TIME);

export const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

/** What a later release may store under a name that this one does not know. */
export const isLaterValue: Check = (value) =>
  value === null || isBoolean(value) || isText(value) || Number.isFinite(value);

/** An object with these fields, and only such others as `isOther` passes, for which `isPossible` holds. */
export const shaped =
  <Data>(
    shape: Record<keyof Data, Check>,
    isPossible: (data: Data) => boolean = () => true,
    isOther: Check = () => false,
  ): Check =>
  (value) => {
    const isShaped =
      isObject(value) &&
      Object.keys(value).every((field) => Object.hasOwn(shape, field) || isOther(value[field])) &&
      Object.entries<Check>(shape).every(([field, check]) => check(value[field]));
    try {
      return isShaped && isPossible(value as Data);
    } catch {
      // The engine refuses moves that cannot be played.
      return false;
    }
  };

/** Reads a document of one version, keeping each part that is sound and noting any that is not. */
export class Salvage {
  readonly fields: Record<string, unknown> = {};
  /** Written by a later release, so not ours to judge or change. */
  readonly isNewer: boolean;
  isDamaged: boolean;

  constructor(text: string, version: number) {
    let found: unknown;
    try {
      found = JSON.parse(text);
    } catch {
      // Having no version, it counts as damaged below.
    }
    const written = isObject(found) ? found.version : undefined;
    this.isNewer = typeof written === 'number' && written > version;
    this.isDamaged = written !== version;
    if (isObject(found) && !this.isNewer) this.fields = found;
  }

  /** The value, unless it is absent or unsound. */
  value<Value>(found: unknown, check: Check): Value | undefined {
    if (found === undefined || check(found)) return found as Value | undefined;
    this.isDamaged = true;
    return undefined;
  }

  /** The sound items of what must be a list. */
  list<Item>(found: unknown, check: Check): Item[] {
    const sound = Array.isArray(found) ? found.filter(check) : [];
    this.isDamaged ||= !Array.isArray(found) || sound.length < found.length;
    return sound as Item[];
  }
}
