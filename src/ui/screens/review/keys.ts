import { isMarked } from '../../../caddie/analysis.js';
import { boardAction } from '../../board/keys.js';
import type { KeyAction, KeyPress } from '../../input/keyboard.js';
import type { Step } from '../../state/review-steps.js';
import { indexOf, type Review } from '../../state/review.js';

/** Where a key takes the graph, which is a slider. The page keys go to the marked moves. */
function graphTarget(key: string, review: Review): number | undefined {
  const [at, end] = [indexOf(review), review.moves.length];
  const marked = review.judged.flatMap((move, index) => (isMarked(move) ? index : []));
  return {
    home: 0,
    end,
    arrowup: at + 1,
    arrowdown: at - 1,
    pageup: marked.find((index) => index > at) ?? end,
    pagedown: marked.filter((index) => index < at).pop() ?? 0,
  }[key];
}

/** What a key does in the review. */
export function reviewAction(
  press: KeyPress,
  state: Review,
  take: (step: Step) => void,
  isRightToLeft: boolean,
): KeyAction | undefined {
  const { key, target } = press;
  if (state.place.pane === 'practice' && !state.place.outcome) {
    return boardAction(press, (move) => take({ type: 'try', move }));
  }
  const by = { arrowleft: -1, arrowright: 1 }[key];
  if (by) return () => take({ type: 'step', by: isRightToLeft ? -by : by });
  const index = target.matches('.graph') ? graphTarget(key, state) : undefined;
  return index === undefined ? undefined : () => take({ type: 'pick', index });
}
