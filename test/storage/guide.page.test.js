// Runs the snippets of docs/guides/saving-progress.md from the page's own text.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { docSection } from '../support/doc.js';
import {
  finishHole,
  gameIn,
  openGame,
  recordsOf,
  reload,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();
const snippet = (heading) => docSection('guides/saving-progress.md', heading).snippets[0];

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
