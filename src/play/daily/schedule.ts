// A club's server can decide a daily's days and cards, in place of the page's attributes.
import type { Rule } from '../../engine/rules.js';
import { canonicalSeed } from '../../engine/seeds.js';
import { calendarOf } from '../../shared/dates.js';
import type { Difficulty } from '../setup/setup.js';

export interface DaySettings {
  rule: Rule;
  difficulty: Difficulty;
}

export interface DailySchedule {
  /** A game of another series ignores the schedule. */
  series: string | null;
  /** An IANA name, or a fixed offset such as `+05:30`. */
  timeZone: string;
  firstDate?: string | null;
  /** The milliseconds by which the server's clock is ahead of this device's. */
  clockOffset?: number;
  /** Oldest first. The first also holds for all earlier days. */
  changes: (DaySettings & { from: string })[];
  /** Single dates that `changes` does not hold for. */
  days?: Record<string, DaySettings>;
}

export const isScheduleOf = ({ series }: DailySchedule, canonical?: string | null): boolean =>
  (series ? canonicalSeed(series) : null) === (canonical ?? null);

export function settingsOn({ changes, days }: DailySchedule, date: string): DaySettings {
  const { rule, difficulty } =
    days?.[date] ?? changes.findLast(({ from }) => from <= date) ?? changes[0];
  return { rule, difficulty };
}

/** One that cannot be used must throw now, and not while a hole is dealt. */
export function checkedSchedule(schedule: DailySchedule): DailySchedule {
  calendarOf(schedule.timeZone);
  settingsOn(schedule, '');
  return schedule;
}
