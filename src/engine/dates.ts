import { isDate } from '../shared/dates.js';
import { isReadable, tidyText } from './text.js';

export const ACCEPTED_DATES = 'a real date, year first, such as 2027-03-04';

/** `YYYY-MM-DD`, or undefined. Only year-first dates are read: 03/04/2027 has two meanings. */
export function readDate(text: string): string | undefined {
  if (!isReadable(text)) return undefined;
  const parts = /^(\d{4})([-/. ])(\d\d?)\2(\d\d?)$/.exec(tidyText(text).replace(/[‐–—]/g, '-'));
  if (!parts) return undefined;
  const date = `${parts[1]}-${parts[3].padStart(2, '0')}-${parts[4].padStart(2, '0')}`;
  return isDate(date) ? date : undefined;
}
