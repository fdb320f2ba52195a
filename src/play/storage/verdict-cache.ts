import { HABITS, type Habit } from '../../caddie/habit-names.js';
import type { Verdict } from '../../caddie/verdict.js';
import { CADDIE_VERSION } from '../../caddie/version.js';
import { fingerprint } from '../journal/facts.js';
import type { KeyValueStore } from './entries.js';

const KEY = 'golf-solitaire:verdicts';
const MOST_KEPT = 200;

type FaultRow = [habit: Habit, index: number, cost: number];
type Row = [name: string, lost: number, caddie: number, faults: FaultRow[]];

const rounded = (strokes: number): number => Math.round(strokes * 1000) / 1000;

/** Another caddie's rows are never found, and make way in time. */
const rowName = (replay: string): string => fingerprint(`${CADDIE_VERSION}/${replay}`);

const isFaultRow = (row: unknown): boolean =>
  Array.isArray(row) &&
  HABITS.includes(row[0] as Habit) &&
  Number.isInteger(row[1]) &&
  Number.isFinite(row[2]);

const isRow = (row: unknown): row is Row =>
  Array.isArray(row) &&
  typeof row[0] === 'string' &&
  Number.isFinite(row[1]) &&
  Number.isInteger(row[2]) &&
  Array.isArray(row[3]) &&
  row[3].every(isFaultRow);

/**
 * The caddie's figures for recent replays. They are slow to work out but are not facts, since a
 * later caddie may judge better: they are not exported, and losing them loses nothing.
 */
export class VerdictCache {
  readonly #open: () => KeyValueStore | undefined;
  #rows: Row[] = [];

  constructor(open: () => KeyValueStore | undefined) {
    this.#open = open;
  }

  get(replay: string): Verdict | undefined {
    const name = rowName(replay);
    const row = this.#rows.find(([known]) => known === name);
    if (!row) return undefined;
    const [, lost, caddie, faults] = row;
    return { lost, caddie, faults: faults.map(([habit, index, cost]) => ({ habit, index, cost })) };
  }

  load(): void {
    if (!this.#rows.length) this.#rows = this.#stored();
  }

  set(replay: string, { lost, caddie, faults }: Verdict): void {
    const faultRows = faults.map(({ habit, index, cost }): FaultRow => [
      habit,
      index,
      rounded(cost),
    ]);
    const row: Row = [rowName(replay), rounded(lost), caddie, faultRows];
    this.#rows = [row, ...this.#rows.filter(([name]) => name !== row[0])].slice(0, MOST_KEPT);
  }

  /** Keeps what other tabs have worked out too. */
  save(): void {
    const isOurs = ([name]: Row): boolean => this.#rows.some(([ours]) => ours === name);
    const theirs = this.#stored().filter((row) => !isOurs(row));
    this.#rows = [...this.#rows, ...theirs].slice(0, MOST_KEPT);
    this.#try(() => this.#open()?.setItem(KEY, JSON.stringify(this.#rows)));
  }

  clear(): void {
    this.#rows = [];
    this.#try(() => this.#open()?.removeItem(KEY));
  }

  #stored(): Row[] {
    const read = (): Row[] =>
      (JSON.parse(this.#open()?.getItem(KEY) ?? '[]') as unknown[]).filter(isRow);
    return this.#try(read) ?? [];
  }

  #try<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      return undefined;
    }
  }
}
