import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { faultsOf, lessonOf } from '../../../caddie/habits.js';
import { describeLesson } from '../../messages/lesson.js';
import { button } from '../../widgets/controls.js';
import { describeScore } from './commentary.js';
import { gradeTag, type Pane, type PaneView } from './pane.js';
import { isJudged, mistakesOf, partingOf } from '../../state/review.js';
import { sumsOf } from './sums.js';

/** The habit that cost most, and what to do instead. */
function lesson({ words, review }: PaneView): unknown {
  const { say } = words;
  const { positions, moves, judged, isHinted } = review;
  if (!mistakesOf(review).length) return html`<b>${say('noMistakes')}</b>`;
  const found = lessonOf(faultsOf(positions, moves, judged));
  const cure = found && say(`cure-${found.habit}`);
  return html`<p>
    <b>${found && describeLesson(words, found, sumsOf(review).lost!)}</b> ${cure}
    ${when(isHinted, () => say('hintPeeks'))}
  </p>`;
}

const tally = ({ words: { say }, review }: PaneView): unknown =>
  (['blunder', 'mistake', 'slip'] as const).map((grade) => {
    const n = review.judged.filter((move) => move.grade === grade).length;
    return when(n, () => gradeTag(grade, say(`count-${grade}`, { n })));
  });

function mainButton({ words: { say }, review, take }: PaneView): unknown {
  if (review.whose === undefined) {
    return when(isJudged(review) && mistakesOf(review).length, () =>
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
    caption: isJudged(review)
      ? [lesson(view), tally(view)]
      : say(review.whose === undefined ? 'judging' : 'thinking'),
    buttons: html`${mainButton(view)}
    ${button(say('stepThrough'), () => take({ type: 'pick', index: 0 }), review.whose === null ? 'primary half' : 'half')}
    ${button(say('watch'), () => take({ type: 'watch' }), 'half')}`,
  };
}
