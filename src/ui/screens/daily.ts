import { MINUTE, msUntilTomorrow, streakOf, type Streak } from '../../play/calendar.js';
import type { App } from '../app.js';

export const streak = ({ store, session }: App): Streak =>
  streakOf(store.records.read().dailies, session.today);

/** Whether the daily on the table is an earlier day's, on a page that has not pinned its date. */
export function isNewDailyReady({ session, attributes }: App): boolean {
  const record = session.game?.record;
  return (
    record?.mode === 'daily' && record.seed < session.today && !attributes.options.choices.seed
  );
}

export const playTodaysDaily = ({ session }: App): Promise<void> =>
  session.start({ mode: 'daily', scoring: session.game?.record.scoring });

export function countdown({ words, time }: App): string {
  const minutes = Math.ceil(msUntilTomorrow(time.wall()) / MINUTE);
  return words.say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
