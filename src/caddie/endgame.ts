import { COLUMNS } from '../engine/deal.js';
import { factOf, lowestOf, TABLES, type Tables } from '../solver/tables.js';
import { createChains } from './chains.js';
import { scramble } from './scramble.js';

/**
 * Exact values of stops with two flips or fewer left, which are most of the positions in a search.
 * They are small numbers that depend on nothing else, so many can be kept, and for long.
 */
export interface Endgame {
  /** Must be called when the tables have changed. */
  forget: () => void;
  /** The lowest expected strokes in a list of stops, with a stock of these counts of each rank. */
  bestOf: (list: number[], first: number, end: number, counts: Int32Array) => number;
}

export const ENDGAME_FLIPS = 2;

/** More slots than tables, so two tables never share one under the same pair of ranks. */
const SLOTS = 1 << 21;

export function createEndgame(tables: Tables): Endgame {
  const { strides, fitting, fittingAfter, sizes } = tables;
  const { stops, listStops } = createChains(tables);
  /** For each table and column, the length of the longest chain from that take, once it is known. */
  const chainLengths = new Uint8Array(TABLES * COLUMNS);
  /** In the low byte a pair of ranks, and above it the total strokes of their two orders. */
  const slots = new Int16Array(SLOTS);

  function longestChain(table: number, columns: number): number {
    let longest = 0;
    for (; columns; columns &= columns - 1) {
      const column = lowestOf(columns);
      const take = table * COLUMNS + column;
      chainLengths[take] ||= 1 + longestChain(table - strides[column], fittingAfter(table, column));
      longest = Math.max(longest, chainLengths[take]);
    }
    return longest;
  }

  const lastFlip = (stop: number, rank: number): number =>
    factOf(sizes, stop) - longestChain(stop, fitting(stop, rank));

  function strokesInOrder(table: number, next: number, last: number): number {
    const columns = fitting(table, next);
    if (!columns) return lastFlip(table, last);
    let best = factOf(sizes, table);
    for (let at = listStops(table, columns, 0) - 1; at >= 0; at--) {
      best = Math.min(best, stops[at] ? lastFlip(stops[at], last) : -1);
    }
    return best;
  }

  function lastTwoFlips(stop: number, low: number, high: number): number {
    const pair = 1 + 16 * low + high;
    const slot = (stop + 2 * scramble(pair)) & (SLOTS - 1);
    if ((slots[slot] & 255) !== pair) {
      const total = strokesInOrder(stop, low, high) + strokesInOrder(stop, high, low);
      slots[slot] = (total << 8) | pair;
    }
    return (slots[slot] >> 8) / 2;
  }

  function bestOf(list: number[], first: number, end: number, counts: Int32Array): number {
    let flips = 0;
    let low = 0;
    let high = 0;
    for (let rank = 0; rank < counts.length; rank++) {
      if (!flips) low = rank;
      if (counts[rank]) high = rank;
      flips += counts[rank];
    }
    let best = Infinity;
    for (let at = first; at < end; at++) {
      const stop = list[at];
      if (!stop) return 0 - flips;
      if (flips === 2) best = Math.min(best, lastTwoFlips(stop, low, high));
      else best = Math.min(best, flips ? lastFlip(stop, low) : factOf(sizes, stop));
    }
    return best;
  }

  function forget(): void {
    chainLengths.fill(0);
    slots.fill(0);
  }

  return { forget, bestOf };
}
