import type { Choice } from '../../caddie/advice.js';
import { gradeOf } from '../../caddie/analysis.js';
import type { Position } from '../../engine/position.js';
import { suggestedBy, type Counsel } from '../state/counsel.js';
import { describeAdvice, describeMove } from './explanation.js';
import type { Words } from './words.js';

/** Rounds as a verdict read back from storage does, so that the result and the review agree. */
export const toTenth = (strokes: number): number =>
  Math.round(Math.round(strokes * 1000) / 100) / 10 + 0;

/** A move's cost to a tenth, but never rounded up into a grade that it did not get. */
export function costShown(cost: number): number {
  const rounded = toTenth(cost);
  return rounded > cost && gradeOf(rounded) !== gradeOf(cost) ? toTenth(rounded - 0.1) : rounded;
}

/** How a choice compares with the best, as a sentence. */
export function describeChoice({ say }: Words, { givesUp }: Choice): string {
  const n = costShown(givesUp);
  return n ? say('givesUp', { n }) : say(givesUp ? 'givesUpLittle' : 'justAsGood');
}

/** The same, as a label. */
export function labelChoice({ say }: Words, { givesUp }: Choice): string {
  const n = costShown(givesUp);
  return n ? say('worseBy', { n }) : say(givesUp ? 'worseByLittle' : 'asGood');
}

/** What a hint or the caddie says on screen, where the board points at the move. */
export function describeCounsel(words: Words, position: Position, counsel: Counsel): string {
  const move = suggestedBy(counsel);
  if (counsel.from === 'hint') {
    return words.say(`hint-${counsel.hint.reason}`, { move: words.move(position, move) });
  }
  const { plan } = counsel;
  return plan ? describeAdvice(words, position, plan) : describeMove(words, position, move);
}

/** The same for a screen reader, which does not see the arrow. */
export function announceCounsel(words: Words, position: Position, counsel: Counsel): string {
  const { say } = words;
  const move = suggestedBy(counsel);
  const named = words.move(position, move);
  const placed = move === 'flip' ? named : say('moveInColumn', { move: named, n: move + 1 });
  if (counsel.from === 'hint') return say(`hint-${counsel.hint.reason}`, { move: placed });
  return `${say('caddieMove', { move: placed })} ${describeCounsel(words, position, counsel)}`;
}
