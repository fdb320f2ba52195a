// Builds the page that the daily and analytics guides describe, from their own snippets, and plays it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from 'vitest';
import { dailyDeal } from '../../dist/engine.js';
import {
  clickMove,
  finishHole,
  heard,
  openGame,
  playShortHole,
  reload,
  ROOT,
  stateOf,
  useSite,
} from '../support/site.js';
import { dealt, enter } from '../support/dailies.js';

const site = useSite();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const GUIDES = read('docs/guides/daily.md') + read('docs/guides/analytics.md');
const SNIPPETS = [...GUIDES.matchAll(/^```html\r?\n(.*?)^```/gms)].map(([, code]) => code);

/** The finished page, with what its server has been sent. */
function harbour() {
  site.add(read('dist/golf-solitaire.classic.js'), { path: '/golf-solitaire.classic.js' });
  const url = site.pageWith(SNIPPETS.join('\n'), { head: '' });
  const server = { url, counts: [] };
  server.device = async (options) => {
    const player = await site.player({ timezoneId: 'America/Los_Angeles', ...options });
    await player.clock.setFixedTime('2027-03-26T01:00Z');
    await player.route(`${site.origin}/count`, (route) => {
      server.counts.push(route.request().postData());
      return route.fulfill({ status: 204 });
    });
    return openGame(player, url);
  };
  return server;
}

async function until(isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 300, `never so: ${isSo}`);
    await pause(50);
  }
}

async function openToday(game) {
  await enter(game, /^(Continue )?Harbour Golf No. 12/);
  return dealt(game, '2027-03-26');
}

test('the finished page is branded, and shares with its tag', async () => {
  const server = harbour();
  const game = await server.device({ colorScheme: 'dark' });
  const page = game.page();
  assert.equal(await page.getByRole('heading').innerText(), 'Harbour Golf');
  const look = await game.locator('[part=table]').evaluate((table) => {
    const { backgroundColor, fontFamily, colorScheme } = getComputedStyle(table);
    return [backgroundColor, fontFamily, colorScheme.includes('dark')];
  });
  assert.deepEqual(look, ['rgb(23, 86, 110)', 'Georgia, serif', true]);

  const expected = dailyDeal('2027-03-26', { series: 'Harbour Golf', difficulty: 'weekly' });
  assert.equal((await openToday(game)).deal, expected.number);
  await playShortHole(game);
  await page.getByRole('link', { name: 'Sign up' }).click({ trial: true });
  await page.evaluate(() => (navigator.share = async (message) => (window.shared = message)));
  await enter(game, 'Share');
  const { text } = await page.evaluate(() => window.shared);
  assert.match(text, /^⛳ Harbour Golf No\. 12 .*\nStreak 1\n#HarbourGolf$/s);
  assert.deepEqual(await heard(page, 'golf-error'), []);
});

test('it counts each view, and one start, finish and share, through undo, a reload, another tab and a retry', async () => {
  const server = harbour();
  const game = await server.device();
  await openToday(game);
  const otherTab = await openGame(game.page().context(), server.url);
  await openToday(otherTab);
  await clickMove(game, 'flip');
  await until(async () => (await stateOf(otherTab)).stockLeft === 15);
  await otherTab.page().close();
  await game.evaluate((element) => element.undo() && element.redo() && element.undo());
  await reload(game);
  await openToday(game);
  await playShortHole(game);
  await game.page().evaluate(() => (navigator.share = async () => {}));
  await enter(game, 'Try again');
  await finishHole(game);
  await enter(game, 'Share');

  await until(() => server.counts.includes('share'));
  assert.deepEqual(server.counts, ['view', 'view', 'start', 'view', 'finish', 'share']);
});
