import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'vitest';
import { finish, startClub, TODAY } from '../support/club.js';
import { CASES } from '../support/club-cases.js';
import { fillStorage, finishHole, heard, openGame, playShortHole } from '../support/site.js';
import { press, reload, setVisible, stateOf, useSite } from '../support/site.js';
import { clubSite, dailyTag, until } from '../support/club-site.js';

const site = useSite();
const BOARD = '<golf-leaderboard for="game" src="/club"></golf-leaderboard>';
const PAGE = dailyTag() + BOARD;
const TALL = { viewport: { width: 390, height: 1400 } };
const [BEST, POOR] = [finish(), finish({ flips: 15 })];

const boardIn = (page) => page.locator('golf-leaderboard');
const says = (page, text) => boardIn(page).getByText(text).waitFor();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const rowsOf = async (page) =>
  (await boardIn(page).locator('[part~=row]').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );
const posts = ({ requests }) => requests.filter(({ method }) => method === 'POST');

async function postAs(page, name) {
  await boardIn(page).getByLabel('Your name').fill(name);
  await button(page, 'Post score').click();
}

test('on the server’s own page, a score takes a name once, and then one press', async (t) => {
  const club = await startClub(t, { userHeader: undefined });
  await club.post('Ann', BEST);
  const player = await site.player({ viewport: { width: 320, height: 568 } });
  await player.clock.install({ time: CASES.now });
  const game = await openGame(player, club.origin);
  const page = game.page();
  const { strokes } = await playShortHole(game);
  await reload(game);
  await button(page, 'Post to the leaderboard').click();
  await page.locator('input:focus').waitFor();
  await page.keyboard.type('<b>&amp;</b>\n');
  await says(page, 'You are on the board, in place 2.');
  await boardIn(page).locator('[part~=own-row]').waitFor();
  assert.deepEqual(await rowsOf(page), [`1 Ann ${BEST.strokes}`, `2 <b>&amp;</b> you ${strokes}`]);
  assert.equal(await page.locator('[part=notice]:focus').count(), 1);

  await club.setClock('2027-03-05T12:00:00Z');
  await player.clock.setSystemTime('2027-03-05T12:00:00Z');
  await reload(game);
  await finishHole(game);
  await button(page, 'Post to the leaderboard as <b>&amp;</b>').click();
  await button(page, 'You are on the board, in place 1.').waitFor();
  assert.deepEqual(await club.names(), ['<b>&amp;</b>']);
});

test('it shows the own row far down, earlier days and the week, and passes axe', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { club } = host;
  for (let n = 1; n <= 12; n++) await club.post(`${'W'.repeat(22)}${n}`, BEST);
  await club.post('Ann', POOR, { as: 'ann' });
  const yesterday = finish({ date: '2027-03-03' });
  await club.post('Ann', yesterday, { as: 'ann' });
  const { page } = await host.visit('ann', { viewport: { width: 320, height: 1400 } });
  await says(page, 'You are on the board, in place 13.');
  assert.deepEqual((await rowsOf(page)).slice(10), [`13 Ann you ${POOR.strokes}`]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  for (const theme of ['dark', 'light']) {
    await page.evaluate((value) => (document.querySelector('#game').theme = value), theme);
    const { violations } = await page.evaluate(() => window.axe.run('golf-leaderboard'));
    assert.deepEqual(violations, []);
  }
  await button(page, 'Show all 13').click();
  await until(async () => (await rowsOf(page)).length === 13);

  await button(page, 'Earlier').click();
  await says(page, /No.\s8 · Wed, Mar 3/);
  assert.deepEqual(await rowsOf(page), [`1 Ann you ${yesterday.strokes}`]);
  await button(page, 'Week').click();
  await says(page, 'Your best 5 days of 7 count.');
  await until(
    async () => (await rowsOf(page))[0] === `1 Ann you 2 ${POOR.strokes + yesterday.strokes}`,
  );
  await button(page, 'Earlier').click();
  await says(page, 'No scores yet.');
  assert.equal(await button(page, 'Earlier').isDisabled(), true);
});

test('with the board out of sight, the table says whether the hole counts', async (t) => {
  const host = await clubSite(t, site, `${dailyTag()}<p style="height: 200vh"></p>${BOARD}`);
  const { game, page, player } = await host.visit('', { viewport: { width: 320, height: 568 } });
  const footnote = (game, hasText) => game.locator('.footnote', { hasText }).waitFor();
  const tableBox = () => game.locator('.board').boundingBox();
  await footnote(game, 'Leaderboard: no undo, hint or caddie');
  const before = await tableBox();
  await game.evaluate((element) => element.move('flip') && element.undo());
  await footnote(game, 'does not count');
  assert.deepEqual(await tableBox(), before);

  const old = await host.open(player, '/?golf-mode=daily&golf-seed=2027-02-26');
  await footnote(old.game, 'has closed');
  await old.game.evaluate((element) => element.newGame({ mode: 'single', seed: 2 }));
  await old.game.locator('.footnote').waitFor({ state: 'detached' });
  await boardIn(page).evaluate((board) => board.remove());
  await game.locator('.footnote').waitFor({ state: 'detached' });
  assert.deepEqual(host.requests, []);
});

test('it adds no child to the game, whose markup a framework may own', async (t) => {
  const { game, page } = await (await clubSite(t, site, PAGE)).visit('', TALL);
  await finishHole(game);
  await button(page, 'Post to the leaderboard').waitFor();
  assert.equal(await game.evaluate((element) => element.childNodes.length), 0);
});

test('a reader who posted from another device is told that the first score stands', async (t) => {
  const host = await clubSite(t, site, `${dailyTag()}<p style="height: 200vh"></p>${BOARD}`);
  await host.club.post('Ann', BEST, { as: 'ann' });
  const { game, page } = await host.visit('ann');
  await playShortHole(game);
  await button(page, 'Post to the leaderboard').click();
  await button(page, 'You already have a score for that day, and the first stands.').waitFor();
  await game.locator('.footnote', { hasText: 'does not count' }).waitFor();
});

test('on a board for accounts, the table tells a guest to sign in', async (t) => {
  const { game } = await (await clubSite(t, site, PAGE, { noGuests: true })).visit('', TALL);
  await game.locator('.footnote', { hasText: 'sign in to post' }).waitFor();
});

test('it says what will not count, and offers none of it', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page, player } = await host.visit('', TALL);
  await says(page, 'counts, if you use no undo, hint or caddie');
  await game.evaluate((element) => element.move('flip') && element.undo());
  await says(page, 'You used an undo, a hint or the caddie');
  await finishHole(game);
  await button(
    page,
    'You used an undo, a hint or the caddie, so this hole does not count.',
  ).waitFor();
  await press(game, 'Try again');
  await finishHole(game);

  const old = await host.open(player, '/?golf-mode=daily&golf-seed=2027-02-26');
  await says(old.page, 'The board for Fri, Feb 26 has closed');
  await says(old.page, /No.\s3 · Fri, Feb 26/);
  await finishHole(old.game);
  await old.game.locator('[part=result]').waitFor();
  for (const each of [page, old.page]) {
    assert.equal(await each.getByRole('button', { name: /^Post/ }).count(), 0);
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

test('a score waits through a hang and a reload, and is entered once', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page } = await host.visit('', TALL);
  host.trouble = async ({ method }, _, forward) => method === 'POST' && !!(await forward());
  await host.club.post('Ann', BEST);
  await finishHole(game);
  // A load that ended after the time-out would send the score again at once.
  await boardIn(page).getByRole('button', { name: 'Ann' }).waitFor();
  await postAs(page, 'Cy');
  await boardIn(page).getByLabel('Your name').press('Enter');
  await until(async () => (await host.club.names()).includes('Cy'));
  await page.clock.runFor(16_000);
  await says(page, 'The board did not answer.');
  assert.equal(posts(host).length, 1);
  assert.deepEqual(
    (await heard(page, 'golf-error')).map(({ code }) => code),
    ['network'],
  );

  host.trouble = undefined;
  await reload(game);
  await until(() => posts(host).length === 2);
  await says(page, 'You are on the board, in place 2.');
  assert.deepEqual(await host.club.names(), ['Ann', 'Cy']);
});

test('a score that was posted for one account never goes in under the next', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page, player } = await host.visit('ann', TALL);
  await says(page, 'No scores yet.');
  await finishHole(game);
  await host.signIn(player, 'bob');
  await postAs(page, 'Ann');
  await says(page, 'who is signed in has changed');
  assert.deepEqual(await host.club.names(), []);
  await host.signIn(player, 'ann');
  await reload(game);
  await says(page, 'You are on the board');
  assert.equal((await host.club.ask('/scores', { as: 'ann' })).own.name, 'Ann');

  await host.signIn(player, 'bob');
  await reload(game);
  await says(page, 'posted this hole as another player');
  await host.signIn(player, 'ann');
  const emptied = await startClub(t);
  host.club.origin = emptied.origin;
  await reload(game);
  await says(page, 'The site has removed your score');
});

test('it words a refusal in the game’s language, and works with storage full', async (t) => {
  const host = await clubSite(
    t,
    site,
    dailyTag('mode="daily" style="--golf-surface:navy"') + BOARD,
  );
  await host.club.post('Ann', BEST);
  const { game, page } = await host.visit('', TALL);
  await fillStorage(game);
  await finishHole(game);
  await postAs(page, 'ANN');
  await says(page, 'That name is already on that day’s board.');
  await game.evaluate((element) => (element.lang = 'ar'));
  await says(page, 'اختر اسمًا آخر');
  const look = await boardIn(page)
    .locator('[part=board]')
    .evaluate((sheet) => {
      const { direction, backgroundColor } = getComputedStyle(sheet);
      return [direction, backgroundColor];
    });
  assert.deepEqual(look, ['rtl', 'rgb(0, 0, 128)']);
  await game.evaluate((element) => (element.lang = 'en'));
  await postAs(page, 'Ann B');
  await says(page, 'You are on the board');
});

test('it asks nothing while out of view, and keeps up while in view', async (t) => {
  const host = await clubSite(t, site, `${dailyTag()}<div style="height:2000px"></div>${BOARD}`);
  const { game, page } = await host.visit();
  await finishHole(game);
  await button(page, 'Post to the leaderboard').waitFor();
  await page.clock.runFor(61_000);
  assert.deepEqual(host.requests, []);
  await boardIn(page).scrollIntoViewIfNeeded();
  await says(page, 'No scores yet.');
  await host.club.post('Ann', BEST);
  await page.clock.fastForward(30_000);
  await says(page, 'Ann');
  await setVisible(page, false);
  await page.clock.runFor(61_000);
  assert.equal(host.requests.length, 2);
});

test('it keeps the query of its src, and asks for a fresh token once', async (t) => {
  const host = await clubSite(
    t,
    site,
    `${dailyTag('')}<golf-leaderboard src="/club/scores?route=/a/b"></golf-leaderboard>
    <script>
      document.querySelector('golf-leaderboard').headers = async (isStale) => ({ token: isStale ? 'new' : 'old' });
    </script>`,
  );
  host.trouble = ({ headers }, response) =>
    headers.token !== 'new' && response.writeHead(403).end();
  const { page } = await host.visit('', TALL);
  await says(page, 'No scores yet.');
  assert.deepEqual(
    host.requests.map(({ headers }) => headers.token),
    ['old', 'new'],
  );
  const query = new URL(host.requests[1].url, host.origin).searchParams;
  assert.deepEqual([query.get('route'), query.get('date')], ['/a/b', TODAY]);
});

test('a score that the released page left waiting goes in, and a bad `for` is named', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const stored = JSON.stringify([{ date: TODAY, ...POOR, name: 'Old hand' }]);
  const prepare = (player) =>
    player.addInitScript((text) => (localStorage['golf-leaderboard:Harbour Golf'] = text), stored);
  const { page } = await host.visit('', { ...TALL, prepare });
  await says(page, 'Old hand');
  await boardIn(page).evaluate((element) => (element.for = 'gaem'));
  await until(async () => (await heard(page, 'golf-error')).length);
  assert.match((await heard(page, 'golf-error'))[0].message, /Invalid for "gaem"/);
});

test('a guest’s hole that an account has posted is not offered to the guest again', async (t) => {
  const host = await clubSite(t, site, `${PAGE}<golf-sync src="/club/progress"></golf-sync>`);
  const { game, page, player } = await host.visit('', TALL);
  await finishHole(game);
  await button(page, 'Post score').waitFor();
  await host.signIn(player, 'ann');
  await reload(game);
  await page.getByText('including today’s hole').waitFor();
  await button(page, 'Add them').click();
  await postAs(page, 'Ann');
  await says(page, 'You are on the board');
  await host.signIn(player);
  await reload(game);
  await says(page, 'Your score was posted.');
  assert.equal(await button(page, 'Post score').count(), 0);
});
