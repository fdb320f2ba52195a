import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { figure, finishHole, heard, openGame, press, stateOf, useSite } from '../support/site.js';

const site = useSite();
const fixture = (name) => readFile(new URL(`../data/format-1/${name}`, import.meta.url));
const stored = (game) => game.evaluate(() => ({ ...localStorage }));
const rows = async (game) =>
  (await game.getByRole('row').allInnerTexts()).slice(1).map((row) => row.replace(/\s+/g, ' '));

async function openRecords(holes) {
  const context = await site.player();
  const game = await openGame(context, site.pageWith('<golf-solitaire></golf-solitaire>'));
  for (let seed = 1; seed <= holes; seed++) {
    await game.evaluate((element, options) => element.newGame(options), { seed });
    await finishHole(game);
  }
  if (holes) await press(game, 'Menu');
  await press(game, 'Records');
  return game;
}

async function importFile(game, buffer, expected) {
  const chooser = game.page().waitForEvent('filechooser');
  await press(game, 'Import');
  await (await chooser).setFiles({ name: 'records.json', mimeType: 'application/json', buffer });
  await game.locator('.notice', { hasText: expected }).getByRole('button').click();
}

test('records are exported, imported twice to no further effect, and reset after a question', async () => {
  const mine = await openRecords(2);
  const download = mine.page().waitForEvent('download');
  await press(mine, 'Export');
  const file = await readFile(await (await download).path());

  const game = await openRecords(1);
  await importFile(game, file, 'Records imported');
  const once = await stored(game);
  await importFile(game, file, 'Records imported');
  assert.deepEqual([await figure(game, 'Holes'), await stored(game)], ['3', once]);

  await press(game, 'Reset');
  await press(game, 'Cancel');
  assert.equal((await rows(game)).length, 3);
  await press(game, 'Reset');
  await press(game, 'Erase');
  assert.deepEqual([await figure(game, 'Holes'), await rows(game)], ['0', []]);
});

test('a bad import is named, and changes nothing', async () => {
  const game = await openRecords(1);
  const [before, good] = [await stored(game), await fixture('export.json')];
  await importFile(game, Buffer.from('name,score\n'), 'not a Golf Solitaire records file');
  await importFile(game, good.subarray(0, 400), 'damaged');
  await importFile(game, Buffer.concat([good, Buffer.alloc(2 ** 21, ' ')]), 'over 1 MB');
  assert.deepEqual(await stored(game), before);
  assert.deepEqual(
    (await heard(game.page(), 'golf-error')).map(({ code }) => code),
    ['import', 'import', 'import'],
  );
});

// The files in format-1 are what the first release wrote. They never change.
test('a file exported in format 1 imports', async () => {
  const game = await openRecords(0);
  await importFile(game, await fixture('export.json'), 'Records imported');
  assert.deepEqual([await figure(game, 'Holes'), await figure(game, 'Best hole')], ['2', '-5']);
});

test('storage in format 1 opens whole', async () => {
  const context = await site.player({
    timezoneId: 'UTC',
    locale: 'en-US',
  });
  await context.clock.setFixedTime('2026-12-25T18:00Z');
  const url = site.add(await fixture('page.html'), { path: '/format-1.html' });
  await context.addInitScript(
    (items) => Object.assign(localStorage, items),
    JSON.parse(await fixture('storage.json')),
  );
  const round = await openGame(context, url);
  const [daily, title] = [
    round.page().locator('#daily'),
    round.page().locator('golf-solitaire').last(),
  ];

  const { hole, stockLeft, canRedo, balance, results, seconds } = await stateOf(round);
  assert.deepEqual([hole, stockLeft, canRedo, balance], [2, 14, true, -104]);
  assert.deepEqual(
    results.map(({ deal, strokes }) => [deal, strokes]),
    [[616697738, 5]],
  );
  assert.ok(seconds >= 20);
  assert.equal(await figure(daily, 'Streak'), '1');

  await press(title, 'Settings');
  assert.equal(await title.getByRole('switch', { name: 'Four-colour deck' }).isChecked(), true);
  await press(title, 'Close');
  await press(title, 'Records');
  assert.deepEqual(await rows(title), [
    '-5 Dec 25, 2026, 12:01 PM 1:35',
    '9Not cleared Dec 25, 2026, 12:01 PM 0:00',
  ]);
  assert.deepEqual(await heard(round.page(), 'golf-error'), []);
});
