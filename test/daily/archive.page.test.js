import assert from 'node:assert/strict';
import { test } from 'vitest';
import { dailyDeal, solve } from '../../dist/engine.js';
import { overflowOf } from '../support/overflow.js';
import { finishHole, press, reload, stateOf, unfold, useSite } from '../support/site.js';
import { archiveDays, dealt, enter, HARBOUR, openAt, streaks, tag } from '../support/dailies.js';

const site = useSite();
const NOW = '2027-04-09T12:00Z';

async function openArchive(attributes = HARBOUR, options) {
  const game = await openAt(site, site.pageWith(tag(attributes)), NOW, options);
  await enter(game, 'Archive');
  await game.getByRole('grid').waitFor();
  return game;
}

const day = (game, date) => game.locator(`[data-date="${date}"]`);

async function focusAfter(game, key) {
  await game.page().keyboard.press(key);
  return game.evaluate(async (element) => {
    await element.updateComplete;
    return element.shadowRoot.activeElement.dataset.date;
  });
}

test('a past day is played, left, finished and reopened, and never changes the streak', async () => {
  const game = await openArchive();
  await day(game, '2027-04-09').click();
  await dealt(game, '2027-04-09');
  await finishHole(game);
  await enter(game, 'Archive');
  await enter(game, 'April 8');
  const deal = dailyDeal('2027-04-08', { series: 'Harbour Golf' });
  assert.equal((await dealt(game, '2027-04-08')).deal, deal.number);
  const { moves, strokes } = solve(deal, 'standard');
  const play = (some) => game.evaluate((element, list) => list.map((m) => element.move(m)), some);
  await play(moves.slice(0, 3));

  await reload(game);
  await enter(game, 'Archive');
  await enter(game, 'April 8, 2027 · Harbour Golf No. 25 · Under way');
  await dealt(game, '2027-04-08');
  await play(moves.slice(3));
  assert.deepEqual(await streaks(game), ['1', '1']);
  await game.getByText('Next daily in 11 h 0 min').waitFor();

  await reload(game);
  await enter(game, 'Archive');
  assert.equal(await day(game, '2027-04-08').locator('.hole-in-one').innerText(), `${strokes}`);
  await enter(game, `April 8, 2027 · Harbour Golf No. 25 · Hole in one · Strokes: ${strokes}`);
  const { over, attempt } = await dealt(game, '2027-04-08');
  assert.deepEqual([over, attempt], [true, 1]);
  await enter(game, 'Review');
  await game.locator('.review').waitFor();
});

test('a day keeps its own deal and score after the series changes its rule', async () => {
  const game = await openArchive();
  await enter(game, 'April 2');
  await dealt(game, '2027-04-02');
  await finishHole(game);
  const { deal, strokes } = await stateOf(game);
  await game.evaluate((element) => element.setAttribute('rule', 'wrap'));
  await enter(game, 'Archive');
  await enter(game, RegExp(`April 2, .*Strokes: ${strokes}$`));
  const state = await dealt(game, '2027-04-02');
  assert.deepEqual([state.deal, state.rule, state.over], [deal, 'standard', true]);
});

test('it runs from the first date to today', async () => {
  const game = await openArchive();
  const turn = (name) => game.getByRole('button', { name });
  const span = async () => (await archiveDays(game)).map((name) => name.split(',')[0]);
  assert.deepEqual(
    [(await span()).at(-1), await turn('Next month').isDisabled()],
    ['April 9', true],
  );
  await press(game, 'Previous month');
  const march = await span();
  assert.deepEqual([march[0], march.length], ['March 15', 17]);
  assert.equal(await turn('Previous month').isDisabled(), true);
  assert.equal(await turn('Previous month').evaluate((button) => button.matches(':focus')), true);
});

test('with no first date it goes back a year', async () => {
  const game = await openArchive('');
  await day(game, '2027-04-09').focus();
  for (let month = 0; month < 13; month++) await focusAfter(game, 'PageUp');
  assert.equal((await archiveDays(game))[0], 'April 9, 2026 · Not played');
});

test('the grid is one tab stop, and keys move through days, weeks and months', async () => {
  const game = await openArchive();
  await game.getByRole('button', { name: 'Next month' }).focus();
  for (const [key, date] of [
    ['Tab', '2027-04-09'],
    ['ArrowRight', '2027-04-09'],
    ['ArrowUp', '2027-04-02'],
    ['ArrowLeft', '2027-04-01'],
    ['Home', '2027-03-28'],
    ['End', '2027-04-03'],
    ['PageUp', '2027-03-15'],
    ['ArrowDown', '2027-03-22'],
  ]) {
    assert.equal(await focusAfter(game, key), date, key);
  }
  assert.equal(await game.locator('[data-date]:not([tabindex="-1"])').count(), 1);
  await game.page().keyboard.press('Enter');
  assert.equal((await dealt(game, '2027-03-22')).edition, 8);
});

test('the week starts where the page’s language’s does, with or without a catalogue', async () => {
  const game = await openArchive();
  for (const [lang, first, column] of [
    ['en', 'Sunday', 4],
    ['en-GB', 'Monday', 3],
    ['pl', 'Monday', 3],
    ['fa', 'Saturday', 5],
  ]) {
    await game.evaluate((element, lang) => (document.documentElement.lang = lang), lang);
    assert.match(await game.getByRole('columnheader').first().textContent(), RegExp(first), lang);
    const index = await day(game, '2027-04-01').evaluate((button) => button.parentNode.cellIndex);
    assert.equal(index, column, lang);
  }
});

test('it fits 320 px with a long name, and runs from the right in a language that does', async () => {
  const game = await openArchive(HARBOUR.replace('Harbour Golf', 'W'.repeat(60)), {
    viewport: { width: 320, height: 568 },
  });
  await game.evaluate((element) => element.constructor.addMessages('en', { direction: 'rtl' }));
  assert.deepEqual(await overflowOf(game), []);
  const [earlier, later] = await Promise.all(
    ['2027-04-05', '2027-04-06'].map((date) => day(game, date).boundingBox()),
  );
  assert.ok(later.x < earlier.x && Math.min(later.width, later.height) >= 32);
  await day(game, '2027-04-05').focus();
  assert.equal(await focusAfter(game, 'ArrowLeft'), '2027-04-06');
});

test('disable="archive" takes it from the result and the menu', async () => {
  const game = await openAt(site, site.pageWith(tag(`${HARBOUR} mode="daily"`)), NOW);
  await finishHole(game);
  await unfold(game);
  await game.getByRole('button', { name: 'Archive' }).waitFor();
  await game.evaluate((element) => element.setAttribute('disable', 'archive'));
  await game.getByRole('button', { name: 'Statistics' }).waitFor();
  assert.equal(await game.getByText('Archive').count(), 0);
  await enter(game, 'Menu');
  await game.getByRole('button', { name: 'Settings' }).waitFor();
  assert.equal(await game.getByText('Archive').count(), 0);
});
