import { isoDate } from '../engine/dates.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Dates are counted in UTC, where no clock change makes a day longer or shorter. */
export const dayNumber = (date: string): number => new Date(date).getTime() / DAY;

export const addDays = (date: string, days: number): string =>
  isoDate((dayNumber(date) + days) * DAY);

/** The same day of another month, or that month's last if it is shorter. */
export function addMonths(date: string, months: number): string {
  const [same, last] = [new Date(date), new Date(date)];
  same.setUTCMonth(same.getUTCMonth() + months);
  last.setUTCMonth(last.getUTCMonth() + months + 1, 0);
  return isoDate(Math.min(same.getTime(), last.getTime()));
}

/** The latest date, up to this one, that falls on a weekday: 1 for Monday to 7 for Sunday. */
export const startOfWeek = (date: string, firstDay: number): string =>
  addDays(date, -((new Date(date).getUTCDay() + 7 - firstDay) % 7));

/** The six weeks that hold a date's month. Always six, so that paging moves nothing on screen. */
export function weeksOfMonth(date: string, firstDay: number): string[][] {
  const start = startOfWeek(`${date.slice(0, 8)}01`, firstDay);
  return [...Array(6).keys()].map((week) =>
    [...Array(7).keys()].map((day) => addDays(start, week * 7 + day)),
  );
}

/** The calendar date at a moment, as `YYYY-MM-DD`. */
export type Calendar = (time: number) => string;

const localDate: Calendar = (time) => isoDate(time - new Date(time).getTimezoneOffset() * MINUTE);

/** The calendar of an IANA zone, or else the player's own. Throws if there is no such zone. */
export function calendarOf(timeZone?: string): Calendar {
  if (!timeZone) return localDate;
  const digits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const format = new Intl.DateTimeFormat('en-US', { timeZone, ...digits });
  return (time) => {
    const parts = format.formatToParts(time);
    const part = (type: string): string | undefined => parts.find((p) => p.type === type)?.value;
    return `${part('year')}-${part('month')}-${part('day')}`;
  };
}

/** When the date next changes. Searched for, since clock changes move and even skip midnight. */
export function nextMidnight(calendar: Calendar, time: number): number {
  const today = calendar(time);
  let before = Math.floor(time / MINUTE);
  let after = before + (2 * DAY) / MINUTE;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (calendar(middle * MINUTE) > today) after = middle;
    else before = middle;
  }
  return after * MINUTE;
}

export interface Streak {
  current: number;
  best: number;
}

/** Consecutive days, from a day's number on. */
export type Run = [first: number, length: number];

/** The longest runs that some dates and other runs make up, in order. */
export function runsOf(dates: string[], others: Run[] = []): Run[] {
  const parts = [...others, ...dates.map((date): Run => [dayNumber(date), 1])];
  const runs: Run[] = [];
  for (const [first, length] of parts.sort((a, b) => a[0] - b[0])) {
    const last = runs.at(-1);
    if (last && first <= last[0] + last[1]) last[1] = Math.max(last[1], first + length - last[0]);
    else runs.push([first, length]);
  }
  return runs;
}

/** The current streak is the run that reaches today or a day next to it. */
export function streakOf(dates: string[], today: string, others?: Run[]): Streak {
  const streak = { current: 0, best: 0 };
  const now = dayNumber(today);
  for (const [first, length] of runsOf(dates, others)) {
    streak.best = Math.max(streak.best, length);
    // Tomorrow counts as well, for a player who has flown west since finishing it.
    if (first <= now + 1 && first + length >= now) {
      streak.current = Math.max(streak.current, length);
    }
  }
  return streak;
}
