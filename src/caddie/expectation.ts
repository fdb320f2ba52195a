import { RANKS } from '../engine/cards.js';
import { COLUMNS } from '../engine/deal.js';
import { factOf, lowestOf, TABLES, type Tables } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import type { Chains } from './chains.js';
import { cardsFollowed, EXACT, type Effort } from './effort.js';
import type { Guesses } from './guesses.js';
import { sum } from './sight.js';

/** The expected strokes of a stop: the mean, over the next card, of the best stop that it leads to. */
export interface Expectation {
  /** Sets the stock that `valueOf` starts from. What is remembered stays until `forget`. */
  begin: (stock: readonly number[], effort: Effort) => void;
  /** Must be called when the tables, the guesses, the stock or the first effort have changed. */
  forget: () => void;
  valueOf: (stop: number) => Task<number>;
  /** Keeps the stops from `first` up that are guessed within `margin` of the best. Returns that guess. */
  keepLikely: (first: number, flips: number, margin: number) => number;
}

/**
 * More slots than tables, so two tables never share one under the same stock: that alone is the key.
 * The largest searches meet over a million positions, and repeat the work of each one pushed out.
 */
const SLOTS = 1 << 20;

/** A fraction of a millisecond, which leaves room for a slow phone and code not yet compiled. */
const STOPS_PER_PAUSE = 4000;

/** Added to the stock in a search that may be followed by a closer one, so each has its own slots. */
const FIRST_LOOK = 2 ** 15;

/** A margin that no stop is within. */
const KEEP_NONE = -1;

/** Mixes the bits of a number. It stands in for chance, so the same stock has the same sample. */
function scramble(number: number): number {
  const bits = Math.imul(number, 0x9e3779b1);
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 12;
}

export function createExpectation(
  { strides, fitting, fittingAfter, sizes }: Tables,
  { stops, addStops }: Chains,
  { guess }: Guesses,
): Expectation {
  // A stock is a number whose digits are its counts of each rank, and is always under 2 ** 15.
  const slotStocks = new Uint16Array(SLOTS);
  const slotValues = new Float64Array(SLOTS);
  /** For each table and column, the length of the longest chain from that take, once it is known. */
  const chainLengths = new Uint8Array(TABLES * COLUMNS);
  /** The cards of each rank in the stock being searched, and what flipping one subtracts from it. */
  const counts = new Int32Array(RANKS.length);
  const digits = new Int32Array(RANKS.length);
  let effort = EXACT;
  let firstStock = 0;
  let firstFlips = 0;
  let stopsSincePause = 0;
  /** The stock's rank, while it has one card. */
  let lastRank = 0;

  const slotOf = (stop: number, stock: number): number => (stop + scramble(stock)) & (SLOTS - 1);

  function findLastRank(): void {
    for (lastRank = RANKS.length - 1; lastRank && !counts[lastRank];) lastRank--;
  }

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

  /** The value of a stop if it takes no search, or else NaN. */
  function recall(stop: number, stock: number, flips: number): number {
    if (!stop) return 0 - flips;
    if (!flips) return factOf(sizes, stop);
    // Most positions have one flip left. Kept out of the slots, they push out none that cost more.
    if (flips === 1) return factOf(sizes, stop) - longestChain(stop, fitting(stop, lastRank));
    const slot = slotOf(stop, stock);
    return slotStocks[slot] === stock ? slotValues[slot] : NaN;
  }

  function keepLikely(first: number, flips: number, margin: number): number {
    let best = Infinity;
    for (let at = first; at < stops.length; at++) best = Math.min(best, guess(stops[at], flips));
    let kept = first;
    for (let at = first; margin !== KEEP_NONE && at < stops.length; at++) {
      if (guess(stops[at], flips) <= best + margin) stops[kept++] = stops[at];
    }
    while (stops.length > kept) stops.pop();
    return best;
  }

  /**
   * Every rank is guessed, and a sample of the cards is searched to correct those guesses. That is
   * much steadier than the sample's own mean. When the sample is the whole stock, the guesses cancel.
   */
  function* search(table: number, stock: number, flips: number): Task<number> {
    if (stopsSincePause > STOPS_PER_PAUSE) {
      stopsSincePause = 0;
      yield;
    }
    const sampleSize = cardsFollowed(effort, firstFlips - flips, flips);
    // The sample is evenly spaced through the stock in order of rank: a card is in it each time
    // that `progress`, which grows by `sampleSize` a card, passes a multiple of `flips`.
    let progress = scramble(stock) % flips;
    let value = 0;
    for (let rank = 0; rank < RANKS.length; rank++) {
      if (!counts[rank]) continue;
      progress += counts[rank] * sampleSize;
      const sampled = (progress / flips) | 0;
      progress -= sampled * flips;

      const first = stops.length;
      addStops(table, fitting(table, rank));
      stopsSincePause += stops.length - first;
      if (effort !== EXACT) {
        const guessed = keepLikely(first, flips - 1, sampled ? effort.margin : KEEP_NONE);
        value += (counts[rank] / flips - sampled / sampleSize) * guessed;
      }
      if (!sampled) continue;

      const rest = stock - digits[rank];
      let best = Infinity;
      counts[rank]--;
      if (flips === 2) findLastRank();
      while (stops.length > first) {
        const stop = stops.pop()!;
        const known = recall(stop, rest, flips - 1);
        best = Math.min(best, Number.isNaN(known) ? yield* search(stop, rest, flips - 1) : known);
      }
      counts[rank]++;
      value += (sampled / sampleSize) * best;
    }
    const slot = slotOf(table, stock);
    slotStocks[slot] = stock;
    return (slotValues[slot] = value);
  }

  function begin(stock: readonly number[], wanted: Effort): void {
    effort = wanted;
    firstFlips = sum(stock);
    firstStock = 0;
    counts.set(stock);
    findLastRank();
    for (let rank = 0; rank < RANKS.length; rank++) {
      digits[rank] = firstStock + 1;
      firstStock += digits[rank] * counts[rank];
    }
    if (effort.closer) firstStock += FIRST_LOOK;
    // A search that was dropped leaves its lists behind.
    stops.length = 0;
  }

  function* valueOf(stop: number): Task<number> {
    const known = recall(stop, firstStock, firstFlips);
    return Number.isNaN(known) ? yield* search(stop, firstStock, firstFlips) : known;
  }

  function forget(): void {
    slotStocks.fill(0);
    chainLengths.fill(0);
  }

  return { begin, forget, valueOf, keepLikely };
}
