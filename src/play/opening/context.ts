import { Daily } from '../daily/daily.js';
import { isScheduleOf, type DailySchedule } from '../daily/schedule.js';
import type { Feature, Options } from '../setup/options.js';
import type { Seat } from './seat.js';

/** Where a game is chosen and played: the page's daily, what it allows, and which element this is. */
export interface Context {
  daily: Daily;
  seat: Seat;
  disabled: readonly Feature[];
  /** The page's seed as it was typed. */
  typedSeed?: string;
}

/** The daily that some attributes name. A schedule of another series is ignored. */
export function dailyOf(options: Options, now: () => number, given?: DailySchedule): Daily {
  const { choices, typed, timeZone, firstDate } = options;
  const { series, rule, difficulty } = choices;
  const course = { series: series ?? undefined, name: typed.series, rule, difficulty };
  const schedule = given && isScheduleOf(given, series) ? given : undefined;
  return new Daily({ ...course, timeZone, firstDate, schedule }, now);
}

export function contextOf(
  options: Options,
  seat: Seat,
  now: () => number,
  schedule?: DailySchedule,
): Context {
  const { disabled, typed } = options;
  return { daily: dailyOf(options, now, schedule), seat, disabled, typedSeed: typed.seed };
}
