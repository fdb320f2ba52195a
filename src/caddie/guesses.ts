import { RANKS } from '../engine/cards.js';
import { COLUMNS, FLIPS } from '../engine/deal.js';
import { factOf, TABLES, type Tables } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { sum, type Sight } from './sight.js';

/** Guesses are whole numbers of these parts of a stroke, so that one fits in 16 bits. */
const PARTS = 512;
/** A row holds a value for each number of flips left, from none to all. */
const ROW = FLIPS + 1;
const TABLES_PER_PAUSE = 2000;

/** Rough expected strokes for every table, from a game in which a flipped card is put back. */
export interface Guesses {
  /** Works them out for the tables of a sight, which must be loaded from the same sight. */
  fill: (sight: Sight) => Task<void>;
  /** The guess for a table that is about to be flipped on. */
  guess: (table: number, flips: number) => number;
}

/** `Math.min`, without a branch that the processor could not predict. */
const lower = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

export function createGuesses({ strides, fitting, freeRanks, sizes }: Tables): Guesses {
  // A take's row is written at the table that it leads to and read once, one stride later. So each
  // column needs only a ring of rows that is longer than its stride.
  const ringSizes = new Int32Array([2, 8, 64, 512, 2048, 16384, 65536]);
  const ringStarts = ringSizes.map(
    (_, column) => RANKS.length + sum([...ringSizes.slice(0, column)]),
  );
  const guesses = new Int16Array(TABLES * ROW);
  /** A spare row for each rank, and then the rings. */
  const takes = new Int16Array((RANKS.length + sum([...ringSizes])) * ROW);
  /** Where in `takes` the best take on each rank is, for the table in hand; -1 if nothing fits. */
  const bestTakes = new Int32Array(RANKS.length);
  const drawRows = new Int32Array(RANKS.length);
  const drawCounts = new Int32Array(RANKS.length);
  const stock = new Int32Array(RANKS.length);
  const shares = new Int32Array(ROW);
  const heights = new Int32Array(COLUMNS);
  const fullHeights = new Int32Array(COLUMNS);

  const takeRow = (table: number, column: number): number =>
    (ringStarts[column] + (table & (ringSizes[column] - 1))) * ROW;

  function findBestTakes(table: number, flips: number): void {
    for (let rank = 0; rank < RANKS.length; rank++) {
      let best = -1;
      for (let columns = fitting(table, rank); columns; columns &= columns - 1) {
        const row = takeRow(table, 31 - Math.clz32(columns & -columns));
        if (best < 0) best = row;
        else {
          const spare = rank * ROW;
          for (let left = 0; left <= flips; left++) {
            takes[spare + left] = lower(takes[best + left], takes[row + left]);
          }
          best = spare;
        }
      }
      bestTakes[rank] = best;
    }
  }

  function guessTable(table: number, flips: number): void {
    let draws = 0;
    for (let rank = 0; rank < RANKS.length; rank++) {
      if (bestTakes[rank] < 0 || !stock[rank]) continue;
      drawRows[draws] = bestTakes[rank];
      drawCounts[draws++] = stock[rank];
    }
    let value = factOf(sizes, table) * PARTS;
    for (let left = 0; left <= flips; left++) {
      guesses[table * ROW + left] = table ? value : -left * PARTS;
      let change = 0;
      for (let draw = 0; draw < draws; draw++) {
        change += Math.imul(drawCounts[draw], lower(takes[drawRows[draw] + left] - value, 0));
      }
      value += Math.imul(change, shares[left]) >> 12;
    }
  }

  function valueTakesTo(table: number, flips: number): void {
    const stop = table * ROW;
    for (let column = 0; column < COLUMNS; column++) {
      if (heights[column] === fullHeights[column]) continue;
      const from = table + strides[column];
      const row = takeRow(from, column);
      const onward = bestTakes[(factOf(freeRanks, from) >> (4 * column)) & 15];
      if (onward < 0)
        for (let left = 0; left <= flips; left++) takes[row + left] = guesses[stop + left];
      else
        for (let left = 0; left <= flips; left++) {
          takes[row + left] = lower(guesses[stop + left], takes[onward + left]);
        }
    }
  }

  /** Counts up, with the column heights as digits. */
  function nextTable(table: number): number {
    for (let column = 0; column < COLUMNS; column++) {
      if (heights[column]++ < fullHeights[column]) return table + strides[column];
      heights[column] = 0;
      table -= strides[column] * fullHeights[column];
    }
    return TABLES;
  }

  function fillSome(table: number, flips: number): number {
    for (let done = 0; done < TABLES_PER_PAUSE && table < TABLES; done++) {
      findBestTakes(table, flips);
      guessTable(table, flips);
      valueTakesTo(table, flips);
      table = nextTable(table);
    }
    return table;
  }

  function* fill(sight: Sight): Task<void> {
    const flips = sum(sight.stock);
    stock.set(sight.stock);
    for (let left = 0; left < flips; left++) shares[left] = 4096 / flips;
    heights.fill(0);
    fullHeights.set(sight.columns.map((cards) => cards.length));
    for (let table = 0; table < TABLES; yield) table = fillSome(table, flips);
  }

  return { fill, guess: (table, flips) => guesses[table * ROW + flips] / PARTS };
}
