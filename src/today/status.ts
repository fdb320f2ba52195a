import type { Daily } from '../play/daily/daily.js';
import type { Journal } from '../play/journal/facts.js';

export interface TodayStatus {
  /** Today's date in the daily, as `YYYY-MM-DD`. */
  date: string;
  /** The daily's number, or null if it has none. */
  edition: number | null;
  /** The score of the reader's first attempt, or null until it is finished. */
  strokes: number | null;
  /** The reader's streak, in days. */
  streak: number;
}

export function statusOf(daily: Daily, journal?: Journal): TodayStatus {
  const date = daily.today;
  const result = journal && daily.resultOn(journal, date);
  return {
    date,
    edition: daily.edition(date),
    // After a change of rule or level, the game deals today afresh.
    strokes: result?.game === daily.idOn(date) ? result.ending.strokes : null,
    streak: journal ? daily.streak(journal).current : 0,
  };
}
