// The club's days, weeks and seasons.
import { DAYS_COUNTED } from '../../../src/club/protocol.js';
import { addDays, addMonths, daysBetween, startOfWeek } from '../../../src/shared/dates.js';
import type { Club } from '../context.js';
import type { Span } from '../database/schema.js';
import type { Dates } from '../settings.js';

/** Whether any of these days has a board. */
export const hasBegun = (club: Club, { from, to }: Dates): boolean => {
  const [today, { firstDate = '' }] = [club.today(), club.settings];
  return from <= today && to >= firstDate && firstDate <= today;
};

/** Yesterday stays open, for a hole that ran past midnight or a post that failed. */
export const openDates = (club: Club): string[] =>
  [club.today(), addDays(club.today(), -1)].filter((date) => hasBegun(club, daySpan(date)));

export async function scoredDay(
  { db, series }: Club,
  end: 'first' | 'last',
): Promise<string | undefined> {
  const days = db.selectFrom('days').select('date').where('series', '=', series);
  return (
    await days
      .orderBy('date', end === 'first' ? 'asc' : 'desc')
      .limit(1)
      .executeTakeFirst()
  )?.date;
}

export const firstDayOf = async (club: Club): Promise<string> =>
  club.settings.firstDate ?? (await scoredDay(club, 'first')) ?? club.today();

export const daySpan = (date: string): Span => ({
  ...{ from: date, to: date },
  ...{ counted: 1, hasCountback: 0 },
});

export function weekSpan(date: string): Span {
  const from = startOfWeek(date, 1);
  return { from, to: addDays(from, 6), counted: DAYS_COUNTED, hasCountback: 0 };
}

function monthOf(date: string): Dates {
  const from = `${date.slice(0, 8)}01`;
  return { from, to: addDays(addMonths(from, 1), -1) };
}

/** The season that holds a date, or else the last one before it. */
export const seasonUpTo = ({ settings: { seasons } }: Club, date: string): Dates | undefined =>
  seasons.length ? seasons.findLast(({ from }) => from <= date) : monthOf(date);

export const seasonAfter = ({ settings: { seasons } }: Club, { to }: Dates): Dates | undefined =>
  seasons.length ? seasons.find(({ from }) => from > to) : monthOf(addDays(to, 1));

/** The season that holds a date, if one does. Two thirds of the club's days in it count. */
export async function seasonSpan(club: Club, date: string): Promise<Span | undefined> {
  const season = seasonUpTo(club, date);
  if (!season || season.to < date) return undefined;
  const { from, to } = season;
  const firstDay = await firstDayOf(club);
  const days = daysBetween(firstDay > from && firstDay <= to ? firstDay : from, to) + 1;
  return { from, to, counted: Math.max(1, Math.floor((days * 2) / 3)), hasCountback: 1 };
}

export const datesIn = ({ from, to }: Dates): string[] =>
  Array.from({ length: daysBetween(from, to) + 1 }, (_, day) => addDays(from, day));
