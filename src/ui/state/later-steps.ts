import { isOver } from '../../engine/position.js';
import type { ShownReplay } from '../../play/setup/shown-replay.js';
import { counselAfter } from './counsel.js';
import { puzzleAfter } from './puzzle.js';
import { reviewAfter, reviewOf } from './review-steps.js';
import type { Screen } from './screen.js';

function screenOfReplay(replay: ShownReplay): Screen {
  const { positions, moves, at } = replay;
  if (!isOver(positions[moves.length])) {
    return { name: 'puzzle', puzzle: { position: positions[at ?? moves.length] } };
  }
  const review = { ...reviewOf(replay), whose: null };
  return {
    name: 'review',
    review: at === undefined ? review : reviewAfter(review, { type: 'pick', index: at }),
  };
}

/** The steps that need the caddie's code. Until that has come, there is no state for them to change. */
export const LATER_STEPS = { counselAfter, puzzleAfter, reviewAfter, screenOfReplay };
