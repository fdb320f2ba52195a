import assert from 'node:assert/strict';
import { test } from 'vitest';
import { verifyReplay } from '../../dist/engine.js';
import {
  clickMove,
  figure,
  fillStorage,
  finishHole,
  GAME,
  heard,
  openGame,
  playHole,
  press,
  recordsOf,
  reload,
  setVisible,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite({ review: false });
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
    if (hole % 4 === 1) await playHole(game);
    else await finishHole(game);
    strokes.push((await stateOf(game)).strokes);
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
  await press(game, 'Statistics');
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

  site.pageWith(tag('id="b"') + tag() + tag() + tag('id="a"'), { path: new URL(url).pathname });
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
  const game = await openGame(await site.player(), site.pageWith(GAME));
  await game.evaluate((element) =>
    element.addEventListener('hole-complete', () => {
      window.storedThen = { ...localStorage };
      element.newGame({ seed: 3 });
    }),
  );
  await finishHole(game);
  await game.getByText('Deal 3', { exact: true }).waitFor();
  const storedThen = await game.evaluate(() => window.storedThen);
  await reload(game);
  assert.equal((await recordsOf(game)).holes, 1);
  await game.evaluate((_, items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, storedThen);
  await reload(game);
  assert.equal((await recordsOf(game)).holes, 1);
});

test('full storage gives one error and a notice that stays, and the game plays on', async () => {
  const game = await openGame(await site.player(), site.pageWith(GAME));
  await fillStorage(game);
  await clickMove(game, 'flip');
  await game.evaluate((element) => element.move('flip') && element.updateComplete);
  assert.match(await game.locator('.notice').innerText(), /blocked or full/);
  await finishHole(game);
  assert.equal((await recordsOf(game)).holes, 1);
  const errors = await heard(game.page(), 'golf-error');
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['storage'],
  );
});

test('the menu offers a round from a share link, one left for another, and the last scorecard', async () => {
  const player = await site.player();
  const url = site.pageWith('<golf-solitaire></golf-solitaire>');
  const playTo = (game, last) =>
    game.evaluate(async (element, hole) => {
      while (element.state.hole < hole) {
        window.playGreedily(element);
        await element.nextHole();
      }
    }, last);
  await playTo(await openGame(player, `${url}?golf-mode=round&golf-seed=cup`), 6);

  const game = await openGame(player, url);
  await press(game, '9 hole round');
  await game.locator('[part=stock]').waitFor();
  await playTo(game, 9);
  await finishHole(game);
  const { results } = await stateOf(game);
  await reload(game);
  await press(game, /^Scorecard/);
  await game.locator('[part=scorecard]').waitFor();
  await game.getByRole('button', { name: 'Share' }).waitFor();
  assert.deepEqual((await stateOf(game)).results, results);

  await reload(game);
  await press(game, /^Continue/);
  const { seed, hole } = await stateOf(game);
  assert.deepEqual([seed, hole], ['cup', 6]);
});

test('what is chosen in mid-deal is dealt next, after a reload too', async () => {
  const url = site.pageWith('<golf-solitaire mode="single"></golf-solitaire>');
  const game = await openGame(await site.player(), url);
  const dealt = async () => {
    await game.page().waitForFunction(() => !document.querySelector('golf-solitaire').state.over);
    const { mode, rule, scoring } = await stateOf(game);
    return [mode, rule, scoring];
  };
  await clickMove(game, 'flip');
  await press(game, 'Menu');
  await game.locator('.fold').click();
  await game.getByRole('radio', { name: /A·K wrap/ }).check();
  await press(game, 'Settings');
  await game.getByRole('radio', { name: 'Points' }).check();
  await reload(game);
  assert.deepEqual(await dealt(), ['single', 'standard', 'golf']);
  await finishHole(game);
  await press(game, 'New deal');
  assert.deepEqual(await dealt(), ['single', 'wrap', 'points']);

  await game.evaluate((element) => element.newGame({ mode: 'daily', seed: '2020-01-01' }));
  await finishHole(game);
  await press(game, 'Play today’s');
  assert.deepEqual(await dealt(), ['daily', 'standard', 'points']);
});

test('a daily that is opened under another scoring says which it was played under', async () => {
  const player = await site.player();
  const under = (scoring) =>
    openGame(
      player,
      site.pageWith(`<golf-solitaire mode="daily" scoring="${scoring}"></golf-solitaire>`),
    );
  await finishHole(await under('golf'));
  const game = await under('casino');
  assert.match(await game.locator('.notice').innerText(), /scored as Golf/);
  const { scoring, balance } = await stateOf(game);
  assert.deepEqual([scoring, balance], ['golf', 0]);
});

test('a one-try game stays finished when the address gains a parameter', async () => {
  const player = await site.player();
  const url = site.pageWith('<golf-solitaire seed="2" disable="retry"></golf-solitaire>');
  await finishHole(await openGame(player, `${url}?p=1`));
  const { over, attempt } = await stateOf(await openGame(player, `${url}?p=1&ref=x`));
  assert.deepEqual([over, attempt], [true, 1]);
});
