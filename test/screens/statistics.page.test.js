import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'vitest';
import { deal, solve } from '../../dist/engine.js';
import { figure, finishHole, heard, openGame, stateOf, useSite } from '../support/site.js';
import { enter, openAt, rowsOf, tag } from '../support/dailies.js';

const site = useSite();
const fixture = (name) => readFile(new URL(`../data/format-1/${name}`, import.meta.url));
const stored = (game) => game.evaluate(() => Object.values(localStorage).sort());
const rows = (game) => rowsOf(game, 'Top ten');

async function openStatistics(holes) {
  const context = await site.player();
  const game = await openGame(context, site.pageWith(tag('disable="review"')));
  for (let seed = 1; seed <= holes; seed++) {
    await game.evaluate((element, options) => element.newGame(options), { seed });
    await finishHole(game);
  }
  if (holes) await enter(game, 'Menu');
  await enter(game, 'Statistics');
  return game;
}

async function importFile(game, buffer, expected) {
  const chooser = game.page().waitForEvent('filechooser');
  await enter(game, 'Import');
  await (await chooser).setFiles({ name: 'records.json', mimeType: 'application/json', buffer });
  await game.locator('.notice', { hasText: expected }).getByRole('button').press('Enter');
}

const CLEAR = solve(deal(2), 'standard');

/** Deal 2's best line, left unfinished by flipping the stock away when one card remains. */
function oneCardShort(element, moves) {
  const last = moves.length - 1;
  for (const move of moves.slice(0, last)) element.move(move);
  while (element.move('flip'));
}

/** A clear, then an albatross after an undo, then the greedy player's hole. */
async function threeHoles(attributes) {
  const game = await openAt(site, site.pageWith(tag(attributes)), '2027-03-26T16:00Z');
  const newGame = (seed) => game.evaluate((element, seed) => element.newGame({ seed }), seed);
  await newGame(2);
  await game.evaluate((element, moves) => moves.map((move) => element.move(move)), CLEAR.moves);
  await newGame(2);
  await game.evaluate((element) => element.move('flip') && element.undo());
  await game.evaluate(oneCardShort, CLEAR.moves);
  await newGame(2);
  await finishHole(game);
  const results = await heard(game.page(), 'hole-complete');
  await enter(game, 'Menu');
  await enter(game, 'Statistics');
  return { game, results };
}

test('the card has the totals, and a histogram with the latest hole marked', async () => {
  const { game, results } = await threeHoles('disable="review"');
  assert.deepEqual(
    results.map(({ result }) => result),
    ['hole-in-one', 'albatross', 'birdie'],
  );
  const mean = results.reduce((sum, { strokes }) => sum + strokes, 0) / 3;
  const labels = ['Holes', 'Average strokes', 'Cleared', 'Best hole', 'Best round', 'Clears'];
  assert.deepEqual(await Promise.all(labels.map((label) => figure(game, label))), [
    '3',
    mean.toFixed(1),
    '33%',
    `${CLEAR.strokes}`,
    '–',
    '1',
  ]);
  assert.deepEqual(await rowsOf(game, 'Results'), [
    ...['Hole in one 1', 'Albatross 1', 'Eagle 0', 'Birdie 1 Latest', 'Par 0', 'Bogey 0'],
    ...['Double bogey 0', 'Triple bogey 0', '4 or more over 0'],
  ]);
  const bars = await game
    .locator('.histogram svg')
    .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
  assert.ok(bars[0] === bars[1] && bars[0] > 20 * bars[2], `${bars}`);

  await game.getByRole('radio', { name: 'A·K wrap' }).press('Space');
  assert.deepEqual([await figure(game, 'Holes'), await rows(game)], ['0', []]);
  assert.doesNotMatch(`${await rowsOf(game, 'Results')}`, /Albatross|Latest/);
});

test('a row has its golf name, mark, help, date and duration, and is red unless cleared', async () => {
  const { game } = await threeHoles('disable="review"');
  const [clear, albatross] = await rows(game);
  assert.match(clear, /^-\d Hole in one Deal 2 Mar 26, 2027, 12:00 PM 0:0\d$/);
  assert.match(albatross, /^1 Albatross Not cleared Deal 2 .* With help: 1 undo 0:0\d$/);
  assert.deepEqual(await rowsOf(game, 'Recent holes'), (await rows(game)).reverse());
  const looks = await game
    .getByRole('table', { name: 'Top ten' })
    .locator('.mark')
    .evaluateAll((marks) =>
      marks.map((mark) => {
        const pen = document.createElement('canvas').getContext('2d');
        pen.fillStyle = getComputedStyle(mark.closest('tr')).color;
        pen.fillRect(0, 0, 1, 1);
        const [red, green] = pen.getImageData(0, 0, 1, 1).data;
        return `${mark.className.trim()}${red > 2 * green ? ' red' : ''}`;
      }),
    );
  assert.deepEqual(looks, ['mark hole-in-one', 'mark circle double red', 'mark circle red']);
  assert.equal(await game.getByRole('button', { name: 'Review' }).count(), 0);
  assert.equal(await game.getByText('Handicap').count(), 0);
});

test('a row reopens its review, by tap or key, and Close comes back', async () => {
  const { game, results } = await threeHoles('');
  const row = game.getByRole('table', { name: 'Top ten' }).getByRole('row');
  await row.getByText('Albatross').click();
  assert.match(await game.locator('.review').innerText(), /You scored 1 stroke/);
  await enter(game, 'Close');
  await row.getByRole('button', { name: 'Review Deal 2' }).last().press('Enter');
  assert.match(
    await game.locator('.review').innerText(),
    RegExp(`You scored ${results[2].strokes} strokes`),
  );
});

test('Close on a review comes back to the row that opened it', async () => {
  const { game } = await threeHoles('');
  const row = game.getByRole('table', { name: 'Top ten' }).getByRole('button').last();
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  assert.ok(await game.locator('.scroll').evaluate((scroller) => scroller.scrollTop > 100));
  await row.press('Enter');
  await enter(game, 'Close');
  assert.deepEqual(await row.boundingBox(), place);
});

test('under points, the best hole says that it is in strokes', async () => {
  const { game } = await threeHoles('scoring="points"');
  assert.equal(await figure(game, 'Best hole · Strokes'), `${CLEAR.strokes}`);
});

test('the top ten is ten of one scoring, and recent holes show more on request', async () => {
  const game = await openStatistics(12);
  const strokes = (await heard(game.page(), 'hole-complete')).map((result) => result.strokes);
  const scores = async (name) => (await rowsOf(game, name)).map((row) => parseInt(row));
  assert.deepEqual(await scores('Top ten'), strokes.toSorted((a, b) => a - b).slice(0, 10));
  assert.deepEqual(await scores('Recent holes'), strokes.toReversed().slice(0, 3));
  await enter(game, 'Show more');
  assert.deepEqual(await scores('Recent holes'), strokes.toReversed());
  await game.getByRole('radio', { name: 'Points' }).press('Space');
  await game.getByText('No games yet.').waitFor();
});

test('records are exported, imported twice to no further effect, and reset after a question', async () => {
  const mine = await openStatistics(2);
  const download = mine.page().waitForEvent('download');
  await enter(mine, 'Export');
  const file = await readFile(await (await download).path());

  const game = await openStatistics(1);
  await importFile(game, file, 'Records imported');
  const once = await stored(game);
  await importFile(game, file, 'Records imported');
  assert.deepEqual([await figure(game, 'Holes'), await stored(game)], ['3', once]);

  await enter(game, 'Reset');
  await enter(game, 'Cancel');
  assert.equal((await rows(game)).length, 3);
  await enter(game, 'Reset');
  await enter(game, 'Erase');
  assert.deepEqual([await figure(game, 'Holes'), await rows(game)], ['0', []]);
});

test('a bad import is named, and changes nothing', async () => {
  const game = await openStatistics(1);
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
  const game = await openStatistics(0);
  await importFile(game, await fixture('export.json'), 'Records imported');
  assert.equal(await figure(game, 'Holes'), '3');
  await game.getByRole('radio', { name: 'Standard' }).press('Space');
  assert.deepEqual([await figure(game, 'Holes'), await figure(game, 'Best hole')], ['2', '-5']);
  await game.getByText('2 holes from an earlier version are not in the average').waitFor();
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

  await enter(title, 'Settings');
  assert.equal(await title.getByRole('switch', { name: 'Four-colour deck' }).isChecked(), true);
  await enter(title, 'Close');
  await enter(title, 'Statistics');
  assert.deepEqual(await rows(title), [
    '-5 Hole in one Dec 25, 2026, 12:01 PM 1:35',
    '9 4 over par Not cleared Dec 25, 2026, 12:01 PM 0:00',
  ]);
  assert.deepEqual(await heard(round.page(), 'golf-error'), []);
});
