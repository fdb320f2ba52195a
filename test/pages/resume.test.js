import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '../../dist/engine.js';
import {
  clickMove,
  figure,
  finishHole,
  heard,
  openGame,
  playHole,
  press,
  reload,
  setVisible,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

test('a whole round is played with a reload in the middle', async () => {
  const context = await site.player({
    viewport: { width: 320, height: 568 },
  });
  const game = await openGame(
    context,
    site.pageWith('<golf-solitaire mode="round" seed="club night"></golf-solitaire>'),
  );
  const page = game.page();
  const strokes = [];
  for (let hole = 1; hole <= 9; hole++) {
    await page.waitForFunction(
      (n) => document.querySelector('golf-solitaire').state.hole === n,
      hole,
    );
    if (hole === 5) {
      await clickMove(game, 'flip');
      const before = await stateOf(game);
      await reload(game);
      assert.deepEqual({ ...(await stateOf(game)), seconds: 0 }, { ...before, seconds: 0 });
      await press(game, 'Undo');
      assert.equal((await stateOf(game)).stockLeft, 16);
    }
    strokes.push((await playHole(game)).strokes);
    if (hole < 9) await press(game, 'Next hole');
  }
  const [round, ...others] = await heard(page, 'round-complete');
  const total = strokes.reduce((sum, value) => sum + value);
  assert.deepEqual([round.strokes, round.toPar, others], [total, total - 45, []]);
  assert.deepEqual(
    round.results.map(({ replay }) => verifyReplay(replay).strokes),
    strokes,
  );

  const [card, box] = [
    await game.locator('[part=scorecard]').boundingBox(),
    await game.boundingBox(),
  ];
  assert.ok(card.x >= box.x && card.x + card.width <= box.x + box.width, 'the scorecard fits');

  await reload(game);
  assert.deepEqual(
    [await heard(page, 'round-complete'), await heard(page, 'hole-complete')],
    [[], []],
  );
  await press(game, 'Menu');
  assert.deepEqual(
    [await figure(game, 'Best round'), await figure(game, 'Holes')],
    [`${total}`, '9'],
  );
});

test('save, reload and restart always give the same cards', async () => {
  const game = await openGame(
    await site.player(),
    site.pageWith('<golf-solitaire mode="single"></golf-solitaire>'),
  );
  const cardsThroughStock = async () => {
    const { columns, waste } = await stateOf(game);
    const flips = await game.evaluate((element) =>
      Array.from({ length: 15 }, () => element.move('flip') && element.state.waste),
    );
    return [...columns.flat(), waste, ...flips];
  };
  const first = await cardsThroughStock();
  assert.equal(new Set(first).size, 51);
  for (let again = 0; again < 3; again++) {
    await reload(game);
    await press(game, 'Restart');
    assert.deepEqual(await cardsThroughStock(), first);
  }
});

test('each element keeps its own game, by id or by place, and nothing is written before', async () => {
  const tag = (id = '') => `<golf-solitaire seed="2" ${id}></golf-solitaire>`;
  const markup = tag() + tag('id="a"') + tag() + tag('id="b"');
  const context = await site.player();
  const url = site.pageWith(markup);
  const game = await openGame(context, url);
  const all = game.page().locator('golf-solitaire');
  const stocks = (games) =>
    games.evaluateAll((list) =>
      Promise.all(list.map((el) => el.updateComplete.then(() => el.state.stockLeft))),
    );
  await reload(game);
  assert.deepEqual(await storage(game.page()), {});
  for (const index of [1, 2, 2, 3, 3, 3]) await clickMove(all.nth(index), 'flip');

  site.add(
    await (
      await fetch(url)
    )
      .text()
      .then((html) => html.replace(markup, tag('id="b"') + tag() + tag() + tag('id="a"'))),
    { path: new URL(url).pathname },
  );
  await reload(game);
  assert.deepEqual(await stocks(all), [13, 16, 14, 15]);
  const elsewhere = await openGame(context, site.pageWith(markup));
  assert.deepEqual(await stocks(elsewhere.page().locator('golf-solitaire')), [16, 16, 16, 16]);
});

test('time costs points, but not while hidden, detached or in the menu', async () => {
  const context = await site.player();
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(1000);
  const game = await openGame(
    context,
    site.pageWith('<golf-solitaire seed="2" scoring="points"></golf-solitaire>'),
  );
  const page = game.page();
  await clickMove(game, 2);
  await page.clock.runFor(16_000);
  assert.deepEqual(
    (await heard(page, 'score-change')).map(({ score }) => score),
    [10, 8],
  );
  await game.getByText('0:16').waitFor();

  const handle = await game.elementHandle();
  for (const [leave, comeBack] of [
    [() => setVisible(page, false), () => setVisible(page, true)],
    [
      () => handle.evaluate((el) => el.remove()),
      () => handle.evaluate((el) => document.body.append(el)),
    ],
    [() => press(game, 'Menu'), () => press(game, 'Continue')],
  ]) {
    await leave();
    await page.clock.runFor(600_000);
    await comeBack();
    await page.clock.runFor(1000);
  }
  await reload(game);
  const { seconds, score } = await stateOf(game);
  assert.deepEqual({ seconds, score }, { seconds: 19, score: 8 });
});

test('a result is stored before its event, and a new deal from the listener counts it once', async () => {
  const game = await openGame(
    await site.player(),
    site.pageWith('<golf-solitaire seed="2"></golf-solitaire>'),
  );
  await game.evaluate((element) =>
    element.addEventListener('hole-complete', () => {
      window.storedThen = JSON.parse(localStorage['golf-solitaire:records']).tallies[0].holes;
      element.newGame({ seed: 3 });
    }),
  );
  await finishHole(game);
  await game.getByText('Deal 3', { exact: true }).waitFor();
  assert.equal(await game.evaluate(() => window.storedThen), 1);
  await reload(game);
  await press(game, 'Menu');
  assert.equal(await figure(game, 'Holes'), '1');
});

test('two tabs that finish holes in turn share one casino balance and lose nothing', async () => {
  const context = await site.player();
  const url = site.pageWith('<golf-solitaire mode="single" scoring="casino"></golf-solitaire>');
  const tabs = [await openGame(context, url), await openGame(context, url)];
  let balance = 0;
  for (const game of [...tabs, ...tabs]) {
    await game.page().bringToFront();
    if ((await stateOf(game)).over) await game.evaluate((element) => element.newGame());
    const state = await playHole(game);
    balance += state.score;
    assert.equal(state.balance, balance);
  }
  await press(tabs[1], 'Menu');
  assert.equal(await figure(tabs[1], 'Holes'), '4');
});

test('full storage gives one error, and the game plays on', async () => {
  const game = await openGame(
    await site.player(),
    site.pageWith('<golf-solitaire seed="2"></golf-solitaire>'),
  );
  await game.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await playHole(game);
  await press(game, 'Menu');
  assert.equal(await figure(game, 'Holes'), '1');
  assert.deepEqual(
    (await heard(game.page(), 'golf-error')).map(({ code }) => code),
    ['storage'],
  );
});
