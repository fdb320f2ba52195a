// A score's way from the game's result to the board.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import { clubSite, dailyTag, until } from '../support/club-site.js';
import { dataFolder, finish, TODAY } from '../support/club.js';
import {
  BOARD,
  boardIn,
  button,
  footnote,
  LONG_PAGE,
  moveTo,
  PAGE,
} from '../support/leaderboard.js';
import { postAs, posts, rowsOf, says, TALL } from '../support/leaderboard.js';
import { click, finishHole, heard, playShortHole, press } from '../support/site.js';
import { reload, stateOf, useSite } from '../support/site.js';
import { showing } from '../support/sync.js';

const site = useSite();
const BEST = finish();
const PHONE = { viewport: { width: 320, height: 568 } };

const mainButton = (game, hasText) => game.locator('[part=result] .primary', { hasText });
const resultSays = (game, text) => game.locator('[part=result]').getByText(text).waitFor();

test('a name is asked for once, Post is the main button, and the result shows the place', async (t) => {
  const host = await clubSite(t, site, PAGE);
  await host.club.post('Ann', BEST);
  const { game, page, player } = await host.visit('', TALL);
  const { strokes } = await playShortHole(game);
  await mainButton(game, 'Post score').waitFor();
  await says(page, `Your score: ${strokes}`);
  assert.equal(await page.getByRole('textbox').count(), 1);
  await mainButton(game, 'Post score').click();
  await page.locator('input:focus').waitFor();
  assert.deepEqual(posts(host), []);
  await page.keyboard.type('<b>&amp;</b>\n');
  await resultSays(game, 'You are in place 2 of 2 on today’s leaderboard.');
  await mainButton(game, 'Share').waitFor();
  assert.deepEqual(await rowsOf(page), [
    `1 Ann guest ${BEST.strokes}`,
    `2 <b>&amp;</b> you ${strokes}`,
  ]);

  await moveTo('2027-03-05', host, player);
  await reload(game);
  await finishHole(game);
  await resultSays(game, 'Post it to the leaderboard as <b>&amp;</b>.');
  assert.equal(await page.getByRole('textbox').count(), 0);
  await button(boardIn(page), 'Post as <b>&amp;</b>').click();
  await resultSays(game, 'You are in place 1 of 1');
  assert.equal(await page.locator('[part=notice]:focus').count(), 1);
});

test('on a small phone, the field leaves a refusal in sight, and Post moves no other button', async (t) => {
  const host = await clubSite(t, site, dailyTag('mode="daily" disable="review"') + BOARD);
  await host.club.post('Ann', BEST);
  const { game } = await host.visit('', PHONE);
  await footnote(game, 'Leaderboard');
  await finishHole(game);
  await postAs(game, 'Ann');
  await resultSays(game, 'Another player has that name');
  await game.locator('[part=result] .scroll').evaluate((node) => node.scroll({ top: 0 }));
  const [note, field] = await Promise.all(
    ['.extra', '.signature'].map((selector) => game.locator(selector).boundingBox()),
  );
  assert.ok(note.y + note.height <= field.y);

  const names = ['Share', 'New deal', 'Picture', 'More'];
  const boxes = () => Promise.all(names.map((name) => button(game, name).boundingBox()));
  const before = await boxes();
  await postAs(game, 'Bea');
  await resultSays(game, 'You are in place');
  for (const [at, { x, y, width, height }] of (await boxes()).entries()) {
    const was = before[at];
    const [across, down] = [was.x + was.width / 2 - x, was.y + was.height / 2 - y];
    assert.ok(across > 0 && across < width && down > 0 && down < height, names[at]);
  }
});

test('on a tall phone, the bottom row of buttons stays exactly where it was after Post', async (t) => {
  const host = await clubSite(t, site, dailyTag() + BOARD);
  const { game } = await host.visit('', { viewport: { width: 390, height: 844 } });
  await footnote(game, 'Leaderboard');
  await finishHole(game);
  await button(game, 'More').hover();
  const before = await button(game, 'More').boundingBox();
  await postAs(game, 'Bea');
  await resultSays(game, 'You are in place');
  assert.deepEqual(await button(game, 'More').boundingBox(), before);
});

test('the game asks before the first help, and then says that the hole does not count', async (t) => {
  const host = await clubSite(t, site, LONG_PAGE);
  const { game, page, player } = await host.visit('', PHONE);
  const question = game.getByRole('alertdialog', { name: /will not count for the leaderboard/ });
  const helpUsed = async () => (({ undos, hints }) => undos + hints)(await stateOf(game));
  await footnote(game, 'Leaderboard: no undo, hint or caddie');
  await game.locator('[part=stock]').click();
  const before = await game.locator('.board').boundingBox();
  for (const name of ['Restart', 'Undo', 'Hint', 'Caddie']) {
    await click(game.getByRole('button', { name }));
    await question.waitFor();
    await page.keyboard.press('Escape');
    await question.waitFor({ state: 'detached' });
  }
  await page.keyboard.press('z');
  await click(button(question, 'Keep playing'));
  assert.equal(await helpUsed(), 0);

  await page.keyboard.press('z');
  await click(button(question, 'Undo'));
  await footnote(game, 'does not count');
  assert.deepEqual(await game.locator('.board').boundingBox(), before);
  await page.keyboard.press('h');
  await until(async () => (await helpUsed()) === 2);
  await finishHole(game);
  await resultSays(game, 'You used an undo, a hint or the caddie');
  await press(game, 'Try again');
  await finishHole(game);

  const old = await host.open(player, '/?golf-mode=daily&golf-seed=2027-02-26');
  await footnote(old.game, 'has closed');
  await finishHole(old.game);
  await resultSays(old.game, 'The leaderboard for Fri, Feb 26 has closed');
  for (const each of [page, old.page]) {
    assert.equal(await each.getByRole('button', { name: /^Post/ }).count(), 0);
  }
  await old.game.evaluate((element) => element.newGame({ mode: 'single', seed: 2 }));
  await old.game.locator('.footnote').waitFor({ state: 'detached' });
});

test('the result names the score that counts whenever it shows another', async (t) => {
  const host = await clubSite(t, site, LONG_PAGE);
  const [phone, laptop] = [await host.visit('ann'), await host.visit('ann')];
  await finishHole(phone.game);
  const first = (await stateOf(phone.game)).strokes;
  const other = (await playShortHole(laptop.game)).strokes;
  assert.notEqual(first, other);

  await press(phone.game, 'Try again');
  await playShortHole(phone.game);
  await mainButton(phone.game, `Post your first score: ${first}`).waitFor();
  await postAs(phone.game, 'Ann');
  const stands = `The score that you posted earlier stands: ${first}. You are in place 1`;
  await resultSays(phone.game, stands);

  await postAs(laptop.game, 'Ann');
  await resultSays(laptop.game, stands);
  await footnote(laptop.game, 'does not count');
});

test('what waits is sent on any visit, once, and a refusal names its day', async (t) => {
  const host = await clubSite(t, site, LONG_PAGE);
  const { game, page, player } = await host.visit('', PHONE);
  const refuse = (status, code) => (request, response) =>
    request.method === 'POST' && response.writeHead(status).end(JSON.stringify({ code }));

  // The answer is lost, and the score is sent again with the board out of sight.
  host.trouble = async ({ method }, _, forward) => method === 'POST' && !!(await forward());
  await finishHole(game);
  await postAs(game, 'Cy');
  await until(async () => (await host.club.names()).includes('Cy'));
  await page.clock.runFor(16_000);
  await resultSays(game, 'The leaderboard did not answer. Your score for Thu, Mar 4 is kept');
  assert.deepEqual(
    (await heard(page, 'golf-error')).map(({ code }) => code),
    ['network'],
  );
  host.trouble = undefined;
  await page.clock.runFor(10_000);
  await resultSays(game, 'You are in place 1 of 1');
  assert.equal(posts(host).length, 2);

  const playAndFail = async (date) => {
    await moveTo(date, host, player);
    host.trouble = refuse(403, 'full');
    await reload(game);
    await finishHole(game);
    await resultSays(game, 'as Cy.');
    await mainButton(game, 'Post score').click();
    await resultSays(game, /board is full. Your score for .* will be sent again/);
  };
  await playAndFail('2027-03-05');
  await playAndFail('2027-03-06');
  host.trouble = undefined;
  await moveTo('2027-03-07', host, player);
  await reload(game);
  await until(async () => (await host.club.names('2027-03-06')).includes('Cy'));
  await says(page, 'Your score for Fri, Mar 5 was not posted.');
});

test('a score that was posted for one account never goes in under the next', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page, player } = await host.visit('ann', TALL);
  await says(page, 'No scores yet.');
  await finishHole(game);
  await says(page, 'Your score:');
  await host.signIn(player, 'bob');
  await postAs(game, 'Ann');
  await says(page, 'is another player’s');
  assert.deepEqual(await host.club.names(), []);
  await host.signIn(player, 'ann');
  await reload(game);
  await says(page, 'You are in place 1');
  assert.equal((await host.club.ask('/scores', { as: 'ann' })).own.name, 'Ann');
  await host.signIn(player, 'bob');
  await reload(game);
  await says(page, 'posted this hole as another player');
});

test('a guest who may not post, or even read, gets the link to sign in and no Post', async (t) => {
  const markup = `${dailyTag()}<golf-leaderboard src="/club"><a slot="sign-in" href="/in">Log in</a></golf-leaderboard>`;
  const host = await clubSite(t, site, markup, { noGuests: true });
  const { game, page } = await host.visit('', TALL);
  await footnote(game, 'sign in to post');
  await finishHole(game);
  const closed = (_, response) => response.writeHead(401).end('{"code":"rest_not_logged_in"}');
  for (const [trouble, note] of [
    [undefined, 'No scores yet.'],
    [closed, 'Sign in to see the scores.'],
  ]) {
    host.trouble = trouble;
    await reload(game);
    await says(page, note);
    await resultSays(game, 'Sign in to post a score.');
    await page.getByRole('link', { name: 'Log in' }).waitFor();
    assert.equal(await page.getByRole('button', { name: /^Post/ }).count(), 0);
  }
});

test('what version 1 stored opens whole: the guest’s key and name, and both waiting scores', async (t) => {
  const fixture = new URL('../data/club-browser/', import.meta.url);
  const data = dataFolder(t);
  cpSync(new URL('server', fixture), data, { recursive: true });
  const host = await clubSite(t, site, PAGE, { data });
  const stored = JSON.parse(readFileSync(new URL('storage.json', fixture), 'utf8'));
  const prepare = (player) =>
    player.addInitScript((all) => localStorage.length || Object.assign(localStorage, all), stored);
  const { game, page, player } = await host.visit('', { ...TALL, prepare });
  await says(page, 'You are in place 1 of 1');
  await button(page, 'Week').click();
  await until(async () => (await rowsOf(page))[0] === '1 Sam you 2 7');
  await game.evaluate((element) => element.newGame({ seed: '2027-03-02' }));
  await says(page, 'You used an undo, a hint or the caddie');

  await host.signIn(player, 'ann');
  const { reader } = await host.club.ask('/scores', { as: 'ann' });
  await game.evaluate((element, profile) => (element.profile = profile), reader.profile);
  await until(async () => (await host.club.names('2027-03-03')).includes('Ann'));
  assert.deepEqual(await host.club.names(TODAY), ['Sam']);
});

test('two readers at one browser who make the same moves each post their own score', async (t) => {
  const host = await clubSite(t, site, `${PAGE}<golf-sync src="/club/progress"></golf-sync>`);
  const { game, player } = await host.visit('', TALL);
  for (const name of ['ann', 'bob']) {
    await host.signIn(player, name);
    await reload(game);
    await showing(host, game, name);
    await finishHole(game);
    await postAs(game, name);
    await until(async () => (await host.club.names()).includes(name));
  }
});
