import { ACCEPTED_DATES, readDate } from '../engine/dates.js';
import { shuffle, type Deal } from '../engine/deal.js';
import { refuse } from '../engine/errors.js';
import { positionAfter } from '../engine/position.js';
import type { Rule } from '../engine/rules.js';
import { canonicalSeed, dailySeed, dealNumber, holeSeed, HOLES_IN_ROUND } from '../engine/seeds.js';
import { canClear } from './search.js';
import { finish, type Task } from './task.js';

export interface DealOptions {
  /** That hole, 1 to 9, of the round with this seed. */
  hole?: number;
  /** The first deal from this seed that can be cleared under that rule. */
  winnable?: Rule;
}

export const DAILY_RULE: Rule = 'standard';

export function* findDeal(canonical: string, { hole, winnable }: DealOptions): Task<Deal> {
  const seed = hole ? holeSeed(canonical, hole) : canonical;
  for (let tries = 0; ; tries++) {
    const candidate = shuffle(dealNumber(tries ? `${seed}#${tries}` : seed));
    if (winnable === undefined) return candidate;
    if (yield* canClear(positionAfter(candidate, winnable, []))) return candidate;
  }
}

/** The cards of a deal number, or of any text. */
export function deal(seed: number | string, options: DealOptions = {}): Deal {
  const canonical =
    typeof seed === 'string' || Number.isFinite(seed) ? canonicalSeed(`${seed}`) : '';
  if (!canonical) refuse('seed', seed, 'a deal number or some text');
  if (Object(options) !== options) refuse('options', options, '{hole, winnable}');
  const { hole = 1 } = options;
  if (!Number.isInteger(hole) || hole < 1 || hole > HOLES_IN_ROUND) refuse('hole', hole, '1 to 9');
  return finish(findDeal(canonical, options));
}

/** The deal of a calendar date: the same everywhere, and clearable under `standard`. */
export function dailyDeal(date: string): Deal {
  const day = (typeof date === 'string' && readDate(date)) || refuse('date', date, ACCEPTED_DATES);
  return deal(dailySeed(day), { winnable: DAILY_RULE });
}
