import { addDays } from '../../../src/shared/dates.js';
import type { ClubView, TableKind, TableView } from '../answers.js';

const formatOf = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', year: 'numeric', ...options });

const DATE = formatOf({ day: 'numeric', month: 'short' });
const DAY = formatOf({ weekday: 'short', day: 'numeric', month: 'short' });
const MONTH = formatOf({ month: 'long' });

export const sayDate = (date: string): string => DATE.format(new Date(date));

export function sayDates(kind: TableKind, { from, to }: TableView): string {
  if (kind === 'day') return DAY.format(new Date(from));
  const isMonth = from.endsWith('-01') && addDays(to, 1).endsWith('-01');
  return isMonth && from.slice(0, 7) === to.slice(0, 7)
    ? MONTH.format(new Date(from))
    : DATE.formatRange(new Date(from), new Date(to));
}

export const sayCount = (count: number, thing: string): string =>
  `${count.toLocaleString('en-GB')} ${thing}${count === 1 ? '' : 's'}`;

export const sayStrokes = (strokes: number): string => `${strokes}`.replace('-', '−');

export const sayList = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

export const titleOf = ({ series }: ClubView): string => series ?? 'Golf Solitaire';

export const fileNameOf = (club: ClubView, rest: string): string =>
  `${titleOf(club)} ${rest}`
    .toLowerCase()
    .replace(/[^\p{L}\p{N}.]+/gu, '-')
    .replace(/^[-.]+/, '');
