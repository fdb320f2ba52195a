import { ACCEPTED_DATES, readDate } from '../engine/dates.js';
import { shuffle, type Deal } from '../engine/deal.js';
import { refuse } from '../engine/errors.js';
import { positionAfter } from '../engine/position.js';
import { checkRule, DAILY_RULE, type Rule } from '../engine/rules.js';
import { canonicalSeed, dailySeed, dealNumber, holeSeed, HOLES_IN_ROUND } from '../engine/seeds.js';
import { ACCEPTED_SIZE, isReadable } from '../engine/text.js';
import { LEVELS } from './levels.js';
import { levelOf, type Level } from './rating.js';
import { canClear } from './search.js';
import { finish, type Task } from './task.js';

/** What a series may ask of its dailies. `weekly` grows harder from Monday to Sunday. */
export type Difficulty = 'any' | Level | 'weekly';

export interface DealOptions {
  /** That hole, 1 to 9, of the round with this seed. */
  hole?: number;
  /** The first deal from this seed that can be cleared under that rule. */
  winnable?: Rule;
  /** The first such deal that has this rating. Needs `winnable`. */
  difficulty?: 'any' | Level;
}

export interface DailyOptions {
  /** The name of a site's own daily. Without one, the daily that every site shares. */
  series?: string | null;
  /** The rule that the deal can be cleared under. Needs `series`. */
  rule?: Rule;
  /** Needs `series`. */
  difficulty?: Difficulty;
}

/** Frozen. From Sunday, as `getUTCDay` counts. */
const WEEK: Level[] = ['hard', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard'];

/** The rating that a series' deal must have on a `YYYY-MM-DD` date, if any. */
export function levelOn(date: string, difficulty: Difficulty): Level | undefined {
  if (difficulty === 'weekly') return WEEK[new Date(date).getUTCDay()];
  return difficulty === 'any' ? undefined : difficulty;
}

/** Frozen. Ignores `difficulty` without `winnable`. */
export function* findDeal(canonical: string, options: DealOptions): Task<Deal> {
  const { hole, winnable, difficulty = 'any' } = options;
  const seed = hole ? holeSeed(canonical, hole) : canonical;
  for (let tries = 0; ; tries++) {
    const candidate = shuffle(dealNumber(tries ? `${seed}#${tries}` : seed));
    if (winnable === undefined) return candidate;
    // Rating is far quicker than solving, so it goes first.
    if (difficulty !== 'any' && levelOf(candidate, winnable) !== difficulty) continue;
    if (yield* canClear(positionAfter(candidate, winnable, []))) return candidate;
  }
}

/** The canonical form of a seed or a series. */
function readName(name: string, value: unknown, accepted: string): string {
  const text = typeof value === 'string' || Number.isFinite(value) ? String(value) : '';
  if (!isReadable(text)) refuse(name, value, ACCEPTED_SIZE);
  return canonicalSeed(text) || refuse(name, value, accepted);
}

function checkDifficulty(difficulty: Difficulty, accepted: Difficulty[]): void {
  if (!accepted.includes(difficulty)) refuse('difficulty', difficulty, accepted.join(', '));
}

/** The cards of a deal number, or of any text. */
export function deal(seed: number | string, options: DealOptions = {}): Deal {
  const canonical = readName('seed', seed, 'a deal number or some text');
  if (Object(options) !== options) refuse('options', options, '{hole, winnable, difficulty}');
  const { hole = 1, winnable, difficulty = 'any' } = options;
  if (!Number.isInteger(hole) || hole < 1 || hole > HOLES_IN_ROUND) refuse('hole', hole, '1 to 9');
  checkDifficulty(difficulty, ['any', ...LEVELS]);
  if (winnable !== undefined) checkRule(winnable);
  else if (difficulty !== 'any') refuse('difficulty', difficulty, 'a rule in winnable with it');
  return finish(findDeal(canonical, options));
}

/** The deal of a calendar date, which can always be cleared: a series' own, or the shared one. */
export function dailyDeal(date: string, options?: DailyOptions): Deal;
/** As the callback of an array's `map`, which passes an index. */
export function dailyDeal(date: string, index: number): Deal;
export function dailyDeal(date: string, options: DailyOptions | number = {}): Deal {
  const day = (typeof date === 'string' && readDate(date)) || refuse('date', date, ACCEPTED_DATES);
  if (typeof options === 'number') return dailyDeal(day);
  if (Object(options) !== options) refuse('options', options, '{series, rule, difficulty}');
  const { series = null, rule = DAILY_RULE, difficulty = 'any' } = options;
  checkRule(rule);
  checkDifficulty(difficulty, ['any', ...LEVELS, 'weekly']);
  if (series === null) {
    if (rule !== DAILY_RULE) refuse('rule', rule, 'a series with it');
    if (difficulty !== 'any') refuse('difficulty', difficulty, 'a series with it');
  }
  const seed = dailySeed(day, series === null ? null : readName('series', series, 'some text'));
  return finish(findDeal(seed, { winnable: rule, difficulty: levelOn(day, difficulty) }));
}
