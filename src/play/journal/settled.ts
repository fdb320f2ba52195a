// A settled hole is a row of fixed width that keeps the hole's name, so that merging is still a
// union and no hole can count twice, however long two devices have been apart.
import type { Rule } from '../../engine/rules.js';
import { codeOf, CODES } from './codes.js';
import { COUNTINGS, fingerprint, FINGERPRINT_LENGTH, holeKey } from './facts.js';
import type { Counting, HoleFact } from './facts.js';
import { packNumber, TIME_LENGTH, unpackNumber } from './packing.js';
import { scoringOf } from '../setup/scorings.js';

/** Where each field starts: the name comes first, and then time, strokes and the rest. */
const TIME = FINGERPRINT_LENGTH;
const STROKES = TIME + TIME_LENGTH;
const KIND = STROKES + 1;
const WIDTH = KIND + 1;

/** Frozen: strokes are counted from the fewest, and one past the most means staked and unfinished. */
const FEWEST = -16;
const MOST = 35;
const UNFINISHED = MOST + 1 - FEWEST;

/** What totals need to know of a hole. */
export interface Outline {
  rule: Rule;
  isCasino: boolean;
  counting: Counting;
  at: number;
  strokes?: number;
}

export const outlineOf = ({ rule, scoring, counting, at, ending }: HoleFact): Outline => ({
  rule,
  isCasino: scoringOf({ scoring }).isStaked,
  counting,
  at,
  strokes: ending?.strokes,
});

export const settledName = (fact: Pick<HoleFact, 'game' | 'hole'>): string =>
  fingerprint(holeKey(fact));

const packKind = ({ rule, isCasino }: Outline): number =>
  codeOf('rule', rule) * 2 + Number(isCasino);

export function writeRow(name: string, outline: Outline): string {
  const { at, strokes, counting } = outline;
  return (
    name +
    packNumber(at, TIME_LENGTH) +
    packNumber(strokes === undefined ? UNFINISHED : strokes - FEWEST, 1) +
    packNumber(packKind(outline) * 4 + codeOf('counting', counting), 1)
  );
}

function outlineAt(settled: string, start: number): Outline {
  const strokes = unpackNumber(settled, start + STROKES, start + KIND);
  const kind = unpackNumber(settled, start + KIND, start + WIDTH);
  return {
    rule: CODES.rule[kind >> 3],
    isCasino: !!(kind & 4),
    counting: CODES.counting[kind & 3],
    at: unpackNumber(settled, start + TIME, start + STROKES),
    strokes: strokes === UNFINISHED ? undefined : strokes + FEWEST,
  };
}

export function eachSettled(settled: string, visit: (outline: Outline) => void): void {
  for (let start = 0; start < settled.length; start += WIDTH) visit(outlineAt(settled, start));
}

/** Below zero if `a` is the one that stands: a result before a stake, and then the earlier. */
export const compareOutlines = (a: Outline, b: Outline): number =>
  Number(a.strokes === undefined) - Number(b.strokes === undefined) ||
  a.at - b.at ||
  (a.strokes ?? 0) - (b.strokes ?? 0) ||
  packKind(a) - packKind(b);

export const firmerCounting = (a: Counting, b: Counting): Counting =>
  COUNTINGS.indexOf(a) > COUNTINGS.indexOf(b) ? a : b;

/** Rows are in order of name, so this is a binary search. */
export function findSettled(settled: string, name: string): Outline | undefined {
  for (let low = 0, high = settled.length / WIDTH; low < high;) {
    const middle = (low + high) >> 1;
    const found = settled.slice(middle * WIDTH, middle * WIDTH + TIME);
    if (found === name) return outlineAt(settled, middle * WIDTH);
    if (found < name) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export const rowsOf = (settled: string): string[] =>
  settled.match(new RegExp(`[^]{1,${WIDTH}}`, 'g')) ?? [];

export const timeOfRow = (row: string): number => unpackNumber(row, TIME, STROKES);

export function isSoundRow(row: string): boolean {
  if (row.length !== WIDTH || /[^\w~]/.test(row)) return false;
  const { rule, strokes = 0 } = outlineAt(row, 0);
  return !!rule && strokes <= MOST;
}

/** Rows in any order as one text, with one row for each hole that is not among those left out. */
export function joinRows(rows: string[], leftOut: string[] = []): string {
  const byName = new Map<string, string>();
  for (const row of rows) {
    const name = row.slice(0, TIME);
    const known = byName.get(name) ?? row;
    byName.set(name, known === row ? row : mergeRows(name, outlineAt(known, 0), outlineAt(row, 0)));
  }
  for (const name of leftOut) byName.delete(name);
  return [...byName.values()].sort().join('');
}

const mergeRows = (name: string, a: Outline, b: Outline): string =>
  writeRow(name, {
    ...(compareOutlines(a, b) < 0 ? a : b),
    counting: firmerCounting(a.counting, b.counting),
  });
