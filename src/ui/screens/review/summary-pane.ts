import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { demonstrate } from '../../../caddie/demonstration.js';
import { explain } from '../../../caddie/explain.js';
import { lessonOf, type Lesson } from '../../../caddie/habits.js';
import { lineOf, type Plan } from '../../../caddie/lines.js';
import { sightOf } from '../../../caddie/sight.js';
import type { Move, Position } from '../../../engine/position.js';
import { remember } from '../../../play/journal/remember.js';
import { describePoint } from '../../messages/explanation.js';
import { describeHabitCost } from '../../messages/lesson.js';
import { button, note } from '../../widgets/controls.js';
import { waysPicture } from '../../widgets/ways.js';
import { describeScore } from './commentary.js';
import { gradeTag, type Pane, type PaneView } from './pane.js';
import { isJudged, mistakesOf, partingOf } from '../../state/review.js';
import { sumsOf } from './sums.js';

/** Finding flips to suppose takes a search, which each draw must not repeat. */
const bothWays = remember((position: Position, plan: Plan, moves: Move[], index: number) => {
  const sight = sightOf(position);
  return demonstrate(sight, explain(sight, plan, lineOf(moves.slice(index))));
});

/** The habit that cost most, what to do instead, and a picture of its costliest move. */
function habit({ words, review }: PaneView, lesson: Lesson): TemplateResult {
  const { say } = words;
  const { positions, moves, judged, whose } = review;
  const [{ index }] = lesson.faults;
  const shown = bothWays(positions[index], judged[index].plan!, moves, index);
  return html`<h3><small>${say('holesHabit')}</small> ${say(`habit-${lesson.habit}`)}</h3>
    <p>${say(`cure-${lesson.habit}`)}</p>
    <figure>
      <figcaption class="note">
        ${say('habitExample', { n: index + 1 })} ${describePoint(words, shown)}
      </figcaption>
      ${waysPicture(words, shown, whose === undefined ? 'yourWay' : 'playedWay')}
    </figure>
    ${note(describeHabitCost(words, lesson, sumsOf(review).lost!))}`;
}

const tally = ({ words: { say }, review }: PaneView): unknown =>
  (['blunder', 'mistake', 'slip'] as const).map((grade) => {
    const n = review.judged.filter((move) => move.grade === grade).length;
    return when(n, () => gradeTag(grade, say(`count-${grade}`, { n })));
  });

function findings(view: PaneView, lesson?: Lesson): TemplateResult {
  const { words, review } = view;
  if (!mistakesOf(review).length) return html`<h3>${words.say('noMistakes')}</h3>`;
  return html`${lesson && habit(view, lesson)} ${note(review.isHinted && words.say('hintPeeks'))}
    <p>${tally(view)}</p>`;
}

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
  const lesson = isJudged(review) ? lessonOf(review.faults) : undefined;
  const index = lesson?.faults[0].index;
  return {
    title: describeScore(words, review),
    // Where there is room for the table, it shows the move that the picture is of.
    marks:
      index === undefined
        ? undefined
        : {
            position: review.positions[index],
            played: review.moves[index],
            suggested: review.judged[index].better,
          },
    caption: isJudged(review)
      ? findings(view, lesson)
      : say(review.whose === undefined ? 'judging' : 'thinking'),
    buttons: html`${mainButton(view)}
    ${button(say('stepThrough'), () => take({ type: 'pick', index: 0 }), review.whose === null ? 'primary half' : 'half')}
    ${button(say('watch'), () => take({ type: 'watch' }), 'half')}`,
  };
}
