import { sum } from './sight.js';

/** A handicap is over this many holes, and needs at least `LEAST_HOLES`. */
export const HANDICAP_HOLES = 20;
export const LEAST_HOLES = 5;

const ROUND = 9;

/** The strokes given away in a round, from those given away in each hole, the latest first. */
export function handicapOf(losses: number[]): number | null {
  const latest = losses.slice(0, HANDICAP_HOLES);
  return latest.length < LEAST_HOLES ? null : Math.round((ROUND * sum(latest)) / latest.length);
}
