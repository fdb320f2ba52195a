// The leaderboard's tables, and its life on a page. Posting, names and days have files of their own.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'vitest';
import { TRANSLATIONS } from '../support/catalogues.js';
import { clubSite, dailyTag, until } from '../support/club-site.js';
import { finish, TODAY } from '../support/club.js';
import { BOARD, boardIn, button, footnote, LONG_PAGE, moveTo } from '../support/leaderboard.js';
import { PAGE, postAs, rowsOf, says, TALL } from '../support/leaderboard.js';
import { fillStorage, finishHole, heard, press, setVisible } from '../support/site.js';
import { stateOf, useSite } from '../support/site.js';

const site = useSite();
const [BEST, POOR] = [finish(), finish({ flips: 15 })];

test('it shows the own row far down, earlier days, the week and seasons, and passes axe', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { club } = host;
  // Level on days and strokes, Bea did better on the last day.
  const february = ['2027-02-26', '2027-02-27'].map((date) => {
    const [best, worse] = [2, 3].map((flips) => finish({ date, flips }));
    return { date, best, worse };
  });
  for (const [at, { date, best, worse }] of february.entries()) {
    await moveTo(date, host);
    await club.post('Cy', at ? worse : best);
    await club.post('Bea', at ? best : worse);
  }
  await moveTo(TODAY, host);
  for (const letter of 'abcdefghjkpq') await club.post('W'.repeat(23) + letter, BEST);
  await club.post('Ann', POOR, { as: 'ann' });
  const yesterday = finish({ date: '2027-03-03' });
  await club.post('Ann', yesterday, { as: 'ann' });

  const { page } = await host.visit('ann', { viewport: { width: 320, height: 1400 } });
  await says(page, 'You are in place 13 of 13 on today’s leaderboard.');
  assert.deepEqual((await rowsOf(page)).slice(10), [`13 Ann you ${POOR.strokes}`]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await button(page, 'Show all 13').click();
  await until(async () => (await rowsOf(page)).length === 13);
  assert.equal(await page.locator('table:focus').count(), 1);

  await button(page, 'Earlier').click();
  await says(page, /No.\s8 · Wed, Mar 3/);
  assert.deepEqual(await rowsOf(page), [`1 Ann you ${yesterday.strokes}`]);
  await button(page, 'Week').click();
  await says(page, 'Your best 5 days of 7 count.');
  assert.equal((await rowsOf(page))[0], `1 Ann you 2 ${POOR.strokes + yesterday.strokes}`);
  await says(page, 'on today’s leaderboard');

  await button(page, 'Season').click();
  await says(page, 'Only your best days count, up to 20.');
  await says(page, 'March 2027');
  const winner = () => boardIn(page).locator('[part=winner]').innerText();
  assert.match(await winner(), /^Winner, February 2027\s+Bea$/);
  await button(page, 'Earlier').click();
  await says(page, 'on countback');
  const total = february[0].best.strokes + february[1].worse.strokes;
  assert.deepEqual(await rowsOf(page), [
    `1 Bea guest · on countback 2 ${total}`,
    `2 Cy guest 2 ${total}`,
  ]);
  assert.match(await winner(), /Bea$/);
  assert.equal(await button(page, 'Earlier').isDisabled(), true);

  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  for (const name of ['Menu', 'Settings']) await press(page.locator('#game'), name);
  await page.getByRole('radio', { name: 'Dark' }).press('Space');
  await page.locator('golf-leaderboard .frame[data-theme=dark][data-player-theme]').waitFor();
  for (const theme of ['dark', 'light']) {
    await page.evaluate((value) => (document.querySelector('#game').theme = value), theme);
    const { violations } = await page.evaluate(() => window.axe.run('golf-leaderboard'));
    assert.deepEqual(violations, []);
  }
});

test('a row opens a replay once the day is finished, and leaves the game alone', async (t) => {
  const host = await clubSite(t, site, PAGE);
  await host.club.post('Ann', BEST);
  const { game, page } = await host.visit('', TALL);
  await says(page, 'Finish this day’s hole to watch');
  const row = boardIn(page).getByRole('button', { name: 'Ann' });
  assert.equal(await row.count(), 0);
  await finishHole(game);
  await row.waitFor();
  const before = [await stateOf(game), await heard(page, 'screen-change')];
  await row.click();
  const viewer = page
    .getByRole('dialog', { name: /^Ann.*Mar 4 · Strokes -3/ })
    .locator('golf-solitaire');
  await viewer.locator('[part=column]').first().waitFor();
  assert.deepEqual(await viewer.evaluate(({ replay, state }) => [replay, state]), [
    BEST.replay,
    null,
  ]);
  await page.getByRole('dialog').locator('form').getByRole('button', { name: 'Close' }).click();
  await viewer.waitFor({ state: 'detached' });
  assert.equal(await row.and(page.locator(':focus')).count(), 1);
  assert.deepEqual([await stateOf(game), await heard(page, 'screen-change')], before);
});

test('it takes the game’s language and look, and works with storage full', async (t) => {
  const markup = dailyTag('mode="daily" style="--golf-surface:navy"') + BOARD;
  const host = await clubSite(t, site, markup);
  await host.club.post('Ann', BEST);
  const { game, page } = await host.visit('', TALL);
  await fillStorage(game);
  await finishHole(game);
  await postAs(game, 'ANN');
  await says(page, 'Another player has that name');
  await game.evaluate((element) => (element.lang = 'ar'));
  await page.addScriptTag({ url: '/club/locales/ar.js' });
  await says(page, TRANSLATIONS.ar['club.nameTaken']);
  await game.evaluate(({ constructor }) => constructor.addMessages('ar', { 'club.week': '٧' }));
  await button(page, '٧').waitFor();
  const look = await boardIn(page)
    .locator('[part=board]')
    .evaluate((sheet) => {
      const { direction, backgroundColor } = getComputedStyle(sheet);
      return [direction, backgroundColor];
    });
  assert.deepEqual(look, ['rtl', 'rgb(0, 0, 128)']);
  await game.evaluate((element) => (element.lang = 'en'));
  await postAs(game, 'Ann B');
  await says(page, 'You are in place 2 of 2');
});

test('out of view it asks once and stores nothing, and in view it keeps up', async (t) => {
  const host = await clubSite(t, site, LONG_PAGE);
  const { page } = await host.visit();
  await until(() => host.requests.length);
  await page.clock.runFor(61_000);
  assert.deepEqual(
    host.requests.map(({ url }) => url),
    ['/club/scores?about=today'],
  );
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await boardIn(page).scrollIntoViewIfNeeded();
  await says(page, 'No scores yet.');
  await host.club.post('Ann', BEST);
  await page.clock.fastForward(30_000);
  await says(page, 'Ann');
  await setVisible(page, false);
  await page.clock.runFor(61_000);
  assert.equal(host.requests.length, 3);
});

test('it shares the game with a site’s own extras, and takes a numeric profile', async (t) => {
  const { game, page } = await (await clubSite(t, site, PAGE)).visit('', TALL);
  await game.evaluate((element) => {
    element.profile = 42;
    element.setExtras({ footnote: 'Ours', resultButton: { label: 'Subscribe', press() {} } });
    return element.updateComplete;
  });
  await footnote(game, 'Leaderboard: no undo');
  await finishHole(game);
  await button(game, 'Post score').waitFor();
  await button(game, 'Subscribe').waitFor();
  // A framework may own the game's markup.
  assert.equal(await game.evaluate((element) => element.childNodes.length), 0);

  await boardIn(page).evaluate((element) => (element.for = 'gaem'));
  await until(async () => (await heard(page, 'golf-error')).length);
  assert.match((await heard(page, 'golf-error'))[0].message, /Invalid for "gaem"/);
  assert.deepEqual(await game.locator('.footnote').allInnerTexts(), ['Ours']);
  assert.equal(await button(game, 'Post score').count(), 0);
});

test('it keeps the query of its src, and asks for a fresh token once', async (t) => {
  const host = await clubSite(
    t,
    site,
    `${dailyTag('')}<golf-leaderboard src="/club/scores?route=/a/b"></golf-leaderboard>
    <script>
      let token = 'old';
      document.querySelector('golf-leaderboard').headers = async (isStale) => ({ token: isStale ? (token = 'new') : token });
    </script>`,
  );
  host.trouble = ({ headers }, response) =>
    headers.token !== 'new' && response.writeHead(403).end();
  const { page } = await host.visit('', TALL);
  await says(page, 'No scores yet.');
  assert.deepEqual(
    host.requests.map(({ headers }) => headers.token),
    ['old', 'new', 'new'],
  );
  const query = new URL(host.requests[2].url, host.origin).searchParams;
  assert.deepEqual([query.get('route'), query.get('date')], ['/a/b', TODAY]);
});

test('a board below the screen has its rows before the reader comes to it', async (t) => {
  const host = await clubSite(t, site, `${dailyTag()}<p style="height: 400px"></p>${BOARD}`);
  await host.club.post('Alba', finish());
  const { page } = await host.visit('', { viewport: { width: 390, height: 844 } });
  await boardIn(page).locator('[part~=row]').waitFor();
  assert.ok((await boardIn(page).boundingBox()).y > 844);
});

test('a board keeps to the height that its page sets, and its rows scroll', async (t) => {
  const host = await clubSite(t, site, dailyTag() + BOARD);
  for (const name of ['Alba', 'Bea', 'Cal', 'Dov']) await host.club.post(name, finish());
  const { page } = await host.visit('', { viewport: { width: 390, height: 844 } });
  const [board, last] = [boardIn(page), boardIn(page).locator('[part~=row]').nth(3)];
  await last.waitFor();
  const footOf = (locator) => locator.evaluate((node) => node.getBoundingClientRect().bottom);
  for (const style of ['height: 300px', 'max-height: 300px', 'height: 700px']) {
    await board.evaluate((node, css) => (node.style.cssText = css), style);
    await last.scrollIntoViewIfNeeded();
    assert.equal(await footOf(board.locator('.sheet')), await footOf(board), style);
    assert.ok((await footOf(last)) <= (await footOf(board)), style);
  }
});
