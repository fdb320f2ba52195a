import type { MessageValues } from './phrases.js';

interface DailyWords {
  say: (key: 'daily' | 'editionOf' | 'seriesOf' | 'dailyOf', values?: MessageValues) => string;
  date: (date: string) => string;
}

/** "Harbour Golf No. 12", "Harbour Golf, 25 Dec" or "Daily, 25 Dec". */
export function nameOfDay(
  { say, date }: DailyWords,
  series: string | null | undefined,
  edition: number | null,
  day: string,
): string {
  if (edition) return say('editionOf', { series: series ?? say('daily'), number: `${edition}` });
  return say(series ? 'seriesOf' : 'dailyOf', { series: series ?? '', date: date(day) });
}
