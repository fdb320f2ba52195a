import { calendarOf } from '../../src/shared/dates.js';
import { seriesKey, type Club } from './context.js';
import { openDatabase } from './database/open.js';
import { importReleasedFolder } from './database/released-folder.js';
import { recordChange } from './days/cards.js';
import type { Settings } from './settings.js';

async function warnOfOtherSeries({ db, series }: Club): Promise<void> {
  const stored = await db.selectFrom('days').select('series').distinct().execute();
  if (!stored.length || stored.some((day) => day.series === series)) return;
  const others = stored.map((day) => JSON.stringify(day.series)).join(', ');
  console.warn(`The club has scores only of another --series: ${others}.`);
}

/** Opens the database, and brings it into line with the settings. */
export async function startClub(settings: Settings): Promise<Club> {
  const calendar = calendarOf(settings.timeZone);
  const club: Club = {
    settings,
    db: await openDatabase(settings),
    series: seriesKey(settings.series),
    today: () => calendar(Date.now()),
  };
  try {
    await importReleasedFolder(club);
    await recordChange(club);
    await warnOfOtherSeries(club);
    return club;
  } catch (error) {
    await club.db.destroy();
    throw error;
  }
}
