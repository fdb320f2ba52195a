import { COLUMNS } from '../engine/deal.js';
import { talliesOf, type Bound, type Links } from './bound.js';
import { factOf, lowestOf, TABLES, type Tables } from './tables.js';
import type { Task } from './task.js';

/** The tables from which the last cards of the stock can beat a score. They are found backwards. */
export interface Endings {
  /** Starts from the tables that need no card at all: those of `mayLeave` cards or fewer. */
  begin: (start: number, mayLeave: number) => void;
  /** Adds the tables that can win with one more card, the last of `wastes`. The others precede it. */
  addWaste: (wastes: number[], links: Links) => Task<void>;
  /** A guess at the cost of the next `addWaste`, as a number of tables swept forwards. */
  nextWork: () => number;
  has: (table: number) => boolean;
}

const STEPS_PER_PAUSE = 1000;

/** A mark has a bit for each column whose card starts a chain to a winning table, and then this. */
const WINS = 1 << COLUMNS;

export function createEndings(tables: Tables, stranded: Bound): Endings {
  const { strides, fitting, fittingAfter, dugColumns, odds, evens } = tables;
  const marks = new Uint8Array(TABLES);
  /** Winning tables whose chains have not yet been traced back. */
  let fresh: number[] = [];
  /** Tables with a winning chain that no waste card has started yet. */
  let waiting: number[] = [];
  /** Takes to trace back: a table, above a column in three bits. */
  const takes: number[] = [];
  let start = 0;

  function addWinner(table: number): void {
    marks[table] |= WINS;
    fresh.push(table);
  }

  function addSmallTables(table: number, mayAdd: number): void {
    if (marks[table]) return;
    addWinner(table);
    for (let dug = mayAdd && dugColumns(table); dug; dug &= dug - 1)
      addSmallTables(table + strides[lowestOf(dug)], mayAdd - 1);
  }

  /** Puts back each card that can be the one before `following` in a chain, or else its last. */
  function putBack(table: number, following: number): void {
    for (let dug = dugColumns(table); dug; dug &= dug - 1) {
      const column = lowestOf(dug);
      const before = table + strides[column];
      if (following & ~fittingAfter(before, column) || marks[before] & (1 << column)) continue;
      if (!marks[before]) waiting.push(before);
      marks[before] |= 1 << column;
      takes.push((before << 3) | column);
    }
  }

  function traceSome(): void {
    for (let steps = 0; takes.length && steps < STEPS_PER_PAUSE; steps++) {
      const take = takes.pop()!;
      putBack(take >> 3, 1 << (take & 7));
    }
  }

  /** No line reaches a table unless each card that has gone from it had a host. */
  function endChainsOn(winners: number[], wastes: number[], links: Links): void {
    const [stockOdds, stockEvens] = talliesOf(wastes);
    for (const table of winners) {
      const goneOdds = factOf(odds, start) - factOf(odds, table);
      const goneEvens = factOf(evens, start) - factOf(evens, table);
      if (!stranded(goneOdds, goneEvens, stockOdds, stockEvens, links)) putBack(table, 0);
    }
  }

  function startChainsWith(waste: number): void {
    const waited = waiting;
    waiting = [];
    for (const table of waited) {
      if (fitting(table, waste) & marks[table]) addWinner(table);
      else waiting.push(table);
    }
  }

  function* addWaste(wastes: number[], links: Links): Task<void> {
    for (; fresh.length; yield) endChainsOn(fresh.splice(-STEPS_PER_PAUSE), wastes, links);
    for (; takes.length; yield) traceSome();
    startChainsWith(wastes.at(-1)!);
  }

  function begin(table: number, mayLeave: number): void {
    marks.fill(0);
    start = table;
    fresh = [];
    waiting = [];
    addSmallTables(0, mayLeave);
  }

  return {
    begin,
    addWaste,
    nextWork: () => 2 * (waiting.length + COLUMNS * fresh.length),
    has: (table) => marks[table] >= WINS,
  };
}
