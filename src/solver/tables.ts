import { KING, rankOf, RANKS } from '../engine/cards.js';
import { COLUMNS } from '../engine/deal.js';
import type { Position } from '../engine/position.js';
import { ranksOn } from '../engine/rules.js';
import { evenTally, oddTally } from './bound.js';

// A table is a number whose digits are the column heights, so 0 is the clear table. Its low byte
// covers the three left columns and the rest covers the four right ones. Whatever the search asks
// about a table is the sum of two answers, worked out beforehand for each of those halves.
const LEFT_COLUMNS = 3;
const RIGHT_HALVES = 6 ** 4;
const HALVES = 256 + RIGHT_HALVES;

export const TABLES = 256 * RIGHT_HALVES;

/** The burden of a full table. */
export const HEAVIEST = 140;

/** Facts about every table that can follow a position. */
export interface Tables {
  /** Describes a new position, and returns its table, which has the highest number. */
  load: (position: Pick<Position, 'columns' | 'rule'>) => number;
  /** What taking a card from each column subtracts from a table. */
  strides: Int32Array;
  /** A bit for each column whose free card may be taken on this rank. */
  fitting: (table: number, rank: number) => number;
  /** The columns whose cards fit once the free card of `column` is taken from `table`. */
  fittingAfter: (table: number, column: number) => number;
  /** The columns that have lost a card since the position. */
  dugColumns: (table: number) => number;
  /** For `factOf`: the rank of each column's free card, in four bits a column. */
  freeRanks: Int32Array;
  /** For `factOf`: the two tallies of the cards, and their number. */
  odds: Int32Array;
  evens: Int32Array;
  sizes: Int32Array;
  /** For `factOf`: a guess at the work left. A card weighs more for each one that it covers. */
  burdens: Int32Array;
}

export const factOf = (facts: Int32Array, table: number): number =>
  facts[table & 255] + facts[256 + (table >> 8)];

/** The lowest member of a set of columns or ranks, which has a bit for each. */
export const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

export function createTables(): Tables {
  const strides = new Int32Array(COLUMNS);
  const fits = new Uint8Array(HALVES * 16);
  const [freeRanks, odds, evens, sizes, burdens, wholeColumns] = [...Array<undefined>(6)].map(
    () => new Int32Array(HALVES),
  );
  let loaded = 0;

  function load({ columns, rule }: Pick<Position, 'columns' | 'rule'>): number {
    let table = 0;
    let first = 0;
    let known = 1;
    columns.forEach((cards, column) => {
      if (column === LEFT_COLUMNS) [first, known] = [256, 1];
      strides[column] = known * (first || 1);
      table += strides[column] * cards.length;
      // The `known` halves from `first` have this column empty. Each card adds as many again.
      cards.map(rankOf).forEach((rank, row) => {
        const start = first + known * (row + 1);
        const add = (facts: Int32Array, from: number, amount: number): void => {
          for (let at = 0; at < known; at++) facts[start + at] = facts[from + at] + amount;
        };
        add(freeRanks, first, rank << (4 * column));
        add(odds, start - known, oddTally(rank));
        add(evens, start - known, evenTally(rank));
        add(sizes, start - known, 1);
        add(burdens, start - known, 2 + row);
        add(wholeColumns, first, row === cards.length - 1 ? 1 << column : 0);
        fits.copyWithin(start * 16, first * 16, (first + known) * 16);
        // Only a neighbour, round the ring of ranks, can be a host.
        for (const host of [(rank + 1) % RANKS.length, (rank + KING) % RANKS.length]) {
          if (!ranksOn(rule, host).includes(rank)) continue;
          for (let at = 0; at < known; at++) fits[(start + at) * 16 + host] |= 1 << column;
        }
      });
      known *= cards.length + 1;
    });
    return (loaded = table);
  }

  const fitting = (table: number, rank: number): number =>
    fits[(table & 255) * 16 + rank] | fits[(256 + (table >> 8)) * 16 + rank];

  const fittingAfter = (table: number, column: number): number =>
    fitting(table - strides[column], (factOf(freeRanks, table) >> (4 * column)) & 15);

  const dugColumns = (table: number): number =>
    factOf(wholeColumns, loaded) - factOf(wholeColumns, table);

  return {
    load,
    strides,
    fitting,
    fittingAfter,
    dugColumns,
    freeRanks,
    odds,
    evens,
    sizes,
    burdens,
  };
}
