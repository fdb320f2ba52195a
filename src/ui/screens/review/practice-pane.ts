import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Choice } from '../../../caddie/advice.js';
import { describeChoice } from '../../messages/counsel.js';
import { describeRefusal } from '../../messages/narration.js';
import { button } from '../../widgets/controls.js';
import { describeCost, nameMove } from './commentary.js';
import { caddieSays } from '../why/ask.js';
import { gradeTag, type Pane, type PaneView } from './pane.js';
import { isJudged, mistakesOf, type PracticePlace } from '../../state/review.js';
import { questionInReview } from '../../state/why-questions.js';

type Part = Omit<Pane, 'title'>;

function question(view: PaneView, { index, tried }: PracticePlace, choice?: Choice): Part {
  const { words, review, take } = view;
  const { say } = words;
  const refusal = (): string | undefined =>
    tried && describeRefusal(words, review.positions[index], tried.move);
  return {
    marks: {
      played: review.moves[index],
      onMove: (move) => take({ type: 'try', move }),
      refused: tried,
    },
    caption: choice
      ? `${describeChoice(words, choice)} ${say('tryAnother')}`
      : (refusal() ?? say('findBetter')),
    buttons: html`${button(say('showMe'), () => take({ type: 'reveal' }))}`,
  };
}

/** The cards stay where they were, since the reason is about them. */
function answer(view: PaneView, { index }: PracticePlace, found?: Choice): Part {
  const { words, review, take, playFrom } = view;
  const { say } = words;
  const { better, move } = review.judged[index];
  const isLast = mistakesOf(review).at(-1) === index;
  const praise = (choice: Choice): unknown =>
    gradeTag('best', say(choice.move === better ? 'foundBest' : 'foundGood'));
  const playOn = (): void => playFrom?.(review.moves.slice(0, index));
  return {
    marks: { suggested: better, played: move },
    caption: html`${when(found, praise)} ${caddieSays(words, questionInReview(review)!)}`,
    buttons: html`${when(playFrom, () => button(say('playOn'), playOn))}
    ${button(say(isLast ? 'toSummary' : 'nextMistake'), () => take({ type: 'step', by: 1 }), 'primary half')}`,
  };
}

export function practicePane(view: PaneView, place: PracticePlace): Pane {
  const { words, review } = view;
  const { index, tried, outcome } = place;
  const { say } = words;
  // A review may be opened here, before the caddie has come this far.
  if (!review.judged[index])
    return { title: say('tryMistakes'), caption: say('judging'), buttons: '' };
  const { grade, advice } = review.judged[index];
  const mistakes = mistakesOf(review);
  const choice = advice.choices.find(({ move }) => move === tried?.move);
  const part = (outcome ? answer : question)(view, place, choice);
  return {
    ...part,
    title: isJudged(review)
      ? say('mistakeOf', { n: mistakes.indexOf(index) + 1, total: mistakes.length })
      : say('tryMistakes'),
    caption: html`${gradeTag(grade, say(`grade-${grade}`))} ${nameMove(words, review, index)}
      ${describeCost(words, review, index)}
      <p class="lesson">${part.caption}</p>`,
  };
}
