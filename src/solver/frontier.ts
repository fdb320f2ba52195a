import { COLUMNS, ROWS } from '../engine/deal.js';
import type { Column } from '../engine/position.js';
import { talliesOf, type Bound, type Links } from './bound.js';
import { factOf, HEAVIEST, lowestOf, TABLES, type Tables } from './tables.js';
import type { Task } from './task.js';

/** The tables that a sweep has reached. Those that may yet beat the score are open. */
export interface Frontier {
  /** Forgets every table but the one that the sweep starts from. */
  begin: (start: number) => void;
  /** Plays `wastes[0]` on every open table, but closes those that must leave too many cards. */
  play: (wastes: number[], links: Links, mayLeave: number) => Task<void>;
  /** Closes all but the lightest `width` tables and those that tie. False if there are no more. */
  narrow: (width: number) => boolean;
  /** Closes the tables that fail a test. */
  keep: (isKept: (table: number) => boolean) => void;
  openTables: () => number;
  /** The size of the smallest table reached. */
  fewestCards: () => number;
  /** The takes that lead to that table soonest. Asking ends the sweep. */
  bestTakes: () => Column[];
}

const TABLES_PER_PAUSE = 1000;
const TAKES_PER_PAUSE = 1000;

/** A mark, or an entry in the queue, starts with a bit for each column. */
const ALL_COLUMNS = 127;
/** In a mark, the bit above those. */
const REACHED = 128;

/** Past this length the queue's newest entry goes first, so it grows by one chain at the most. */
const LONG_QUEUE = 1 << 16;

// The loops here always write to the end of a list, and then move the end on by 1 or 0. Whether a
// table belongs there is as good as random, and a wrongly predicted branch costs more than the rest.
export function createFrontier(tables: Tables, stranded: Bound): Frontier {
  const { strides, fitting, fittingAfter, odds, evens, sizes, burdens } = tables;
  /** For each table, the columns whose takes have been queued, and `REACHED`. */
  const marks = new Uint8Array(TABLES);
  /** The ranks played so far, and for each table how many there were when it was reached. */
  const played: number[] = [];
  const arrivals = new Uint8Array(TABLES);
  /** The first `count` are the open tables. */
  const open = new Int32Array((ROWS + 1) ** COLUMNS);
  /** The first `queued` are takes to play: a table, above a bit for each of some columns. */
  const queue = new Int32Array(TABLES);
  let count = 0;
  let queued = 0;
  let smallest = 0;

  /** Of some tables that were open, queues those with a new take on `waste`, and reopens the rest. */
  function sift(from: number, to: number, waste: number): void {
    let opened = count;
    let end = queued;
    for (let at = from; at < to; at++) {
      const table = open[at];
      const columns = fitting(table, waste) & ~marks[table];
      open[opened] = table;
      opened += +!columns;
      queue[end] = (table << COLUMNS) | columns;
      end += +(columns > 0);
    }
    count = opened;
    queued = end;
  }

  /** Of the last tables queued, drops those that must leave too many cards, and reopens the rest. */
  function prune(
    from: number,
    stockOdds: number,
    stockEvens: number,
    links: Links,
    mayLeave: number,
  ): void {
    let opened = count;
    let end = from;
    for (let at = from, to = queued; at < to; at++) {
      const entry = queue[at];
      const table = entry >> COLUMNS;
      const left = stranded(
        factOf(odds, table),
        factOf(evens, table),
        stockOdds,
        stockEvens,
        links,
      );
      const stays = +(left <= mayLeave);
      marks[table] |= (entry & ALL_COLUMNS) * stays;
      open[opened] = table;
      opened += stays;
      queue[end] = entry;
      end += stays;
    }
    count = opened;
    queued = end;
  }

  /** Plays takes from `at` in the queue, and queues those that follow. Returns where it paused. */
  function takeSome(at: number): number {
    let opened = count;
    let end = queued;
    for (let taken = 0; at < end && taken < TAKES_PER_PAUSE; taken++) {
      const entry = queue[end < LONG_QUEUE ? at++ : --end];
      const table = entry >> COLUMNS;
      const column = lowestOf(entry);
      const next = table - strides[column];
      const mark = marks[next];
      const onward = fittingAfter(table, column) & ~mark;
      marks[next] = mark | onward | REACHED;
      open[opened] = next;
      opened += +!mark;
      const others = entry & (entry - 1);
      queue[end] = others;
      end += +((others & ALL_COLUMNS) > 0);
      queue[end] = (next << COLUMNS) | onward;
      end += +(onward > 0);
    }
    noteArrivals(count, opened);
    count = opened;
    queued = end;
    return at;
  }

  function noteArrivals(from: number, to: number): void {
    let fewest = factOf(sizes, smallest);
    for (let at = from; at < to; at++) {
      const table = open[at];
      arrivals[table] = played.length;
      if (factOf(sizes, table) < fewest) fewest = factOf(sizes, (smallest = table));
    }
  }

  function* play(wastes: number[], links: Links, mayLeave: number): Task<void> {
    const [stockOdds, stockEvens] = talliesOf(wastes);
    played.push(wastes[0]);
    const wereOpen = count;
    count = queued = 0;
    for (let at = 0; at < wereOpen; at += TABLES_PER_PAUSE) {
      const first = queued;
      sift(at, Math.min(at + TABLES_PER_PAUSE, wereOpen), wastes[0]);
      prune(first, stockOdds, stockEvens, links, mayLeave);
      yield;
    }
    for (let at = 0; at < queued; yield) at = takeSome(at);
  }

  function narrow(width: number): boolean {
    if (count <= width) return false;
    const weighing = Array<number>(HEAVIEST + 1).fill(0);
    for (let at = 0; at < count; at++) weighing[factOf(burdens, open[at])]++;
    const limit = weighing.findIndex((weighed) => (width -= weighed) <= 0);
    keep((table) => factOf(burdens, table) <= limit);
    return true;
  }

  function keep(isKept: (table: number) => boolean): void {
    let kept = 0;
    for (let at = 0; at < count; at++) {
      open[kept] = open[at];
      kept += +isKept(open[at]);
    }
    count = kept;
  }

  /**
   * Walks back along the takes played, to a table that had been reached before the chain's `turn`.
   * `following` is the bit of the chain's next take. A take that led nowhere is unmarked for good:
   * the chains of an earlier turn cannot include it, or they would have reached `table` sooner.
   */
  function takesTo(table: number, turn = arrivals[table], following = 0): Column[] | undefined {
    if (!turn) return [];
    for (let column = 0; column < COLUMNS; column++) {
      const bit = 1 << column;
      const before = table + strides[column];
      if (!(marks[before] & bit) || following & ~fittingAfter(before, column)) continue;
      marks[before] ^= bit;
      const startsChain = arrivals[before] < turn && fitting(before, played[turn - 1]) & bit;
      const takes = startsChain ? takesTo(before) : takesTo(before, turn, bit);
      if (takes) return [...takes, column as Column];
    }
  }

  function begin(start: number): void {
    marks.fill(0);
    arrivals[start] = played.length = 0;
    open[0] = smallest = start;
    count = 1;
  }

  const fewestCards = (): number => factOf(sizes, smallest);

  const bestTakes = (): Column[] => takesTo(smallest)!;

  return { begin, play, narrow, keep, openTables: () => count, fewestCards, bestTakes };
}
