import { ACCEPTED_DATES, readDate } from '../../engine/dates.js';
import { refuse } from '../../engine/errors.js';
import { dailySeed } from '../../engine/seeds.js';
import { findDeal, levelOn } from '../../solver/deals.js';
import type { Task } from '../../solver/task.js';
import type { Daily } from '../daily/daily.js';
import { FRESH_ATTEMPT, type GameLog } from './log.js';
import { setupOf, type Setup } from '../setup/setup.js';
import { kindOf } from '../setup/kinds.js';

/** What stays the same from one hole of a game to the next. */
export type Heading = Setup & Pick<GameLog, 'id' | 'dealtAt' | 'dealtOn'>;

/** The log of a hole before its first move. */
export function* dealHole(heading: Heading, hole: number): Task<GameLog> {
  const { rule, deals, seed, difficulty, series, id, dealtAt, dealtOn } = heading;
  const { isDated, holes } = kindOf(heading);
  const { number } = yield* findDeal(isDated ? dailySeed(seed, series) : seed, {
    hole: holes > 1 ? hole : undefined,
    winnable: deals === 'winnable' ? rule : undefined,
    difficulty: levelOn(isDated ? seed : dealtOn, difficulty),
  });
  const start = { id, hole, deal: number, dealtAt, dealtOn, attempt: 1, turn: 0 };
  return { ...setupOf(heading), ...FRESH_ATTEMPT, ...start };
}

/** What a daily deals on a date. */
export function* dailyCards(daily: Daily, date: string): Task<Pick<GameLog, 'deal' | 'rule'>> {
  const seed = readDate(String(date)) ?? refuse('date', date, ACCEPTED_DATES);
  const heading = { ...daily.setup({ seed }), id: '', dealtAt: 0, dealtOn: seed };
  const { deal, rule } = yield* dealHole(heading, 1);
  return { deal, rule };
}
