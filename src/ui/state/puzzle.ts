// A position in a page, in which the reader looks for the best move.
import type { Choice } from '../../caddie/advice.js';
import { gradeOf } from '../../caddie/analysis.js';
import type { Plan } from '../../caddie/lines.js';
import type { Move, Position } from '../../engine/position.js';

export interface Puzzle {
  readonly position: Position;
  /** Undefined until the caddie has weighed the position. */
  readonly plan?: Plan;
  /** The last move tried, legal or not. Each try is a new object. */
  readonly tried?: { move: Move };
  readonly isShown?: boolean;
}

export type PuzzleChange =
  | { type: 'weighed'; position: Position; plan: Plan }
  | { type: 'try'; move: Move }
  | { type: 'reveal' | 'again' };

/** Any move that a review would not have marked is an answer. */
export const isGood = ({ givesUp }: Choice): boolean => ['best', 'fine'].includes(gradeOf(givesUp));

export const choiceTried = ({ plan, tried }: Puzzle): Choice | undefined =>
  plan?.[0].choices.find(({ move }) => move === tried?.move);

export function isAnswered(puzzle: Puzzle): boolean {
  const choice = choiceTried(puzzle);
  return !!puzzle.plan && (!!puzzle.isShown || (!!choice && isGood(choice)));
}

export function puzzleAfter(puzzle: Puzzle, change: PuzzleChange): Puzzle {
  const { position, plan } = puzzle;
  switch (change.type) {
    case 'weighed':
      return change.position === position ? { ...puzzle, plan: change.plan } : puzzle;
    case 'try':
      return isAnswered(puzzle) ? puzzle : { ...puzzle, tried: { move: change.move } };
    case 'reveal':
      return { ...puzzle, isShown: true };
    case 'again':
      return { position, plan };
  }
}
