// The club's days and weeks.
import { addDays, startOfWeek } from '../shared/dates.js';

export const mondayOf = (date: string): string => startOfWeek(date, 1);

/** Yesterday stays open, for a hole that ran past midnight or a post that failed. */
export const isOpen = (date: string, today: string): boolean =>
  date === today || date === addDays(today, -1);
