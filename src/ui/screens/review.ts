import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { suitOf } from '../../engine/cards.js';
import { isOver, wasteOf } from '../../engine/position.js';
import { ICONS } from '../art/icons.js';
import { RANK_STROKES } from '../art/ranks.js';
import { SUIT_OUTLINES } from '../art/suits.js';
import { board } from '../board/board.js';
import { SUIT_NAMES, type Words } from '../messages/words.js';
import type { HoleReview } from '../review.js';
import type { Actions, View } from '../view.js';
import { button, heading, iconButton } from './controls.js';

function verdict({ say, move }: Words, review: HoleReview, index: number): string {
  const cost = review.costOf(index);
  return [
    say('moveOf', { n: index + 1, move: move(review.positions[index], review.moves[index]) }),
    review.losesClear(index) ? say('moveSlip') : '',
    cost ? say('moveCost', { n: cost }) : say('moveBest'),
  ].join(' ');
}

function caption(words: Words, review: HoleReview): string {
  const { say } = words;
  const { along, line, index, position, suggestion } = review;
  if (along) return say('bestLine', { n: along, total: line?.length ?? 0 });
  const better =
    suggestion === undefined ? '' : say('better', { move: words.move(position, suggestion) });
  return `${verdict(words, review, index)} ${better}`;
}

/** A move as the card that it put on the waste. */
function chip(words: Words, review: HoleReview, index: number): TemplateResult {
  const card = wasteOf(review.positions[index + 1]);
  const cost = review.costOf(index);
  const isPicked = index === review.index;
  const look = review.moves[index] === 'flip' ? 'flip' : SUIT_NAMES[suitOf(card)];
  return html`<button
    class="chip ${look} ${review.losesClear(index) ? 'slip' : ''}"
    aria-label="${verdict(words, review, index)} ${words.say('waste', { card: words.card(card) })}"
    aria-current=${isPicked}
    tabindex=${isPicked ? 0 : -1}
    @click=${() => review.pick(index)}
  >
    <svg viewBox="0 0 28 38" aria-hidden="true">
      <path
        class="rank"
        transform="translate(${card[0] === 'T' ? 6.5 : 9.5} 5)scale(.43)"
        d=${RANK_STROKES[card[0]]}
      />
      <path transform="translate(14 28)scale(.6)" d=${SUIT_OUTLINES[suitOf(card)]} />
    </svg>
    ${when(cost, () => html`<b data-cost=${words.signed(cost)}></b>`)}
  </button>`;
}

function panel({ words, table }: View, actions: Actions, review: HoleReview): TemplateResult {
  const { say } = words;
  if (!review.best) {
    return html`<progress aria-label=${say('reviewing')} .value=${review.progress}></progress>`;
  }
  const playOn = (): void => actions.command({ type: 'retry', moves: review.movesShown });
  return html`<div
      class="strip"
      role="group"
      aria-label=${say('moves')}
      aria-busy=${!review.isListed}
    >
      ${review.moves.slice(0, review.movesListed).map((_, index) => chip(words, review, index))}
    </div>
    <p class="caption" aria-live=${review.watching ? 'off' : 'polite'}>${caption(words, review)}</p>
    <div class="actions">
      ${iconButton(say('previous'), ICONS.previous, () => review.step(-1))}
      ${iconButton(say('next'), ICONS.next, () => review.step(1))}
      ${button(say(review.watching ? 'pause' : 'watch'), () => review.toggleWatch())}
      ${when(table?.may.retry && table.game.positions === review.positions && !isOver(review.position), () => button(say('playOn'), playOn))}
    </div>
    <p class="note">${say('reviewNote')}</p>`;
}

export function reviewScreen(view: View, actions: Actions, review: HoleReview): TemplateResult {
  const { say } = view.words;
  const { best, position, suggestion, along } = review;
  const summary = best
    ? say('reviewSummary', { strokes: best[best.length - 1], best: best[0] })
    : say('reviewing');
  return html`<div class="review">
    <header aria-live="polite">
      ${heading(summary)} ${iconButton(say('close'), ICONS.close, actions.back)}
    </header>
    ${when(best, () => board({ words: view.words, position, suggested: suggestion, played: along ? undefined : review.moves[review.index] }))}
    <div class="panel">${panel(view, actions, review)}</div>
  </div>`;
}
