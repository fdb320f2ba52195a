// Calendar dates, written `YYYY-MM-DD`, for the game, the club and its server.

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** The calendar date of a UTC time. */
export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** A `Date` rolls 30 February over into March, so a real date is one that comes back the same. */
export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !isNaN(dayNumber(text)) &&
  addDays(text, 0) === text;

/** Dates are counted in UTC, where no clock change makes a day longer or shorter. */
export const dayNumber = (date: string): number => new Date(date).getTime() / DAY;

export const addDays = (date: string, days: number): string =>
  isoDate((dayNumber(date) + days) * DAY);

export const daysBetween = (from: string, to: string): number => dayNumber(to) - dayNumber(from);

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

/**
 * The calendar of an IANA zone or of an offset such as `+05:30`, or else the player's own. Throws if
 * there is no such zone.
 */
export function calendarOf(timeZone?: string): Calendar {
  if (!timeZone) return localDate;
  if (/^[+-]\d\d:\d\d$/.test(timeZone)) {
    // Older browsers have no such zones, but read an offset in a time.
    return (time) => isoDate(time - new Date(`1970-01-01T00:00${timeZone}`).getTime());
  }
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
