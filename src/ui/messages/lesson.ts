// How a player is getting on, in words.
import type { Lesson } from '../../caddie/habits.js';
import { handicapAt, type CountedHole } from '../state/handicap.js';
import { toTenth } from './counsel.js';
import type { Words } from './words.js';

/** What a habit cost, as a part of all the strokes that were `lost`. */
export function describeHabitCost({ say, tenths }: Words, lesson: Lesson, lost: number): string {
  const [cost, total] = [Math.min(lesson.cost, lost), lost].map((n) => tenths(toTenth(n)));
  return say('habitCost', { n: lesson.faults.length, cost, total });
}

/** What the latest of these holes did to the handicap, once that is known, if it changed it. */
export function describeHandicapChange({ say }: Words, holes: CountedHole[]): string | undefined {
  const [n, was] = [handicapAt(holes), handicapAt(holes, 1)];
  if (typeof n !== 'number' || was === undefined || was === n) return undefined;
  if (was === null) return say('handicapFirst', { n });
  return say(n < was ? 'handicapDown' : 'handicapUp', { n, was });
}
