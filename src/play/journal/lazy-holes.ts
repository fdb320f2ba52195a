// Years of dailies take too long to read while a page loads, and the title screen needs only their
// streak. So they stay as they were stored until something asks for them.
import type { Run } from '../daily/streak.js';
import { holeKey, type HoleFact, type Holes } from './facts.js';

/** Results of one daily, in the order of their keys. */
export interface UnreadDailies {
  series: string | null;
  count: number;
  /** The days on which they marked the streak. */
  runs: Run[];
  /** Gives the same object each time. */
  at(index: number): HoleFact;
}

function search(dailies: UnreadDailies, key: string): HoleFact | undefined {
  for (let low = 0, high = dailies.count; low < high;) {
    const middle = (low + high) >> 1;
    const fact = dailies.at(middle);
    if (holeKey(fact) === key) return fact;
    if (holeKey(fact) < key) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export class LazyHoles implements Holes {
  readonly read: Holes;
  /** None of these is among those that are read. */
  readonly unread: UnreadDailies[];
  #all?: HoleFact[];

  constructor(read: Holes, unread: UnreadDailies[]) {
    this.read = read;
    this.unread = unread;
  }

  get size(): number {
    return this.unread.reduce((size, { count }) => size + count, this.read.size);
  }

  get(key: string): HoleFact | undefined {
    let fact = this.read.get(key);
    if (key.startsWith('daily/')) for (const dailies of this.unread) fact ??= search(dailies, key);
    return fact;
  }

  values(): HoleFact[] {
    if (this.#all) return this.#all;
    const all = [...this.read.values()];
    for (const dailies of this.unread) {
      for (let index = 0; index < dailies.count; index++) all.push(dailies.at(index));
    }
    return (this.#all = all);
  }
}

export function mapOf(holes: Holes): Map<string, HoleFact> {
  if (holes instanceof Map) return new Map(holes as Map<string, HoleFact>);
  return new Map([...holes.values()].map((fact) => [holeKey(fact), fact]));
}

/** Adds or replaces facts, and reads no unread ones unless it replaces one of them. */
export function withHoles(holes: Holes, changes: ReadonlyMap<string, HoleFact>): Holes {
  if (holes instanceof LazyHoles) {
    const isUnread = (key: string): boolean => !holes.read.get(key) && !!holes.get(key);
    if (![...changes.keys()].some(isUnread)) {
      return new LazyHoles(withHoles(holes.read, changes), holes.unread);
    }
  }
  const copy = mapOf(holes);
  changes.forEach((fact, key) => copy.set(key, fact));
  return copy;
}

/** All that a series' streak follows from, with nothing more read. */
export function streakSources(holes: Holes, series: string | null): [read: Holes, runs: Run[]] {
  if (!(holes instanceof LazyHoles)) return [holes, []];
  return [holes.read, holes.unread.find((dailies) => dailies.series === series)?.runs ?? []];
}
