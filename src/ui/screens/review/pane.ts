import { html, type TemplateResult } from 'lit';
import type { Grade } from '../../../caddie/analysis.js';
import type { Move } from '../../../engine/position.js';
import { ICONS } from '../../art/icons.js';
import type { BoardView } from '../../board/board.js';
import type { Words } from '../../messages/words.js';
import { iconButton } from '../../widgets/controls.js';
import type { Review } from '../../state/review.js';
import type { Step } from '../../state/review-steps.js';

/** What each of the review's four panes is given. */
export interface PaneView {
  words: Words;
  review: Review;
  take: (step: Step) => void;
  /** Begins another attempt after these moves. Undefined where that is not allowed. */
  playFrom?: (moves: Move[]) => void;
}

/** What it puts into the review's one layout. */
export interface Pane {
  title: string;
  marks?: Partial<BoardView>;
  caption: unknown;
  buttons: unknown;
}

/** The space is a value, since the build trims one at a template's end. */
export const gradeTag = (grade: Grade, text: string): TemplateResult =>
  html`<b class="grade ${grade}">${text}</b>${' '}`;

export const stepper = (
  { words, take }: PaneView,
  hasPrevious: boolean,
  hasNext: boolean,
): TemplateResult[] =>
  (['previous', 'next'] as const).map((way, isNext) =>
    iconButton(words.say(way), ICONS[way], () => take({ type: 'step', by: isNext ? 1 : -1 }), {
      enabled: isNext ? hasNext : hasPrevious,
      look: 'onward',
    }),
  );
