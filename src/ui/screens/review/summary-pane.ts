import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { button } from '../../widgets/controls.js';
import { describeScore } from './commentary.js';
import { gradeTag, type Pane, type PaneView } from './pane.js';
import { isJudged, mistakesOf, partingOf } from '../../state/review.js';

function tally({ words: { say }, review }: PaneView): unknown {
  if (!isJudged(review)) return say('judging');
  const tags = (['blunder', 'mistake', 'slip'] as const).map((grade) => {
    const n = review.judged.filter((move) => move.grade === grade).length;
    return when(n, () => gradeTag(grade, say(`count-${grade}`, { n })));
  });
  return html`${when(!mistakesOf(review).length, () => html`<b>${say('noMistakes')}</b> `)}${tags}`;
}

function mainButton({ words: { say }, review, take }: PaneView): unknown {
  if (review.whose === undefined) {
    return when(mistakesOf(review).length, () =>
      button(say('tryMistakes'), () => take({ type: 'practise' }), 'primary'),
    );
  }
  const index = partingOf(review);
  if (index === undefined) return review.own && html`<p class="wide note">${say('sameMoves')}</p>`;
  return button(say('whereParted'), () => take({ type: 'pick', index }), 'primary');
}

export function summaryPane(view: PaneView): Pane {
  const { words, review, take } = view;
  const { say } = words;
  return {
    title: describeScore(words, review),
    caption: tally(view),
    buttons: html`${mainButton(view)}
    ${button(say('stepThrough'), () => take({ type: 'pick', index: 0 }), review.whose === null ? 'primary half' : 'half')}
    ${button(say('watch'), () => take({ type: 'watch' }), 'half')}`,
  };
}
