import { dayNumber } from '../../shared/dates.js';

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
