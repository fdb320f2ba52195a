import { RANKS } from '../engine/cards.js';
import { COLUMNS, FLIPS } from '../engine/deal.js';
import { factOf, TABLES, type Tables } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { firstOf } from './chains.js';
import { sum, type Sight } from './sight.js';

/**
 * Rough expected strokes for every table, from a simpler game in which each flip has the same odds.
 * There a table's value depends only on the flips left and on smaller tables, so one pass upwards
 * from the clear table finds them all.
 */
export interface Guesses {
  /** Works them out for the tables of a sight, which must be loaded from the same sight. */
  fill: (sight: Sight) => Task<void>;
  /** The guess for a table that is about to be flipped on, with at least one flip left. */
  guess: (table: number, flips: number) => number;
}

/** Guesses are whole numbers of these parts of a stroke, so that one fits in 16 bits. */
const PARTS = 512;
/** Odds are whole numbers too, with this many bits after the point. */
const ODDS_BITS = 12;
/** A row holds a value for each number of flips left, from none to all. */
const ROW = FLIPS + 1;
const TABLES_PER_PAUSE = 300;

// In the real game a rank that is waited for is sure to come, and at its true odds in the simpler
// one it often never does: that game is three strokes too gloomy. So each rank in the stock counts
// as more cards than it has, which helps a lone card most. Both numbers are fitted to exact values.
const WEIGHT_OF_CARD = 0.9;
const WEIGHT_OF_RANK = 0.6;

// A take's row is written at the table that it leads to, and read once, one stride later. So each
// column needs only a ring of rows: the first power of two above its longest stride.
const RING_SIZES = [2, 8, 64, 512, 2048, 16384, 65536];

/** `Math.min`, without a branch that the processor could not predict. */
const lower = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

export function createGuesses({ strides, fitting, freeRanks, sizes }: Tables): Guesses {
  const guesses = new Int16Array(TABLES * FLIPS);
  /** A row for the table in hand, then one for each rank to merge takes in, and then the rings. */
  const rows = new Int16Array((1 + RANKS.length + sum(RING_SIZES)) * ROW);
  const inHand = 0;
  const ringMasks = new Int32Array(RING_SIZES.map((size) => size - 1));
  const ringStarts = ringMasks.map(
    (_, column) => 1 + RANKS.length + sum(RING_SIZES.slice(0, column)),
  );
  /** The row of the best take on each rank, for the table in hand; -1 if nothing fits. */
  const bestTakes = new Int32Array(RANKS.length);
  const odds = new Int32Array(RANKS.length);
  /** The rows and odds of just those ranks that are in the stock and give a take. */
  const outRows = new Int32Array(RANKS.length);
  const outOdds = new Int32Array(RANKS.length);
  const heights = new Int32Array(COLUMNS);
  const fullHeights = new Int32Array(COLUMNS);

  const rowOfTake = (table: number, column: number): number =>
    (ringStarts[column] + (table & ringMasks[column])) * ROW;

  /** Writes the lower of two rows, for each number of flips, to a third, and returns that. */
  function merge(into: number, one: number, other: number, flips: number): number {
    for (let left = 0; left <= flips; left++) {
      rows[into + left] = lower(rows[one + left], rows[other + left]);
    }
    return into;
  }

  function findBestTakes(table: number, flips: number): void {
    for (let rank = 0; rank < RANKS.length; rank++) {
      let best = -1;
      for (let columns = fitting(table, rank); columns; columns &= columns - 1) {
        const row = rowOfTake(table, firstOf(columns));
        best = best < 0 ? row : merge((1 + rank) * ROW, best, row, flips);
      }
      bestTakes[rank] = best;
    }
  }

  /** One more flip is worth what each rank's take gains over waiting, times its odds. */
  function guessTable(table: number, flips: number): void {
    let outs = 0;
    for (let rank = 0; rank < RANKS.length; rank++) {
      if (bestTakes[rank] < 0 || !odds[rank]) continue;
      outRows[outs] = bestTakes[rank];
      outOdds[outs++] = odds[rank];
    }
    let value = (rows[inHand] = factOf(sizes, table) * PARTS);
    for (let left = 0; left < flips; left++) {
      let change = 0;
      for (let out = 0; out < outs; out++) {
        change += Math.imul(outOdds[out], lower(rows[outRows[out] + left] - value, 0));
      }
      // On the clear table, each unused flip is a stroke off.
      value += table ? change >> ODDS_BITS : -PARTS;
      rows[inHand + left + 1] = guesses[table * FLIPS + left] = value;
    }
  }

  /** A take that leads to this table is worth the better of stopping here and taking again. */
  function valueTakesTo(table: number, flips: number): void {
    for (let column = 0; column < COLUMNS; column++) {
      if (heights[column] === fullHeights[column]) continue;
      const from = table + strides[column];
      const onward = bestTakes[(factOf(freeRanks, from) >> (4 * column)) & 15];
      merge(rowOfTake(from, column), inHand, onward < 0 ? inHand : onward, flips);
    }
  }

  /** Counts up, with the column heights as digits. After the last table comes `TABLES`. */
  function nextTable(table: number): number {
    for (let column = 0; column < COLUMNS; column++) {
      if (heights[column]++ < fullHeights[column]) return table + strides[column];
      heights[column] = 0;
      table -= strides[column] * fullHeights[column];
    }
    return TABLES;
  }

  /** The loop of `fill`, up to its next pause. It runs faster outside a generator. */
  function fillSome(table: number, flips: number): number {
    for (let done = 0; done < TABLES_PER_PAUSE && table < TABLES; done++) {
      findBestTakes(table, flips);
      guessTable(table, flips);
      valueTakesTo(table, flips);
      table = nextTable(table);
    }
    return table;
  }

  function* fill({ columns, stock }: Sight): Task<void> {
    const flips = sum(stock);
    const weights = stock.map((count) => count && count * WEIGHT_OF_CARD + WEIGHT_OF_RANK);
    odds.set(weights.map((weight) => (weight / flips) * 2 ** ODDS_BITS));
    heights.fill(0);
    fullHeights.set(columns.map((cards) => cards.length));
    for (let table = 0; table < TABLES; yield) table = fillSome(table, flips);
  }

  return { fill, guess: (table, flips) => guesses[table * FLIPS + flips - 1] / PARTS };
}
