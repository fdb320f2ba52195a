import assert from 'node:assert/strict';
import { test } from 'vitest';
import { dailyDeal, deal, rateDeal, solve } from '../../dist/engine.js';
import {
  clickMove,
  finishHole,
  openGame,
  playShortHole,
  press,
  stateOf,
  unfold,
  useSite,
} from '../support/site.js';
import { archiveDays, dealt, enter, openAt, returnAt, streaks, tag } from '../support/dailies.js';

const site = useSite({ review: false });
let url;

const dailyPage = () => (url ??= site.pageWith(tag('mode="daily"')));
const dailyAt = (time, options) => openAt(site, dailyPage(), time, options);
const follow = (game, date) =>
  openGame(game.page().context(), `${url}?golf-mode=daily&golf-seed=${date}&golf-rule=standard`);

/** A daily whose timers follow the test's clock too. */
async function dailyLeftOpenAt(time) {
  const player = await site.player({ timezoneId: 'America/New_York' });
  await player.clock.install({ time });
  return openGame(player, dailyPage());
}

test('dailies make a streak across the spring clock change, and a missed day ends it', async () => {
  const game = await dailyAt('2027-03-13T23:30-05:00');
  await playShortHole(game);
  for (const [time, date, expected] of [
    ['2027-03-14T23:30-04:00', '2027-03-14', ['2', '2']],
    ['2027-03-15T00:10-04:00', '2027-03-15', ['3', '3']],
    ['2027-03-17T09:00-04:00', '2027-03-17', ['1', '3']],
  ]) {
    const { seed, deal } = await returnAt(game, time);
    assert.deepEqual([seed, deal], [date, dailyDeal(date).number]);
    await finishHole(game);
    assert.deepEqual(await streaks(game), expected);
  }
});

test('coming back on a 25-hour day shows its result, the time to the next and Try again', async () => {
  const game = await dailyAt('2027-11-07T00:20-04:00');
  await playShortHole(game);
  const { over } = await returnAt(game, '2027-11-07T00:30-04:00');
  assert.equal(over, true);
  await unfold(game);
  await game.getByText('Next daily in 24 h 30 min').waitFor();
  assert.equal((await returnAt(game, '2027-11-07T23:30-05:00')).seed, '2027-11-07');
  await press(game, 'Try again');
  await finishHole(game);
  assert.deepEqual([(await stateOf(game)).attempt, ...(await streaks(game))], [2, '1', '1']);
});

test('a daily finished after midnight counts for the day it began, and the next is there to play', async () => {
  const game = await dailyLeftOpenAt('2027-05-01T23:58-04:00');
  await clickMove(game, 'flip');
  await game.page().clock.fastForward('05:00');
  await finishHole(game);
  assert.equal((await stateOf(game)).seed, '2027-05-01');
  await press(game, 'Play today’s');
  await dealt(game, '2027-05-02');
  await finishHole(game);
  assert.deepEqual(await streaks(game), ['2', '2']);
});

test('a tab left open overnight offers the new daily', async () => {
  const game = await dailyLeftOpenAt('2027-05-01T20:00-04:00');
  assert.equal(await game.getByText('A new daily deal').count(), 0);
  await game.page().clock.fastForward('10:00:00');
  await press(game, 'Play today’s');
  await dealt(game, '2027-05-02');
});

test('a daily left open cannot mend a streak days later', async () => {
  const left = await dailyAt('2027-05-01T12:00-04:00');
  await clickMove(left, 'flip');
  await left.page().clock.setFixedTime('2027-05-02T12:00-04:00');
  const other = await follow(left, '2027-05-02');
  await finishHole(other);
  await left.page().clock.setFixedTime('2027-05-03T00:01-04:00');
  await finishHole(left);
  assert.deepEqual(
    [(await stateOf(left)).seed, ...(await streaks(left))],
    ['2027-05-01', '1', '1'],
  );
  await enter(left, 'Archive');
  assert.match((await archiveDays(left))[0], /^May 1, 2027 · .* · Strokes: /);
});

test('flying west into a finished date neither counts it twice nor breaks the streak', async () => {
  const inTokyo = await dailyAt('2027-06-01T10:00+09:00', { timezoneId: 'Asia/Tokyo' });
  await finishHole(inTokyo);
  await returnAt(inTokyo, '2027-06-02T08:00+09:00');
  await finishHole(inTokyo);
  const storageState = await inTokyo.page().context().storageState();

  const game = await dailyAt('2027-06-01T21:00-10:00', {
    timezoneId: 'Pacific/Honolulu',
    storageState,
  });
  for (const date of ['2027-06-01', '2027-06-02']) {
    const { seed, over } = await returnAt(game, `${date}T22:00-10:00`);
    assert.deepEqual([seed, over, ...(await streaks(game))], [date, true, '2', '2']);
  }
  await returnAt(game, '2027-06-03T09:00-10:00');
  await finishHole(game);
  assert.deepEqual(await streaks(game), ['3', '3']);
});

test('an old daily, or one days ahead, opened by link, never touches the streak', async () => {
  const game = await dailyAt('2027-05-10T12:00-04:00');
  for (const date of ['2027-05-09', '2027-05-12']) {
    const linked = await follow(game, date);
    await finishHole(linked);
    assert.deepEqual([(await stateOf(linked)).seed, ...(await streaks(linked))], [date, '0', '0']);
  }
  const { over, attempt } = await returnAt(game, '2027-05-12T12:00-04:00');
  assert.deepEqual([over, attempt, await game.evaluate((e) => e.records.streak)], [false, 1, 0]);
});

test('tomorrow’s daily from a friend in a zone ahead marks the streak when its day comes', async () => {
  const game = await dailyAt('2027-05-10T20:00-04:00');
  await finishHole(game);
  const early = await follow(game, '2027-05-11');
  await finishHole(early);
  assert.deepEqual(await streaks(early), ['1', '1']);
  const { seed, over } = await returnAt(game, '2027-05-11T08:00-04:00');
  assert.deepEqual([seed, over, ...(await streaks(game))], ['2027-05-11', true, '2', '2']);
});

test('a daily shows its rating, on the table and in the result', async () => {
  const game = await dailyAt('2027-05-10T12:00-04:00');
  const rating = new RegExp(rateDeal(dailyDeal('2027-05-10'), 'standard'), 'i');
  assert.match(await game.locator('.bar').innerText(), rating);
  await finishHole(game);
  assert.match(await game.locator('[part=result] header').innerText(), rating);
});

test('a level chosen in the menu deals that level, is remembered, and leaves the daily alone', async () => {
  const game = await openAt(site, site.pageWith(tag('')), '2027-05-10T12:00-04:00');
  await press(game, 'Rule and deal');
  await game.getByRole('radio', { name: 'Hard' }).press('Space');
  await returnAt(game, '2027-05-10T12:05-04:00');
  await enter(game, 'Single deal');
  await game.locator('[part=stock]').waitFor();
  const state = await stateOf(game);
  assert.deepEqual([state.difficulty, rateDeal(deal(state.deal), 'standard')], ['hard', 'hard']);
  await enter(game, 'Menu');
  await enter(game, /^Daily deal/);
  const daily = await dealt(game, '2027-05-10');
  assert.deepEqual([daily.difficulty, daily.deal], ['any', dailyDeal('2027-05-10').number]);
});

test('a typed deal number opens that deal, and says so if it cannot be cleared', async () => {
  assert.ok(solve(deal(617), 'standard').strokes > 0);
  for (const attribute of ['deals="winnable"', 'difficulty="easy"']) {
    const game = await openAt(site, site.pageWith(tag(attribute)), '2027-05-10T12:00-04:00');
    await press(game, 'Rule and deal');
    await game.getByRole('textbox').fill('617');
    await game.getByRole('textbox').press('Enter');
    assert.equal((await dealt(game, '617')).deal, 617);
    await game.locator('.notice', { hasText: 'Deal 617 cannot be cleared' }).waitFor();
  }
});

test('a game with a text seed shows that text', async () => {
  const game = await openAt(site, site.pageWith(tag('seed="Club Night"')), '2027-05-10T12:00Z');
  assert.match(await game.locator('.bar').innerText(), /Club Night/);
});
