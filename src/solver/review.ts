import type { Position } from '../engine/position.js';
import { finishUnder } from './search.js';
import type { Task } from './task.js';

export interface Review {
  /** best[i]: lowest strokes still possible before move i; the last entry is the final score */
  best: number[];
}

/** What each position of a finished hole was worth. `onProgress` is told the share done, 0 to 1. */
export function* reviewHole(
  positions: Position[],
  onProgress: (done: number) => void,
): Task<Review> {
  const best: number[] = [];
  let strokes = positions[0].cardsLeft + 1;
  // A position is worth at least as much as the next, so going backwards gives a score to beat.
  for (const position of [...positions].reverse()) {
    strokes = (yield* finishUnder(position, strokes))?.strokes ?? strokes;
    best.unshift(strokes);
    onProgress(best.length / positions.length);
  }
  return { best };
}
