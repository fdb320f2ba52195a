import { nothing, svg, type TemplateResult } from 'lit';
import type { Explanation } from '../../caddie/explain.js';
import { cardsOf } from '../../caddie/lines.js';
import { suitOf, type Card } from '../../engine/cards.js';
import { RANK_STROKES } from '../art/ranks.js';
import { pip } from '../art/suits.js';

/** Drawn as ranks are. As text they would pass for the name of the column that they are in. */
const DIGITS: Record<string, string> = {
  ...RANK_STROKES,
  0: 'm10 0c-12 0-12 28 0 28s12-28 0-28',
  1: 'm4 5 8-5v28',
};

/**
 * It lies over the suit: even a covered card shows that much, and its rank must stay in sight.
 * A line's last number is square, where the others are round.
 */
function tag(look: string, step: number, length: number): TemplateResult {
  const digits = [...`${step}`].map((digit, at) => `M${at * 26} 0${DIGITS[digit]}`);
  return svg`<g class="step ${look}" data-step=${step}>
    <rect x="62" y="4" width="36" height="38" rx=${step === length ? 2 : 18} />
    <path d=${digits.join('')} transform=${step > 9 ? 'matrix(.55 0 0 .7 67 13)' : 'matrix(.75 0 0 .75 72.5 12.5)'} />
  </g>`;
}

/** Two numbers on one card would read as one, so there the other line's only peeps out. */
const SHARED = svg`<g class="step other"><rect x="56" y="4" width="36" height="38" rx="18" /></g>`;

/** The card that the reason names shows its suit again, between its rank and its number. */
const suitBeside = (card: Card): TemplateResult =>
  svg`<path class="named" d=${pip(suitOf(card), 47, 23, 1)} />`;

/** What to draw on each card to number the caddie's line, and the one that it is compared with. */
export function lineMarks(columns: Card[][], lines: Explanation): (card: Card) => unknown {
  const { line, other = [], reason } = lines;
  const named = 'card' in reason && reason.card;
  const [mine, theirs] = [line, other].map((takes) => cardsOf(columns, takes));
  return (card) => {
    const [step, otherStep] = [mine, theirs].map((cards) => cards.indexOf(card) + 1);
    if (!step && !otherStep) return nothing;
    return [
      step && otherStep ? SHARED : nothing,
      step ? tag('', step, mine.length) : tag('other', otherStep, theirs.length),
      card === named ? suitBeside(card) : nothing,
    ];
  };
}
