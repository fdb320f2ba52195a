import type { Advice, Choice } from '../../caddie/advice.js';
import { gradeOf } from '../../caddie/analysis.js';
import type { Move, Position } from '../../engine/position.js';
import type { Badge } from '../board/board.js';
import type { Counsel } from '../state/counsel.js';
import { describeExplanation, listLines } from './explanation.js';
import type { Words } from './words.js';

export const suggestedBy = (counsel: Counsel): Move =>
  counsel.from === 'hint' ? counsel.hint.move : counsel.advice.choices[0].move;

/** Rounds as a verdict read back from storage does, so that the result and the review agree. */
export const toTenth = (strokes: number): number =>
  Math.round(Math.round(strokes * 1000) / 100) / 10 + 0;

/** A move's cost to a tenth, but never rounded up into a grade that it did not get. */
export function costShown(cost: number): number {
  const rounded = toTenth(cost);
  return rounded > cost && gradeOf(rounded) !== gradeOf(cost) ? toTenth(rounded - 0.1) : rounded;
}

/** How a choice compares with the best. */
export function badgeOf({ say, tenths }: Words, { givesUp }: Choice): Badge {
  const n = costShown(givesUp);
  if (n) return { text: tenths(n, 'exceptZero'), spoken: say('givesUp', { n }) };
  return givesUp
    ? { text: `<${tenths(0.1)}`, spoken: say('givesUpLittle') }
    : { text: '=', spoken: say('justAsGood') };
}

/** A badge on every choice but the one that they are measured against. */
export const badgesOf = (
  words: Words,
  { choices }: Advice,
  best = choices[0].move,
): Map<Move, Badge> =>
  new Map(
    choices.filter(({ move }) => move !== best).map((other) => [other.move, badgeOf(words, other)]),
  );

/** What a hint or the caddie says on screen, where the board points at the move. */
export function describeCounsel(words: Words, position: Position, counsel: Counsel): string {
  const move = suggestedBy(counsel);
  if (counsel.from === 'hint') {
    return words.say(`hint-${counsel.hint.reason}`, { move: words.move(position, move) });
  }
  const { explanation } = counsel;
  if (explanation) return describeExplanation(words, position, explanation);
  return words.say('caddieMove', { move: words.move(position, move) });
}

/** The same for a screen reader, which sees neither the arrow nor the badges. */
export function announceCounsel(words: Words, position: Position, counsel: Counsel): string {
  const { say } = words;
  const placed = (move: Move): string =>
    move === 'flip'
      ? words.move(position, move)
      : say('moveInColumn', { move: words.move(position, move), n: move + 1 });
  const move = placed(suggestedBy(counsel));
  if (counsel.from === 'hint') return say(`hint-${counsel.hint.reason}`, { move });
  const others = [...badgesOf(words, counsel.advice)].map(
    ([other, { spoken }]) => `${say('otherChoice', { move: placed(other) })} ${spoken}`,
  );
  const { explanation } = counsel;
  const why = explanation
    ? [describeExplanation(words, position, explanation), listLines(words, position, explanation)]
    : [];
  return [say('caddieMove', { move }), ...why, ...others].filter((part) => part).join(' ');
}
