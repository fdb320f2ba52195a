// Runs the snippets of docs/stored-data.md from the page's own text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { docSection } from '../support/doc.js';
import {
  finishHole,
  gameIn,
  openGame,
  recordsOf,
  reload,
  setVisible,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();
const snippet = (heading) => docSection('stored-data.md', heading).snippets[0];
const exported = (game) => game.evaluate((element) => element.exportData());

/** The server that the page describes, for one reader. `trouble` may answer in its place. */
function account() {
  const server = { text: '', version: 0, statuses: [], trouble: undefined };
  async function answer(route) {
    const request = route.request();
    if (await server.trouble?.(route, request.method())) return;
    const etag = `"${server.version}"`;
    if (request.method() === 'GET') return route.fulfill({ body: server.text, headers: { etag } });
    const isCurrent = request.headers()['if-match'] === etag;
    if (isCurrent) Object.assign(server, { text: request.postData(), version: server.version + 1 });
    server.statuses.push(isCurrent ? 204 : 412);
    return route.fulfill({ status: server.statuses.at(-1) });
  }
  server.device = async (url) => {
    const player = await site.player();
    await player.route('**/account/golf', answer);
    await player.clock.install();
    return openGame(player, url);
  };
  return server;
}

/** Runs a page's timers on until something is so. */
async function until(game, isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 200, `never so: ${isSo}`);
    await pause(50);
    await game.page().clock.fastForward(15_000);
  }
}

const syncingPage = (attributes) =>
  site.pageWith(
    `<golf-solitaire ${attributes}></golf-solitaire>${snippet('Keeping progress on your server')}`,
  );

for (const disable of ['', 'storage']) {
  test(`a half-played round follows the reader, with disable="${disable}"`, async () => {
    const server = account();
    const url = syncingPage(`mode="round" scoring="casino" disable="${disable}"`);
    const phone = await server.device(url);
    await finishHole(phone);
    await phone.evaluate((element) => element.nextHole().then(() => element.move('flip')));
    await until(phone, () => server.text.includes('"line":"f"'));

    const laptop = await server.device(url);
    await until(laptop, async () => (await stateOf(laptop)).hole === 2);
    const table = async (game) => ({ ...(await stateOf(game)), seconds: 0 });
    assert.deepEqual(await table(laptop), await table(phone));

    await laptop.evaluate((element) => element.move('flip'));
    await until(laptop, () => server.text.includes('"line":"ff"'));
    await setVisible(phone.page(), true);
    await until(phone, async () => (await stateOf(phone)).stockLeft === 14);
    assert.deepEqual(await recordsOf(phone), await recordsOf(laptop));
  });
}

test('failed requests, and a device that saves first, lose nothing', async () => {
  const server = account();
  const url = syncingPage('mode="single"');
  const other = await site.show('<golf-solitaire seed="7"></golf-solitaire>');
  const laptop = other.locator('golf-solitaire');
  await laptop.evaluate((element) => element.updateComplete);
  await finishHole(laptop);
  const laptops = await exported(laptop);

  const phone = await server.device(url);
  await until(phone, () => server.version === 1);
  const troubles = [
    ['GET', (route) => route.abort().then(() => true)],
    ['GET', (route) => route.fulfill({ status: 500, body: 'Oops' }).then(() => true)],
    ['GET', (route) => route.fulfill({ body: '<h1>Please sign in</h1>' }).then(() => true)],
    ['PUT', (route) => route.fulfill({ status: 503 }).then(() => true)],
    ['PUT', () => void Object.assign(server, { text: laptops, version: server.version + 1 })],
  ];
  server.trouble = (route, method) => troubles[0]?.[0] === method && troubles.shift()[1](route);
  await finishHole(phone);
  await until(phone, () => server.statuses.length === 3);
  assert.deepEqual([troubles, server.statuses], [[], [204, 412, 204]]);
  await laptop.evaluate((element, text) => element.importData(text), server.text);
  assert.deepEqual([(await recordsOf(phone)).holes, (await recordsOf(laptop)).holes], [2, 2]);
  const { errors } = phone.page();
  assert.equal(errors.splice(0).filter((text) => !/Failed to load/.test(text)).length, 0);
});

test('storage that is allowed after a hole was finished keeps that hole', async () => {
  const player = await site.player();
  const earlier = await openGame(
    player,
    site.pageWith('<golf-solitaire seed="2"></golf-solitaire>'),
  );
  await finishHole(earlier);
  await earlier.page().close();

  const game = await openGame(player, site.pageWith(snippet('Asking for consent')));
  const stored = () => game.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await finishHole(game);
  assert.deepEqual([await stored(), (await recordsOf(game)).holes], [before, 1]);
  await game.page().getByRole('button', { name: 'Remember my scores' }).click();
  assert.equal((await recordsOf(game)).holes, 2);
  await game.page().close();

  const later = await openGame(
    player,
    site.pageWith('<golf-solitaire mode="daily"></golf-solitaire>'),
  );
  const { holes, streak } = await recordsOf(later);
  assert.deepEqual([holes, streak, (await stateOf(later)).over], [2, 1, true]);
});

test('consent that comes after the page has loaded brings back the round under way', async () => {
  const markup =
    '<golf-solitaire mode="round" scoring="casino" disable="storage"></golf-solitaire>';
  const game = await gameIn(await site.show(markup));
  const consent = () => game.evaluate((element) => element.removeAttribute('disable'));
  await consent();
  await finishHole(game);
  await game.evaluate(async (element) => element.nextHole().then(() => element.move('flip')));
  const { seed, hole, stockLeft, balance } = await stateOf(game);
  await reload(game);
  assert.notEqual((await stateOf(game)).seed, seed);
  await consent();
  const state = await stateOf(game);
  assert.deepEqual(state, { ...state, seed, hole, stockLeft, balance });
});
