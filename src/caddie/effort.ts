import { sum, type Sight } from './sight.js';

/** How much of the rest of a hole is searched. */
export interface Effort {
  /** For this many flips ahead, the search follows every rank that the stock can show. */
  fullFlips: number;
  /** From there to this many it follows two cards of the stock, and after that one. */
  forkedFlips: number;
  /** After a flip, it tries only the chains that are guessed within this many strokes of the best. */
  margin: number;
  /** The greater effort that is kept for moves that this one finds close. */
  closer?: Effort;
}

/** Every order of the stock and every chain, with no use for guesses. */
export const EXACT: Effort = { fullFlips: Infinity, forkedFlips: Infinity, margin: Infinity };

export const QUICK: Effort = { fullFlips: 2, forkedFlips: 4, margin: 0.1 };

// Orders of a short stock soon meet in the same positions, so following more of them costs little.
const LATE: Effort = { ...QUICK, forkedFlips: Infinity, closer: { ...EXACT, margin: 0.4 } };
const MIDDLE: Effort = { ...QUICK, closer: { fullFlips: 3, forkedFlips: Infinity, margin: 0.15 } };
const EARLY: Effort = { ...QUICK, closer: { fullFlips: 2, forkedFlips: 7, margin: 0.1 } };

/** So few flips reach only a small part of any table. */
const ALWAYS_EXACT_FLIPS = 6;
const LATE_FLIPS = 9;
const MIDDLE_FLIPS = 12;

/** With more flips left, the search is exact if no more positions than this can follow. */
const MOST_EXACT_POSITIONS = 300_000;

/** How many ways there are to leave some of each pile. */
const remaindersOf = (piles: readonly number[]): number =>
  piles.reduce((ways, cards) => ways * (cards + 1), 1);

/** Depends on the sight alone, never on a clock, so that every machine gives the same advice. */
export function effortFor({ columns, stock }: Sight): Effort {
  const flips = sum(stock);
  const positions = remaindersOf(columns.map((cards) => cards.length)) * remaindersOf(stock);
  if (flips <= ALWAYS_EXACT_FLIPS || positions <= MOST_EXACT_POSITIONS) return EXACT;
  if (flips <= LATE_FLIPS) return LATE;
  return flips <= MIDDLE_FLIPS ? MIDDLE : EARLY;
}

/** How many of the stock's `flips` cards the search follows, `depth` flips ahead of the player. */
export function cardsFollowed(effort: Effort, depth: number, flips: number): number {
  if (depth < effort.fullFlips) return flips;
  return depth < effort.forkedFlips ? Math.min(2, flips) : 1;
}
