// A club's day, in browsers, on a page that a cache serves to everyone as a guest first saw it.
import assert from 'node:assert/strict';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { Club } from '../support/club-protocol/club.js';
import { cardsOn, NOW, TODAY } from '../support/club-protocol/index.js';
import { boardIn, postAs, rowsOf } from '../support/leaderboard.js';
import { clickMove, finishHole, launch, open, setVisible } from '../support/site.js';
import { SETTINGS, useWordPressClub } from '../support/wordpress/club.js';
import { block } from '../support/wordpress/http.js';
import { contextFor, screenshot, signIn } from '../support/wordpress/users.js';

const DAILY = { ...SETTINGS, disable: 'tips' };

let wordpress, browser, address, cached;
useWordPressClub((club) => (wordpress = club));
beforeAll(async () => void (browser = await launch()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser?.close());

async function publish(content) {
  address = (await wordpress.editor.publish(content, wordpress.post.id)).link;
  cached = await wordpress.guest.read(address);
}

/** A new browser, on a site that has a password on /wp-admin/. `prompts` is what asked for it. */
async function device(user, time = NOW) {
  const context = await contextFor(browser, wordpress.site, user);
  await context.clock.setSystemTime(time);
  context.prompts = [];
  await context.route('**/wp-admin/**', (route) => {
    context.prompts.push(route.request().url());
    return route.fulfill({ status: 401 });
  });
  await context.route(address, (route) =>
    route.fulfill({ body: cached, contentType: 'text/html' }),
  );
  return context;
}

const gameIn = (page) => page.locator('golf-solitaire').last();
const until = async (page, isSo, value) =>
  page.waitForFunction(isSo, [await gameIn(page).elementHandle(), value]);
const untilStockHas = (page, cards) =>
  until(page, ([game, left]) => game.state?.stockLeft === left, cards);
const untilSignedIn = (page) => until(page, ([game]) => game.state && game.profile);

const isSave = (response) =>
  response.request().method() === 'POST' && response.url().includes('/progress');

async function flipAndSave(page) {
  const saved = page.waitForResponse((response) => isSave(response) && response.ok());
  await clickMove(gameIn(page), 'flip');
  await saved;
}

async function ownRow(page) {
  await boardIn(page).scrollIntoViewIfNeeded();
  await boardIn(page).locator('[part~=own-row]').waitFor();
  return boardIn(page).locator('[part~=own-row]').innerText();
}

it('a member starts in one browser, and goes on and chooses a name in a second', async () => {
  // The board must find its own game, though another comes first and neither has an id.
  await publish(block({ seed: '1', height: '280' }) + block(DAILY));
  const first = await open(await device('ann'), address);
  await untilSignedIn(first);
  await flipAndSave(first);

  const second = await open(await device('ann'), address);
  await untilStockHas(second, 15);
  await finishHole(gameIn(second));
  await postAs(gameIn(second), 'Annie');
  assert.match(await ownRow(second), /Annie/);
  await screenshot(second, 'board');
  assert.deepEqual([second.errors, second.context().prompts], [[], []]);
  await second.close();

  // A tab left open gives none of her play to the next reader.
  await signIn(first.context(), 'bob');
  const refused = first.waitForResponse((response) => response.status() === 403);
  await clickMove(gameIn(first), 'flip');
  await refused;
  await untilStockHas(first, 16);
});

it('a cached teaser shows a member their own score, and the next reader none of it', async () => {
  await publish(block({ ...DAILY, 'time-zone': '' }));
  const { link } = await wordpress.editor.publish(`[golf_today href="${address}"]`);
  const body = await wordpress.guest.read(link);
  assert.match(body, /<golf-today [^>]*time-zone="UTC"/);
  const context = await device('bob');
  await context.route(link, (route) => route.fulfill({ body, contentType: 'text/html' }));
  const page = await open(context, address);
  await untilSignedIn(page);
  await finishHole(gameIn(page));
  const home = await open(context, link);
  await home.getByRole('link', { name: /strokes? 1-day streak$/ }).waitFor();

  await page.close();
  await signIn(context, 'ann');
  await setVisible(home, true);
  await home.getByRole('link', { name: /Play$/ }).waitFor();
  assert.deepEqual(home.errors, []);
});

it('a member is still signed in after an in-page navigation', async () => {
  await publish(block(DAILY));
  await (await (await Club.open(wordpress)).account('Ann')).enter(15);
  const page = await open(await device('ann'), address);
  await untilSignedIn(page);
  // As swup does: the content is replaced, and no script runs again.
  await page.evaluate(async () => {
    const html = await (await fetch(location.href)).text();
    const next = new DOMParser().parseFromString(html, 'text/html');
    document.querySelector('main').outerHTML = next.querySelector('main').outerHTML;
  });
  assert.match(await ownRow(page), /Ann/);
  await untilSignedIn(page);
  assert.deepEqual(page.errors, []);
});

it('the privacy eraser reaches a member’s browser, which sends nothing back', async () => {
  await publish(block(DAILY));
  const page = await open(await device('ann'), address);
  await untilSignedIn(page);
  await finishHole(gameIn(page));
  const club = await Club.open(wordpress);
  const ann = await club.account('Ann');
  await until(page, ([game]) => game.records.holes === 1);
  await page.goto('about:blank');
  await expect.poll(() => ann.texts(), { timeout: 15_000 }).not.toEqual([]);

  await club.at(`${TODAY}T13:00:00Z`);
  await page.context().clock.setSystemTime(`${TODAY}T13:00:01Z`);
  assert.equal(wordpress.eraseProgress('ann').items_removed, true);
  await page.goto(address);
  await until(page, ([game]) => game.profile && game.records.holes === 0);
  // Whatever a browser has not sent goes as the reader leaves.
  await page.goto('about:blank');
  const elsewhere = await open(await device('ann', `${TODAY}T13:01:00Z`), address);
  await untilSignedIn(elsewhere);
  await flipAndSave(elsewhere);
  await untilStockHas(elsewhere, 15);
  assert.equal(await gameIn(elsewhere).evaluate((game) => game.records.holes), 0);
  assert.equal((await ann.load()).era, 1);
});

it('a guest posts, and gets the name back on a new phone from the organiser', async () => {
  await publish(block(DAILY));
  const page = await open(await device(), address);
  await untilStockHas(page, 16);
  await finishHole(gameIn(page));
  await postAs(gameIn(page), 'Cy');
  assert.match(await ownRow(page), /Cy/);
  assert.deepEqual(page.context().prompts, []);

  const ticket = await wordpress.handBack('Cy');
  const phone = await open(await device(), `${address}#golf-join=${ticket}`);
  assert.match(await ownRow(phone), /Cy/);
  assert.equal((await rowsOf(phone)).length, 1);
});

it('the game keeps today’s cards after a change, and turns with a site at UTC+5:30', async () => {
  const settings = { ...DAILY, 'time-zone': '' };
  wordpress.site.hook(`add_filter('pre_option_gmt_offset', fn () => 5.5, 20);`);
  await publish(block(settings));
  const club = await Club.open(wordpress);
  await club.guest('Di').enter(15);
  await publish(block({ ...settings, difficulty: 'hard' }));
  for (const [time, cards] of [
    [`${TODAY}T18:15:00Z`, cardsOn(TODAY)],
    [`${TODAY}T18:45:00Z`, cardsOn('2027-03-05', { difficulty: 'hard' })],
  ]) {
    await club.at(time);
    const page = await open(await device(undefined, time), address);
    await until(page, ([game, deal]) => game.state?.deal === deal, cards.number);
  }
});

for (const [closed, guests, code] of [
  ['a board for members', 'off', ''],
  [
    'a REST API that is closed to guests',
    'on',
    `add_filter('rest_authentication_errors', fn ($error) =>
      is_user_logged_in() ? $error : new WP_Error('closed', 'No.', ['status' => 403]));`,
  ],
]) {
  it(`${closed} sends a guest to sign in, and back`, async () => {
    await publish(block({ ...DAILY, guests, progress: 'off' }));
    wordpress.site.hook(code);
    const page = await open(await device(), address);
    await untilStockHas(page, 16);
    await finishHole(gameIn(page));
    await boardIn(page).scrollIntoViewIfNeeded();
    const link = boardIn(page).getByRole('link', { name: 'Log in' });
    await link.waitFor();
    await screenshot(page, `sign-in-${guests}`);
    assert.equal(
      await page.locator('.entry-content').getByRole('button', { name: /^Post/ }).count(),
      0,
    );
    await link.click();
    await page.locator('#user_login:focus').fill('ann');
    await page.locator('#user_pass').fill('ann');
    await page.keyboard.press('Enter');
    await page.waitForURL(address);
    await postAs(gameIn(page), 'Annie');
    assert.match(await ownRow(page), /Annie/);
  });
}

it('has caused no PHP error, warning or notice', () => {
  assert.deepEqual(wordpress.site.complaints(), []);
});
