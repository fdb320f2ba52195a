import { COLUMNS, FLIPS } from '../engine/deal.js';
import { lowestOf, type Tables } from '../solver/tables.js';
import type { Chains } from './chains.js';
import type { Guesses } from './guesses.js';
import { scramble } from './scramble.js';

/** What the guesses say of the chains that a card starts, with `flips` left after that card. */
export interface Prospects {
  /** Must be called when the guesses have changed. */
  forget: () => void;
  /** The best guess at `table` or at the end of any chain that starts in these columns. */
  bestGuess: (table: number, columns: number, flips: number) => number;
  /** The mean of that over the next card, from a stock with these counts of each rank. */
  meanGuess: (table: number, counts: Int32Array, flips: number) => number;
  /** Shortens a list of stops to those guessed at `limit` strokes or fewer. Returns its new end. */
  keepLikely: (first: number, end: number, flips: number, limit: number) => number;
}

/** Few enough to stay in the processor's cache. */
const SLOTS = 1 << 16;

export function createProspects(
  { strides, fitting, fittingAfter }: Tables,
  { stops }: Chains,
  { guess }: Guesses,
): Prospects {
  /** The best guesses after recent takes that can be followed by another. */
  const slotTakes = new Int32Array(SLOTS);
  const slotGuesses = new Float32Array(SLOTS);

  function guessAfter(table: number, column: number, flips: number): number {
    const next = table - strides[column];
    const onward = fittingAfter(table, column);
    if (!onward) return guess(next, flips);
    const take = (table * COLUMNS + column) * (FLIPS + 1) + flips;
    const slot = scramble(take) & (SLOTS - 1);
    if (slotTakes[slot] !== take) {
      slotGuesses[slot] = bestGuess(next, onward, flips);
      slotTakes[slot] = take;
    }
    return slotGuesses[slot];
  }

  function bestGuess(table: number, columns: number, flips: number): number {
    let best = guess(table, flips);
    for (; columns; columns &= columns - 1) {
      best = Math.min(best, guessAfter(table, lowestOf(columns), flips));
    }
    return best;
  }

  function meanGuess(table: number, counts: Int32Array, flips: number): number {
    let total = 0;
    for (let rank = 0; rank < counts.length; rank++) {
      if (counts[rank]) total += counts[rank] * bestGuess(table, fitting(table, rank), flips);
    }
    return total / (flips + 1);
  }

  function keepLikely(first: number, end: number, flips: number, limit: number): number {
    let kept = first;
    for (let at = first; at < end; at++) {
      if (guess(stops[at], flips) <= limit) stops[kept++] = stops[at];
    }
    return kept;
  }

  return { forget: () => slotTakes.fill(0), bestGuess, meanGuess, keepLikely };
}
