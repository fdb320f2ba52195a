import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { clickMove, finishHole, heard, NO_RELEASE, openGame } from '../support/site.js';
import {
  FIRST_RELEASE,
  LAST_RELEASE,
  press,
  recordsOf,
  reload,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();

/** Waits for a tab to hear of the others. `isSo` runs in the page, and is given the element. */
const until = async (game, isSo) => game.page().waitForFunction(isSo, await game.elementHandle());

test('three tabs that make their last move at one moment have every hole recorded', async () => {
  const player = await site.player();
  const url = site.pageWith('<golf-solitaire></golf-solitaire>');
  const tabs = await Promise.all([0, 1, 2].map(() => openGame(player, url)));
  let balance = 0;
  for (let round = 0; round < 4; round++) {
    const prepare = async (element, seed) => {
      const { deal, solve } = await import('/dist/engine.js');
      await element.newGame({ seed, scoring: 'casino' });
      const { moves } = solve(deal(seed), 'standard');
      for (const move of moves.slice(0, -1)) element.move(move);
      window.lastMove = moves.at(-1);
    };
    await Promise.all(tabs.map((game, index) => game.evaluate(prepare, 1 + round * 3 + index)));
    // Spinning keeps each tab from hearing of the others until it has written.
    const finish = (element, at) => {
      while (Date.now() < at);
      element.move(window.lastMove);
      return element.state.results[0].score;
    };
    const at = Date.now() + 200;
    for (const score of await Promise.all(tabs.map((game) => game.evaluate(finish, at))))
      balance += score;
  }
  for (const game of [...tabs, await openGame(player, url)]) {
    await until(game, (element) => element.records.holes === 12);
    assert.equal((await recordsOf(game)).balance, balance);
  }
});

test('a window follows another’s casino round, pays once, and stays in its menu', async () => {
  const player = await site.player();
  const url = site.pageWith(
    '<golf-solitaire mode="round" seed="1" scoring="casino"></golf-solitaire>',
  );
  const [a, b] = [await openGame(player, url), await openGame(player, url)];
  await finishHole(a);
  const { score } = await stateOf(a);
  await a.evaluate(async (element) => {
    await element.nextHole();
    for (let flips = 0; flips < 3; flips++) element.move('flip');
  });
  await until(b, ({ state }) => state.hole === 2 && state.stockLeft === 13);
  await clickMove(b, 'flip');
  await until(a, ({ state }) => state.stockLeft === 12);
  for (const game of [a, b]) assert.equal((await stateOf(game)).balance, score - 52);

  await press(b, 'Menu');
  await press(b, 'Settings');
  await finishHole(a);
  await a.evaluate((element) => element.nextHole());
  await until(b, ({ state }) => state.hole === 3);
  assert.deepEqual((await heard(b.page(), 'screen-change')).at(-1), { screen: 'settings' });
  assert.deepEqual(await heard(b.page(), 'hole-complete'), []);
});

const withRelease = { skip: NO_RELEASE };

async function oldAndNew(attributes, release = FIRST_RELEASE, query = '') {
  const player = await site.player();
  const tag = `<golf-solitaire ${attributes}></golf-solitaire>`;
  const path = '/upgraded.html';
  const open = (head) => openGame(player, site.pageWith(tag, { path, head }) + query);
  return { old: await open(site.releasedScript(release)), openNew: () => open() };
}

const formerKeys = (game) =>
  game.evaluate(() =>
    ['settings', 'games', 'records'].map((key) => localStorage[`golf-solitaire:${key}`]),
  );

test(
  'a tab with the released script plays on beside a new one, and each hole counts once',
  withRelease,
  async () => {
    const { old, openNew } = await oldAndNew('mode="single" scoring="casino"');
    let balance = 0;
    async function playDeal(game, seed) {
      await game.evaluate((element, options) => element.newGame(options), { seed });
      await finishHole(game);
      balance += (await stateOf(game)).score;
    }
    await playDeal(old, 1);
    const game = await openNew();
    const before = await formerKeys(old);
    await playDeal(game, 2);
    assert.deepEqual(await formerKeys(game), before);
    await playDeal(old, 3);
    await until(game, ({ records }) => records.holes === 3);
    await playDeal(game, 4);
    await playDeal(old, 5);
    await until(game, ({ records }) => records.holes === 5);
    await reload(game);
    const records = await recordsOf(game);
    assert.deepEqual([records.holes, records.balance], [5, balance]);
    assert.equal(JSON.parse((await formerKeys(old))[2]).tallies[0].holes, 3);
    for (const tab of [old, game]) assert.deepEqual(await heard(tab.page(), 'golf-error'), []);
  },
);

for (const [attributes, first] of [
  ['mode="round" seed="1"', 'old'],
  ['mode="daily"', 'new'],
  ['seed="2" disable="retry"', 'new'],
]) {
  test(
    `${attributes}, begun with the released script, counts once if both finish it, the ${first} first`,
    withRelease,
    async () => {
      const { old, openNew } = await oldAndNew(`${attributes} scoring="casino"`);
      await old.evaluate((element) => element.move('flip'));
      const game = await openNew();
      const { stockLeft, balance } = await stateOf(game);
      assert.deepEqual([stockLeft, balance], [15, -52]);
      if (first === 'new') await finishHole(game);
      await finishHole(old);
      await until(
        game,
        ({ state }) => state.over && /"holes":1/.test(localStorage['golf-solitaire:records']),
      );
      await reload(game);
      const [state, records] = [await stateOf(game), await recordsOf(game)];
      assert.deepEqual([state.over, state.attempt], [true, 1]);
      assert.deepEqual([records.holes, records.balance], [1, (await stateOf(old)).balance]);
    },
  );
}

test(
  'a tab with the second release loses no play, and keeps what it does not know',
  withRelease,
  async () => {
    const round = 'mode="round" seed="1"';
    const { old, openNew } = await oldAndNew(round, LAST_RELEASE, '?name=golf');
    await finishHole(old);
    const game = await openNew();
    assert.equal((await stateOf(game)).results.length, 1);
    await press(game, 'Menu');
    await press(game, /^Discard: /);
    await press(game, /^Discard$/);
    const later = JSON.parse(await game.evaluate((element) => element.exportData()));
    later.settings.push({ at: 1, name: 'playerName', value: 'Zoë' });
    later.settings.push({ at: 1, name: 'rival/cards/who', value: 'x'.repeat(400) });
    await game.evaluate((element, text) => element.importData(text), JSON.stringify(later));
    await until(old, () => JSON.stringify(localStorage).includes('rival/'));

    // An import makes that release write all of storage again.
    const former = await readFile(new URL('../data/format-1/export.json', import.meta.url), 'utf8');
    const exported = await old.evaluate(
      async (element, texts) => {
        for (const text of texts) await element.importData(text);
        await element.newGame({ mode: 'single' });
        window.playGreedily(element);
        return element.exportData();
      },
      [JSON.stringify(later), former],
    );
    await until(game, ({ records }) => records.holes === 5);
    await reload(game);
    assert.deepEqual(JSON.parse(exported).settings, later.settings);
    assert.equal(await game.evaluate((element) => element.exportData()), exported);
    assert.equal((await stateOf(game)).results.length, 0);
    for (const tab of [old, game]) assert.deepEqual(await heard(tab.page(), 'golf-error'), []);
  },
);
