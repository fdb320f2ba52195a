import { addDays, calendarOf, DAY } from '../../src/shared/dates.ts';
import { merge } from '../../src/play/journal/merge.ts';
import { assortedGames, pastDailies, pastHoles } from '../../test/support/past.js';
import { browser } from '../../test/support/session.js';

/**
 * The storage of a player with so many holes and dailies behind them, and one daily given up for
 * every fifty. Recent visits have left entries that are not yet tidied.
 */
export async function storageAfter(holes, dailies) {
  const world = Object.assign(browser(), { now: Date.now() - dailies * DAY });
  const past = pastHoles(assortedGames(), holes, world.now, Math.floor((dailies * DAY) / holes));
  world.now = Date.now() - 30 * DAY;
  const tab = await world.tab({ mode: 'daily' });
  const today = calendarOf()(Date.now());
  for (let count = 1; count <= dailies / 50; count++) {
    await tab.start({ mode: 'daily', seed: addDays(today, -dailies - count) });
    tab.move('flip');
  }
  tab.import(merge(past, pastDailies(dailies, today)));
  world.now = Date.now();
  for (let visit = 0; visit < Math.min(holes, 10); visit++) {
    (await world.tab({ mode: 'single' }, { page: `page${visit}` })).move('flip');
  }
  return world.items;
}
