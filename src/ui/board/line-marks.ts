import { nothing, svg, type TemplateResult } from 'lit';
import type { Explanation } from '../../caddie/explain.js';
import { cardsOf } from '../../caddie/lines.js';
import type { Card } from '../../engine/cards.js';
import type { Words } from '../messages/words.js';

export type Lines = Pick<Explanation, 'line' | 'other'>;

/** Numbers lie over the suit: even a covered card shows that much, and its rank must stay in sight. */
type Room = [left: number, width: number];
const ALONE: Room = [62, 36];
const FIRST: Room = [55, 24];
const SECOND: Room = [79, 24];

/** What to draw on each card to number the caddie's line, and the one that it is compared with. */
export function lineMarks(
  { number }: Words,
  columns: Card[][],
  { line, other = [] }: Lines,
): (card: Card) => unknown {
  const [mine, theirs] = [line, other].map((takes) => cardsOf(columns, takes));
  /** A line's last number is square, where the others are round. */
  const tag = (cards: Card[], step: number, [left, width]: Room): TemplateResult =>
    svg`<g class="step ${cards === mine ? '' : 'other'}">
      <rect x=${left} y="4" width=${width} height="38" rx=${step === cards.length ? 2 : 18} />
      <text x=${left + width / 2} y="33" textLength=${step > 9 ? width - 4 : nothing} lengthAdjust="spacingAndGlyphs">${number(step)}</text>
    </g>`;
  return (card) => {
    const [step, otherStep] = [mine, theirs].map((cards) => cards.indexOf(card) + 1);
    if (!step) return otherStep ? tag(theirs, otherStep, ALONE) : nothing;
    // One number does for both lines where they agree on it.
    if (!otherStep || otherStep === step) return tag(mine, step, ALONE);
    return [tag(theirs, otherStep, FIRST), tag(mine, step, SECOND)];
  };
}
