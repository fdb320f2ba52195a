import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { button } from '../../widgets/controls.js';
import { gradeTag, type Pane, type PaneView } from './pane.js';
import { isJudged, mistakesOf } from '../../state/review.js';
import { sumsOf } from './sums.js';

function tally({ words: { say }, review }: PaneView): unknown {
  if (!isJudged(review)) return say('judging');
  const tags = (['blunder', 'mistake', 'slip'] as const).map((grade) => {
    const n = review.judged.filter((move) => move.grade === grade).length;
    return when(n, () => gradeTag(grade, say(`count-${grade}`, { n })));
  });
  return html`${when(!mistakesOf(review).length, () => html`<b>${say('noMistakes')}</b> `)}${tags}`;
}

export function summaryPane(view: PaneView): Pane {
  const { words, review, take } = view;
  const { say } = words;
  const practise = (): void => take({ type: 'practise' });
  return {
    title: say('youScored', { n: sumsOf(review).strokes }),
    caption: tally(view),
    buttons: html`${when(mistakesOf(review).length, () => button(say('tryMistakes'), practise, 'primary'))}
    ${button(say('stepThrough'), () => take({ type: 'pick', index: 0 }), 'half')}
    ${button(say('watch'), () => take({ type: 'watch' }), 'half')}`,
  };
}
