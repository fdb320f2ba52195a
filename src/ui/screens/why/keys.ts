import type { KeyAction, KeyPress } from '../../input/keyboard.js';
import { describeEnding, narrateSteps } from '../../messages/explanation.js';
import type { Words } from '../../messages/words.js';
import type { Actions, View } from '../../state/view.js';
import { questionIn } from '../../state/why-questions.js';
import { atEndingOf, atNextEnding, stoppedAt, type Why } from '../../state/why.js';
import { askWhy, nameWay, narrateWay } from './ask.js';

/** What has just happened in the scene that is shown. */
function narrateScene(words: Words, why: Why): string {
  const { way, along, isEnding } = why.scenes[why.at];
  const step = why.shown.ways[way].steps.slice(along - 1, along);
  const happened = along ? narrateSteps(words, step) : `${nameWay(words, why, way)}.`;
  return isEnding ? `${happened} ${describeEnding(words, why.shown, way)}.` : happened;
}

/** What a key does while the answer to "Why?" is up, and what W does before. */
export function whyAction(
  { key, target }: KeyPress,
  view: View,
  actions: Actions,
): KeyAction | undefined {
  const { words, why } = view;
  if (!why) {
    const question = questionIn(view);
    return question && (() => askWhy(view, actions, question));
  }
  if (key === 'escape' || key === 'w') return () => actions.showWhy();
  // The rows of cards run from the left in every language, as the table does.
  const by = { arrowleft: -1, arrowright: 1 }[key];
  if (by) {
    const stepped = stoppedAt(why, why.at + by);
    return () => actions.showWhy(stepped, narrateScene(words, stepped));
  }
  const way = { arrowup: 0, arrowdown: 1 }[key];
  if (way === undefined && (key !== ' ' || target.matches('button'))) return undefined;
  const ended = way === undefined ? atNextEnding(why) : atEndingOf(why, way);
  return () => actions.showWhy(ended, narrateWay(words, why, ended.scenes[ended.at].way));
}
