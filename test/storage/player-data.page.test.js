// `records`, `exportData()`, `importData()` and `data-change`, as a host page uses them.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'vitest';
import { fillStorage, finishHole, GAME, gameIn, heard, openGame, press } from '../support/site.js';
import { recordsOf, reload, stateOf, useSite } from '../support/site.js';

const site = useSite({ review: false });
const NONE = { holes: 0, clears: 0, balance: 0, streak: 0, bestStreak: 0 };
const show = async (body) => gameIn(await site.show(body));
const exported = (game) => game.evaluate((element) => element.exportData());
const importInto = (game, text) =>
  game.evaluate((element, data) => element.importData(data).catch(String), text);
const stored = (game) => game.evaluate(() => Object.keys(localStorage).sort());
const formerFile = () => readFile(new URL('../data/format-1/export.json', import.meta.url), 'utf8');

test('records are right at once after a move, and data-change carries them', async () => {
  const tag = (more) => `<golf-solitaire mode="daily" scoring="casino" ${more}></golf-solitaire>`;
  const game = await show(tag('series="Club" rule="wrap"') + tag('id="shared"'));
  assert.deepEqual([await recordsOf(game), await heard(game.page(), 'data-change')], [NONE, []]);
  const [moves, records] = await game.evaluate((element) => [
    window.playGreedily(element),
    element.records,
  ]);
  const { score, cardsLeft } = await stateOf(game);
  const totals = { holes: 1, clears: cardsLeft ? 0 : 1, balance: score };
  assert.deepEqual(records, { ...totals, streak: 1, bestStreak: 1 });
  const changes = await heard(game.page(), 'data-change');
  assert.deepEqual([changes.length, changes.at(-1)], [moves.length, records]);
  assert.deepEqual(await recordsOf(game.page().locator('#shared')), { ...NONE, ...totals });
  await reload(game);
  assert.deepEqual(await recordsOf(game), records);
});

test('an import by script is stored, shows the later game, and says nothing', async () => {
  const url = site.pageWith('<golf-solitaire mode="round" seed="cup"></golf-solitaire>');
  const there = await openGame(await site.player(), url);
  await finishHole(there);
  await there.evaluate((element) => element.nextHole().then(() => element.move('flip')));

  const game = await openGame(await site.player(), url);
  for (const text of [await exported(there), await formerFile()]) {
    assert.equal(await importInto(game, text), undefined);
  }
  const types = await game.evaluate(() => window.heardEvents.map(({ type }) => type));
  assert.deepEqual(
    types.filter((type) => type !== 'screen-change'),
    ['hole-start', 'hole-start'],
  );
  assert.equal(await game.locator('.notice').count(), 0);
  for (const next of [reload, () => {}]) {
    const { hole, stockLeft } = await stateOf(game);
    assert.deepEqual([hole, stockLeft, (await recordsOf(game)).holes], [2, 15, 4]);
    await next(game);
  }
});

test('an import that cannot be made rejects with the cause, and changes nothing', async () => {
  const game = await show(GAME);
  await finishHole(game);
  await fillStorage(game);
  const [before, good] = [[await exported(game), await stored(game)], await formerFile()];
  for (const [text, cause] of [
    [null, /^TypeError: Invalid data/],
    ['name,score', /not a Golf Solitaire records file/],
    [good.slice(0, 400), /damaged/],
  ]) {
    assert.match(await importInto(game, text), cause);
  }
  assert.deepEqual([await exported(game), await stored(game)], before);

  // With no room, a good one holds in memory, and the player is told.
  assert.equal(await importInto(game, good), undefined);
  assert.deepEqual([(await recordsOf(game)).holes, await stored(game)], [4, before[1]]);
  assert.match(await game.locator('.notice').innerText(), /blocked or full/);
});

test('Export saves what exportData gives, and Import says what changed', async () => {
  const game = await show('<golf-solitaire></golf-solitaire>');
  await press(game, 'Statistics');
  const file = {
    name: 'golf.json',
    mimeType: 'application/json',
    buffer: Buffer.from(await formerFile()),
  };
  await game.locator('input[type=file]').setInputFiles(file);
  assert.match(await game.locator('.notice').innerText(), /3 more holes\. Balance 0 is now .104/);
  assert.deepEqual(await heard(game.page(), 'data-change'), [await recordsOf(game)]);
  await game.locator('.notice').getByRole('button').click();
  const download = game.page().waitForEvent('download');
  await press(game, 'Export');
  assert.equal(await readFile(await (await download).path(), 'utf8'), await exported(game));
});
