import type { Card } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import type { Task } from '../solver/task.js';
import { effortFor, EXACT, QUICK, type Effort } from './effort.js';
import { withSearch } from './memory.js';
import type { Sight } from './sight.js';

export interface Choice {
  move: Move;
  /** The expected strokes of the hole after this move, with the best play. */
  strokes: number;
  /** The strokes that it loses to the best move; 0 if that is inside the caddie's own error. */
  givesUp: number;
  /** The takes that the caddie would make before it next flips, this one first. None for a flip. */
  chain: Column[];
}

export interface Advice {
  /** Every legal move, best first. None when the hole is over. */
  choices: Choice[];
  /** Whether every order of the stock and every way to play it was weighed. */
  isExact: boolean;
}

/** When advice is not exact, a smaller difference between two moves may be the caddie's mistake. */
export const OWN_ERROR = 0.15;

/** On this grid, sums of strokes have no rounding error, and values that differ only by one tie. */
const GRID = 2 ** 32;

/** More pauses than an ordinary search of a full table makes. A longer one may go on for seconds. */
const PATIENCE = 1400;

/** `weighMoves`, or something that gives its answers. */
export type Weigh = (sight: Sight) => Task<Advice>;

function* weighWith(effort: Effort, sight: Sight, fullest?: () => Card[][]): Task<Advice> {
  const isExact = effort === EXACT;
  const lines = (yield* withSearch((search) => search(sight, effort, fullest)))
    // Adding 0 turns -0 into 0.
    .map((line) => ({ ...line, strokes: Math.round(line.strokes * GRID) / GRID + 0 }))
    .sort((a, b) => a.strokes - b.strokes || b.chain.length - a.chain.length);
  const choices = lines.map((line) => {
    const behind = line.strokes - lines[0].strokes;
    return { ...line, givesUp: behind > (isExact ? 1 / GRID : OWN_ERROR) ? behind : 0 };
  });
  return { choices, isExact };
}

/**
 * Weighs every legal move. The same sight always gives the same advice. If that proves slow,
 * `onEarly` is given rougher advice to show meanwhile, at the cost of starting the search again.
 */
export function* weighMoves(sight: Sight, onEarly?: (advice: Advice) => void): Task<Advice> {
  const weighing = weighWith(effortFor(sight), sight);
  for (let pauses = 0; ; pauses++) {
    const step = weighing.next();
    if (step.done) return step.value;
    yield;
    if (onEarly && pauses === PATIENCE) onEarly(yield* weighWith(QUICK, sight));
  }
}

/** For each column, the most that any of these sights of one deal has of it. */
const fullestOf = (sights: Sight[]): Card[][] =>
  sights
    .map(({ columns }) => columns)
    .reduce((fullest, columns) =>
      fullest.map((cards, at) => (columns[at].length > cards.length ? columns[at] : cards)),
    );

/**
 * The advice of `weighMoves` for many sights of one deal under one rule. It takes them flip by
 * flip, in which order they share the most work.
 */
export function* weighTogether(sights: Sight[]): Task<Map<Sight, Advice>> {
  const inOrder = [...sights].sort((a, b) => a.flipped.length - b.flipped.length);
  const advice = new Map<Sight, Advice>();
  // An exact search has no guesses, and would push out those that the others share.
  for (const isExact of [false, true]) {
    const alike = inOrder.filter((sight) => (effortFor(sight) === EXACT) === isExact);
    for (let at = 0; at < alike.length; at++) {
      const sight = alike[at];
      const fullest = (): Card[][] => fullestOf(alike.slice(at));
      advice.set(sight, yield* weighWith(effortFor(sight), sight, fullest));
    }
  }
  return advice;
}
