import { rankOf, RANKS } from '../engine/cards.js';
import { COLUMNS, FLIPS, ROWS } from '../engine/deal.js';
import { ranksOn } from '../engine/rules.js';
import { factOf, lowestOf, TABLES, type Tables } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { sum, type Sight } from './sight.js';

export type Start = Pick<Sight, 'rule' | 'columns' | 'stock'>;

/**
 * Rough expected strokes for every table, from a simpler game in which each flip has the same odds.
 * There a table's value depends only on the flips left and on smaller tables, so one pass upwards
 * from the clear table finds them all.
 */
export interface Guesses {
  /** Works them out for every table that can follow a start. `Tables` must be loaded from it. */
  fill: (start: Start) => Task<void>;
  /** The guess for a table that is about to be flipped on. */
  guess: (table: number, flips: number) => number;
}

// A value is a whole number of parts of a stroke, counted from far below any score. So it fits in
// 15 bits and is never negative, which lets `lowerPair` compare two of them at once.
const PARTS = 512;
const LOWEST = -28;
/** Odds are whole numbers too, with this many bits after the point. */
const ODDS_BITS = 12;
const CERTAIN = 1 << ODDS_BITS;
/** The pass goes two flips at a step, which is quicker and hardly less close. */
const STEPS = FLIPS / 2;
/** A row holds a value for the middle of each step, with 1, 3, 5… flips left, in this many pairs. */
const PAIRS = STEPS / 2;
const TABLES_PER_PAUSE = 300;

// In the real game a rank that is waited for is sure to come, and at its true odds in the simpler
// one it often never does: that game is three strokes too gloomy. So each rank in the stock counts
// as more cards than it has, which helps a lone card most. Both numbers are fitted to exact values.
const WEIGHT_OF_CARD = 1.05;
const WEIGHT_OF_RANK = 0.33;

// A take's row is written at the table that it leads to, and read once, one stride later. So each
// column needs only a ring of rows: the first power of two above its longest stride.
const RING_SIZES = [2, 8, 64, 512, 2048, 16384, 65536];

/** The row of the table in hand comes after one for each rank, and before the rings. */
const IN_HAND = RANKS.length * PAIRS;

/** The place below a column's first card. There is another empty one above its last. */
const footOf = (column: number): number => column * (ROWS + 2);

/** The lower of the two values in each half. Merging rows is most of the work, and this halves it. */
function lowerPair(a: number, b: number): number {
  const topBits = 0x80008000;
  const gaps = ((a | topBits) - b) | 0;
  // A half keeps its top bit where `a` is the higher.
  const higher = gaps & topBits;
  return (a - (gaps & (higher - (higher >>> 15)))) | 0;
}

export function createGuesses({ strides, sizes }: Tables): Guesses {
  /** For each table, its value with 0, 2, 4… flips left. */
  const guesses = new Int16Array(TABLES * (STEPS + 1));
  /** The rows, each known by the index of its first pair, and the same memory as single values. */
  const pairs = new Int32Array((RANKS.length + 1 + sum(RING_SIZES)) * PAIRS);
  const values = new Int16Array(pairs.buffer);
  const ringMasks = new Int32Array(RING_SIZES.map((size) => size - 1));
  const ringStarts = ringMasks.map((_, at) => RANKS.length + 1 + sum(RING_SIZES.slice(0, at)));

  // Sets of ranks have a bit for each.
  let stockRanks = 0;
  const odds = new Int32Array(RANKS.length);
  /** For each card of each column: its rank, as a set, and those that it may be taken on. */
  const cardRanks = new Int32Array(COLUMNS * (ROWS + 2));
  const cardHosts = new Int32Array(cardRanks.length);
  /** Where each column's free card is in those, for the table in hand. */
  const places = new Int32Array(COLUMNS);

  /** For the table in hand, the row of the best take on each rank that gives one. */
  const bestTakes = new Int32Array(RANKS.length);
  /** The first values and the odds of those of them that are in the stock. */
  const outStarts = new Int32Array(RANKS.length);
  const outOdds = new Int32Array(RANKS.length);

  const rowOfTake = (table: number, column: number): number =>
    (ringStarts[column] + (table & ringMasks[column])) * PAIRS;

  /** Writes the lower of two rows, for each step, to a third, and returns that. */
  function merge(into: number, one: number, other: number, steps: number): number {
    const rows = pairs;
    for (let at = (steps - 1) >> 1; at >= 0; at--) {
      rows[into + at] = lowerPair(rows[one + at], rows[other + at]);
    }
    return into;
  }

  /** Returns the ranks that give a take, of those that can be on the waste: flipped or just taken. */
  function findBestTakes(table: number, steps: number): number {
    let wastes = stockRanks;
    for (let column = 0; column < COLUMNS; column++) wastes |= cardRanks[places[column] + 1];
    let found = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const row = rowOfTake(table, column);
      const hosts = cardHosts[places[column]] & wastes;
      for (let rest = hosts; rest; rest &= rest - 1) {
        const rank = lowestOf(rest);
        const isFirst = !(found & (1 << rank));
        bestTakes[rank] = isFirst ? row : merge(rank * PAIRS, bestTakes[rank], row, steps);
      }
      found |= hosts;
    }
    return found;
  }

  /** A flip is worth what each rank's take gains over waiting, times its odds. */
  function guessTable(table: number, steps: number, hosts: number): void {
    let outs = 0;
    let oddsOfMiss = CERTAIN;
    for (let rest = hosts & stockRanks; rest; rest &= rest - 1) {
      outStarts[outs] = 2 * bestTakes[lowestOf(rest)];
      oddsOfMiss -= outOdds[outs++] = odds[lowestOf(rest)];
    }
    // The second flip of a step is spent on this table only if the first gave no take.
    const flipsSpent = CERTAIN + Math.max(oddsOfMiss, 0);
    const rows = values;
    const first = table * (STEPS + 1);
    let value = (guesses[first] = (factOf(sizes, table) - LOWEST) * PARTS);
    for (let step = 0; step < steps; step++) {
      let gain = 0;
      for (let out = 0; out < outs; out++) {
        const gap = rows[outStarts[out] + step] - value;
        // `Math.min(gap, 0)`, without a branch that the processor could not predict.
        gain = (gain + Math.imul(outOdds[out], gap & (gap >> 31))) | 0;
      }
      // On the clear table, each unused flip is a stroke off.
      const change = table ? Math.imul(gain >> ODDS_BITS, flipsSpent) >> ODDS_BITS : -2 * PARTS;
      rows[2 * IN_HAND + step] = value + (change >> 1);
      guesses[first + step + 1] = value += change;
    }
  }

  /** A take that leads to this table is worth the better of stopping here and taking again. */
  function valueTakesTo(table: number, steps: number, hosts: number): void {
    for (let column = 0; column < COLUMNS; column++) {
      const taken = cardRanks[places[column] + 1];
      if (!taken) continue;
      const onward = taken & hosts ? bestTakes[lowestOf(taken)] : IN_HAND;
      merge(rowOfTake(table + strides[column], column), IN_HAND, onward, steps);
    }
  }

  /** Counts up, with the column heights as digits. After the last table comes `TABLES`. */
  function nextTable(table: number): number {
    for (let column = 0; column < COLUMNS; column++) {
      if (cardRanks[places[column] + 1]) {
        places[column]++;
        return table + strides[column];
      }
      table -= strides[column] * (places[column] - footOf(column));
      places[column] = footOf(column);
    }
    return TABLES;
  }

  /** The loop of `fill`, up to its next pause. It runs faster outside a generator. */
  function fillSome(table: number, steps: number): number {
    for (let done = 0; done < TABLES_PER_PAUSE && table < TABLES; done++) {
      const hosts = findBestTakes(table, steps);
      guessTable(table, steps, hosts);
      valueTakesTo(table, steps, hosts);
      table = nextTable(table);
    }
    return table;
  }

  function* fill({ rule, columns, stock }: Start): Task<void> {
    const flips = sum(stock);
    const ranksWhere = (test: (rank: number) => boolean): number =>
      sum(stock.map((_, rank) => (test(rank) ? 1 << rank : 0)));
    stockRanks = ranksWhere((rank) => stock[rank] > 0);
    const weights = stock.map((count) => count * WEIGHT_OF_CARD + WEIGHT_OF_RANK);
    odds.set(weights.map((weight) => (weight / flips) * 2 ** ODDS_BITS));
    for (const array of [cardRanks, cardHosts]) array.fill(0);
    places.set(columns.map((_, column) => footOf(column)));
    columns.forEach((cards, column) =>
      cards.map(rankOf).forEach((rank, row) => {
        const place = footOf(column) + row + 1;
        cardRanks[place] = 1 << rank;
        cardHosts[place] = ranksWhere((host) => ranksOn(rule, host).includes(rank));
      }),
    );
    const steps = Math.ceil(flips / 2);
    for (let table = 0; table < TABLES; yield) table = fillSome(table, steps);
  }

  function guess(table: number, flips: number): number {
    const below = table * (STEPS + 1) + (flips >> 1);
    return (guesses[below] + guesses[below + (flips & 1)]) / (2 * PARTS) + LOWEST;
  }

  return { fill, guess };
}
