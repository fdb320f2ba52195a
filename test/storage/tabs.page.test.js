import assert from 'node:assert/strict';
import { test } from 'vitest';
import { clickMove, finishHole, heard, openGame, press } from '../support/site.js';
import { recordsOf, stateOf, useSite } from '../support/site.js';

const site = useSite({ review: false });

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
