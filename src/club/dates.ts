// The club's calendar. Dates are YYYY-MM-DD, counted in UTC, where every day is as long.

const DAY = 86_400_000;

const timeOf = (date: string): number => new Date(date).getTime();

export const addDays = (date: string, days: number): string =>
  new Date(timeOf(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (timeOf(to) - timeOf(from)) / DAY;

export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !isNaN(timeOf(text)) &&
  addDays(text, 0) === text;

export const mondayOf = (date: string): string =>
  addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/** The days of a week that have begun. */
export const daysOfWeek = (monday: string, today: string): string[] =>
  [...Array(7).keys()].map((day) => addDays(monday, day)).filter((date) => date <= today);

/** Yesterday stays open, for a hole that ran past midnight or a post that failed. */
export const isOpen = (date: string, today: string): boolean =>
  date === today || date === addDays(today, -1);
