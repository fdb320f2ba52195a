// The caddie's sentence on a screen, and the button that asks for more.
import { html, nothing } from 'lit';
import { lineOf, takeSame } from '../../../caddie/lines.js';
import { costShown, labelChoice } from '../../messages/counsel.js';
import {
  describeAdvice,
  describeEnding,
  describeWorth,
  narrateSteps,
} from '../../messages/explanation.js';
import type { Words } from '../../messages/words.js';
import type { Actions, View } from '../../state/view.js';
import { questionIn } from '../../state/why-questions.js';
import { answerTo, type Why, type WhyQuestion } from '../../state/why.js';

export const caddieSays = (words: Words, { position, plan, played }: WhyQuestion): string =>
  words.say('caddieSays', { advice: describeAdvice(words, position, plan, played) });

export const nameWay = ({ say }: Words, { otherName }: Why, way: number): string =>
  say(way ? otherName : 'caddiesWay');

function costOfOther(words: Words, { shown, choice, question }: Why): string {
  const n = costShown(choice.givesUp);
  // The cost is that of its first move, with the best play after it.
  if (choice.givesUp && !takeSame(lineOf(shown.ways[1].moves), choice.chain)) {
    return n ? words.say('worseByAtLeast', { n }) : '';
  }
  const hasLuck = question.position.stockLeft > 1;
  return n && !hasLuck ? words.say('worseForSure', { n }) : labelChoice(words, choice);
}

/** Beside a way's name: that it means to stop, and what it costs. */
export function noteOnWay(words: Words, why: Why, way: number): string {
  // Nobody can say whether a player meant to stop.
  const isMeant = why.shown.ways[way].stopsEarly && (!way || why.otherName === 'otherWay');
  return [isMeant && words.say('stopsEarly'), way && costOfOther(words, why)]
    .filter(Boolean)
    .join(' · ');
}

export function narrateWay(words: Words, why: Why, way: number): string {
  const { shown } = why;
  const told = `${narrateSteps(words, shown.ways[way].steps)} ${describeEnding(words, shown, way)}.`;
  const note = noteOnWay(words, why, way);
  return `${nameWay(words, why, way)}: ${told}${note && ` ${note}.`}`;
}

/** Plays from the start. A screen reader is told it all at once, since speech cannot keep pace. */
export const playWhy = (words: Words, actions: Actions, why: Why): void =>
  actions.showWhy(
    { ...why, at: 0, isPlaying: true },
    `${narrateWay(words, why, 0)} ${narrateWay(words, why, 1)} ${describeWorth(words, why.shown)}`.trim(),
  );

/** The caddie's way is the answer to a puzzle, so after a wrong try this gives it up. */
export function askWhy({ words, screen }: View, actions: Actions, question: WhyQuestion): void {
  if (screen.name === 'puzzle') actions.stepPuzzle({ type: 'reveal' });
  const place = screen.name === 'review' ? screen.review.place : undefined;
  if (place?.pane === 'practice' && !place.outcome) actions.stepReview({ type: 'reveal' });
  playWhy(words, actions, answerTo(question));
}

export function whyButton(view: View, actions: Actions): unknown {
  const question = questionIn(view);
  if (!question) return nothing;
  return html`<button
    class="button primary ask-why"
    part="why"
    aria-keyshortcuts="W"
    @click=${() => askWhy(view, actions, question)}
  >
    ${view.words.say('why')}
  </button>`;
}
