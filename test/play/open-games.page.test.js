import assert from 'node:assert/strict';
import { test } from 'vitest';
import { gameIn, openGame, press, reload, stateOf, useSite } from '../support/site.js';

const site = useSite({ review: false });

const labels = async (game, name) =>
  (await game.getByRole('button', { name }).allInnerTexts()).map((text) =>
    text.replace(/\s+/g, ' ').trim(),
  );

test('another page offers each game under way, with its date and score, until it is discarded', async () => {
  const player = await site.player();
  const there = await openGame(player, site.pageWith('<golf-solitaire></golf-solitaire>'));
  for (const [day, choices] of [
    [3, { mode: 'round', seed: 'cup' }],
    [4, { mode: 'round', seed: 'cup', scoring: 'casino' }],
    [5, { mode: 'daily' }],
  ]) {
    await player.clock.setFixedTime(new Date(2027, 2, day, 12));
    const begin = async (element, options) => {
      await element.newGame(options);
      if (options.seed) window.playGreedily(element);
      await element.nextHole();
      element.move('flip');
    };
    await there.evaluate(begin, choices);
  }
  const [{ toPar }] = await there.evaluate(async (element) => {
    await element.newGame({ mode: 'round', seed: 'cup', rule: 'standard' });
    window.playGreedily(element);
    return element.state.results;
  });
  const game = await openGame(player, site.pageWith('<golf-solitaire></golf-solitaire>'));
  const offered = [
    `Continue cup · Hole 1 of 9 Standard · Mar 5 · ${toPar} over par`,
    'Continue Daily, Mar 5 Standard · 35 cards left',
    'Continue cup · Hole 2 of 9 Standard · Mar 4 · Casino -52',
    `Continue cup · Hole 2 of 9 Standard · Mar 3 · ${toPar} over par`,
  ];
  assert.deepEqual(await labels(game, /^(Continue|Daily)/), offered);

  await press(game, /^Discard: .*Casino/);
  await press(game, /^Discard$/);
  await reload(game);
  assert.deepEqual(await labels(game, /^Continue/), offered.toSpliced(2, 1));
  await press(game, /^Continue.*Mar 3/);
  const { hole, stockLeft } = await stateOf(game);
  assert.deepEqual([hole, stockLeft], [2, 15]);
});

test('another page names a series and a seeded round as their own pages do', async () => {
  const player = await site.player();
  await player.clock.setFixedTime(new Date(2027, 0, 12, 12));
  const visit = (attributes) =>
    openGame(player, site.pageWith(`<golf-solitaire ${attributes}></golf-solitaire>`));
  for (const attributes of [
    'mode="daily" series="Harbour Golf" first-date="2027-01-01"',
    'mode="round" seed="Club Night"',
  ]) {
    await (await visit(attributes)).evaluate((element) => element.move('flip'));
  }
  const game = await visit('');
  const offered = [
    'Continue Club Night · Hole 1 of 9 Standard · Jan 12 · 35 cards left',
    'Continue Harbour Golf No. 12 Standard · Jan 12 · 35 cards left',
  ];
  assert.deepEqual(await labels(game, /^Continue/), offered);

  const question = game.getByRole('button', { name: /^Discard$/ });
  await press(game, /^Discard: Club/);
  await game.page().keyboard.press('Escape');
  await question.waitFor({ state: 'detached' });
  assert.deepEqual(await labels(game, /^Continue/), offered);

  await player.clock.setSystemTime(new Date(2027, 0, 12, 13));
  await game.getByRole('button', { name: /^Discard: Club/ }).press('Enter');
  await question.dblclick({ delay: 30 });
  assert.deepEqual([await labels(game, /^Continue/), await stateOf(game)], [[offered[1]], null]);
});

test('a series heads its own title screen', async () => {
  const game = await gameIn(
    await site.show('<golf-solitaire series="<b>Harbour"></golf-solitaire>'),
  );
  assert.equal(await game.getByRole('heading').innerText(), '<b>Harbour');
});

test('the history marks a casino hole as lost only if it lost money', async () => {
  const game = await gameIn(await site.show('<golf-solitaire scoring="casino"></golf-solitaire>'));
  await game.evaluate(async (element) => {
    const { deal, solve } = await import('/dist/engine.js');
    for (let seed = 1; !element.state?.cardsLeft || element.state.score <= 0; seed++) {
      const { moves, strokes } = solve(deal(seed), 'standard');
      if (strokes < 1 || strokes > 3) continue;
      await element.newGame({ seed });
      moves.forEach((move) => element.move(move));
    }
    await element.newGame({ seed: 2 });
    while (element.state.stockLeft) element.move('flip');
    window.playGreedily(element);
  });
  for (const name of ['Menu', 'Statistics']) await press(game, name);
  await game.locator('.history').first().waitFor();
  const scores = (rows) => game.locator('.history').first().locator(`${rows} > td:first-child`);
  assert.deepEqual(await scores('tr.lost').allInnerTexts(), ['-52']);
  assert.deepEqual(await scores('tr:not(.lost)').allInnerTexts(), ['+52']);
});
