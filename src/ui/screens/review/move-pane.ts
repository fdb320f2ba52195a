import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { button } from '../../widgets/controls.js';
import {
  describeCost,
  describeLuck,
  describeOwn,
  describeScore,
  nameMove,
  nameWhose,
} from './commentary.js';
import { caddieSays } from '../why/ask.js';
import { gradeTag, stepper, type Pane, type PaneView } from './pane.js';
import { movesShown, type MovePlace } from '../../state/review.js';
import { questionInReview } from '../../state/why-questions.js';

function caption({ words, review }: PaneView, index: number, why: unknown): unknown {
  const { say } = words;
  const name = html`<b>${nameMove(words, review, index)}</b>`;
  if (index === review.moves.length)
    return html`${name}
      <p>${describeScore(words, review)}</p>`;
  if (index >= review.judged.length)
    return html`${name}
      <p>${say('thinking')}</p>`;
  const { grade, advice } = review.judged[index];
  // A move that was forced earns no praise.
  const tag = when(advice.choices.length > 1, () => gradeTag(grade, say(`grade-${grade}`)));
  return html`${tag} ${name} ${describeCost(words, review, index)}
    <p>${why}</p>
    <p><b>${` ${describeOwn(words, review, index)}`}</b></p>
    <p class="note">${describeLuck(words, review, index)}</p>`;
}

export function movePane(view: PaneView, { index }: MovePlace): Pane {
  const { words, review, take, playFrom } = view;
  const { say } = words;
  const judged = review.judged.at(index);
  const better = judged?.plan && caddieSays(words, questionInReview(review)!);
  const isEnd = index === review.moves.length;
  return {
    title: nameWhose(words, review) ?? say('moves'),
    marks: { played: review.moves[index], suggested: judged?.plan && judged.better },
    caption: caption(view, index, better),
    buttons: html`${stepper(view, index > 0, !isEnd)}
    ${button(say('watch'), () => take({ type: 'watch' }))}
    ${when(
      playFrom,
      (play) =>
        html`<button
          class="button"
          aria-disabled=${isEnd}
          @click=${() => isEnd || play(movesShown(review))}
        >
          ${say('playOn')}
        </button>`,
    )}`,
  };
}
