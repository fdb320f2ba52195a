import { FLIPS } from '../engine/deal.js';
import { sum, type Sight } from './sight.js';

/** How much of the rest of a hole one search follows. */
export interface Look {
  /** For this many flips ahead, the search follows every rank that the stock can show. */
  fullFlips: number;
  /** From there to this many it follows two cards of the stock, and after that one. */
  forkedFlips: number;
  /** After a flip, it tries only the chains that are guessed within this many strokes of the best. */
  margin: number;
  /** A sample is noisy, so a guess is corrected by only this share of what a sample finds. */
  trust: number;
}

/** How positions are searched in one stage of a hole. The numbers are fitted to exact values. */
export interface Effort extends Look {
  /** The search skips some chains that are in fact the best, which makes it this much too high. */
  gloom: number;
  /** The longer search that is kept for moves that this one finds close. */
  closer?: Look;
}

const EVERY_ORDER = { fullFlips: Infinity, forkedFlips: Infinity, trust: 1 };

/** Every order of the stock and every chain, with no use for guesses. */
export const EXACT: Effort = { ...EVERY_ORDER, margin: Infinity, gloom: 0 };

/** For advice to show while a slow search goes on. */
export const QUICK: Effort = { fullFlips: 2, forkedFlips: 4, margin: 0.1, trust: 1, gloom: 0 };

// A hole's luck is measured from the opening's value, so that always gets a large sample.
const OPENING: Effort = { fullFlips: 2, forkedFlips: 5, margin: 0.15, trust: 0.95, gloom: 0.05 };
const EARLY: Effort = {
  fullFlips: 2,
  forkedFlips: 2,
  margin: 0.1,
  trust: 0.85,
  gloom: 0.2,
  closer: { fullFlips: 2, forkedFlips: 4, margin: 0.2, trust: 0.88 },
};
const MIDDLE: Effort = {
  fullFlips: 2,
  forkedFlips: 2,
  margin: 0.15,
  trust: 0.85,
  gloom: 0.35,
  closer: { fullFlips: 2, forkedFlips: 6, margin: 0.3, trust: 0.92 },
};
// Orders of a short stock soon meet in the same positions, so following them all costs little.
const LATE: Effort = {
  fullFlips: 2,
  forkedFlips: 3,
  margin: 0.2,
  trust: 0.9,
  gloom: 0.35,
  closer: { ...EVERY_ORDER, margin: 0.5 },
};

/** So few flips reach only a small part of any table. */
const ALWAYS_EXACT_FLIPS = 6;
const LATE_FLIPS = 9;
const MIDDLE_FLIPS = 12;

/** With more flips left, the search is exact if no more positions than this can follow. */
const MOST_EXACT_POSITIONS = 300_000;

/** On a table that is still nearly full, following every order takes several times as long. */
const MOST_LATE_TABLES = 50_000;

/** How many ways there are to leave some of each pile. */
const remaindersOf = (piles: readonly number[]): number =>
  piles.reduce((ways, cards) => ways * (cards + 1), 1);

/** Depends on the sight alone, never on a clock, so that every machine gives the same advice. */
export function effortFor({ columns, stock }: Sight): Effort {
  const flips = sum(stock);
  const tables = remaindersOf(columns.map((cards) => cards.length));
  const positions = tables * remaindersOf(stock);
  if (flips <= ALWAYS_EXACT_FLIPS || positions <= MOST_EXACT_POSITIONS) return EXACT;
  if (flips <= LATE_FLIPS && tables <= MOST_LATE_TABLES) return LATE;
  if (flips <= MIDDLE_FLIPS) return MIDDLE;
  return flips < FLIPS ? EARLY : OPENING;
}

/**
 * The size of the stock that a position's guesses are made for. Early in a hole they cost the most,
 * and a flip changes them the least, so one set serves for two or three flips.
 */
export function guessedAt(flips: number): number {
  if (flips >= 14) return FLIPS;
  return flips === 12 ? 13 : flips;
}

/** How many of the stock's `flips` cards the search follows, `depth` flips ahead of the player. */
export function cardsFollowed(look: Look, depth: number, flips: number): number {
  if (depth < look.fullFlips) return flips;
  return depth < look.forkedFlips ? Math.min(2, flips) : 1;
}
