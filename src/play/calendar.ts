import { isoDate } from '../engine/dates.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** The player's own calendar date at a moment, as `YYYY-MM-DD`. */
export const localDate = (time: number): string =>
  isoDate(time - new Date(time).getTimezoneOffset() * MINUTE);

/** Dates are counted in UTC, where no clock change makes a day longer or shorter. */
export const addDays = (date: string, days: number): string =>
  isoDate(Date.parse(date) + days * DAY);

export const msUntilTomorrow = (time: number): number =>
  new Date(time).setHours(24, 0, 0, 0) - time;

export interface Streak {
  current: number;
  best: number;
}

/** Runs of consecutive dates. The current run is the one that reaches today or a day next to it. */
export function streakOf(dates: string[], today: string): Streak {
  const streak = { current: 0, best: 0 };
  const finished = new Set(dates);
  for (const first of finished) {
    if (finished.has(addDays(first, -1))) continue;
    let length = 1;
    while (finished.has(addDays(first, length))) length++;
    streak.best = Math.max(streak.best, length);
    // Tomorrow counts as well, for a player who has flown west since finishing it.
    if (first <= addDays(today, 1) && addDays(first, length) >= today) {
      streak.current = Math.max(streak.current, length);
    }
  }
  return streak;
}
