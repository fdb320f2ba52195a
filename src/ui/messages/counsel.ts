import type { Move, Position } from '../../engine/position.js';
import type { Counsel } from '../view.js';
import type { Words } from './words.js';

export const suggestedBy = (counsel: Counsel): Move =>
  counsel.from === 'hint' ? counsel.hint.move : counsel.advice.choices[0].move;

/** What a hint or the caddie says on screen. */
export function describeCounsel(words: Words, position: Position, counsel: Counsel): string {
  const move = words.move(position, suggestedBy(counsel));
  return counsel.from === 'hint' ? words.say(`hint-${counsel.hint.reason}`, { move }) : move;
}

/** The same for a screen reader, which cannot see what is pointed at. */
export function announceCounsel(words: Words, position: Position, counsel: Counsel): string {
  const move = suggestedBy(counsel);
  const where = move === 'flip' ? '' : `. ${words.say('column', { n: move + 1 })}`;
  return describeCounsel(words, position, counsel) + where;
}
