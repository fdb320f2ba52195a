import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal } from '../../dist/engine.js';
import {
  clickMove,
  figure,
  finishHole,
  openGame,
  playHole,
  press,
  reload,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();
let url;

async function dailyAt(time, options) {
  url ??= site.pageWith('<golf-solitaire mode="daily"></golf-solitaire>');
  const context = await site.player({
    timezoneId: 'America/New_York',
    ...options,
  });
  await context.clock.install({ time });
  return openGame(context, url);
}

async function returnAt(game, time) {
  await game.page().clock.setSystemTime(time);
  await reload(game);
  return stateOf(game);
}

const streaks = async (game) => [await figure(game, 'Streak'), await figure(game, 'Best streak')];

test('dailies make a streak across the spring clock change, and a missed day ends it', async () => {
  const game = await dailyAt('2027-03-13T23:30-05:00');
  await playHole(game);
  for (const [time, date, expected] of [
    ['2027-03-14T23:30-04:00', '2027-03-14', ['2', '2']],
    ['2027-03-15T00:10-04:00', '2027-03-15', ['3', '3']],
    ['2027-03-17T09:00-04:00', '2027-03-17', ['1', '3']],
  ]) {
    const { seed, deal } = await returnAt(game, time);
    assert.deepEqual([seed, deal], [date, dailyDeal(date).number]);
    await playHole(game);
    assert.deepEqual(await streaks(game), expected);
  }
});

test('coming back on a 25-hour day shows its result, the time to the next and Try again', async () => {
  const game = await dailyAt('2027-11-07T00:20-04:00');
  await finishHole(game);
  const { over } = await returnAt(game, '2027-11-07T00:30-04:00');
  assert.equal(over, true);
  await game.getByText('Next daily in 24 h 30 min').waitFor();
  assert.equal((await returnAt(game, '2027-11-07T23:30-05:00')).seed, '2027-11-07');
  await press(game, 'Try again');
  await finishHole(game);
  assert.deepEqual([(await stateOf(game)).attempt, ...(await streaks(game))], [2, '1', '1']);
});

test('a daily finished after midnight counts for the day it began, and the next is there to play', async () => {
  const game = await dailyAt('2027-05-01T23:58-04:00');
  await clickMove(game, 'flip');
  await game.page().clock.fastForward('05:00');
  assert.equal((await playHole(game)).seed, '2027-05-01');
  await press(game, 'Play today’s');
  await game.getByText('Daily deal', { exact: true }).waitFor();
  assert.equal((await stateOf(game)).seed, '2027-05-02');
  await finishHole(game);
  assert.deepEqual(await streaks(game), ['2', '2']);
});

test('a tab left open overnight offers the new daily', async () => {
  const game = await dailyAt('2027-05-01T20:00-04:00');
  assert.equal(await game.getByText('A new daily deal').count(), 0);
  await game.page().clock.fastForward('10:00:00');
  await press(game, 'Play today’s');
  await game.getByText('Daily deal', { exact: true }).waitFor();
  assert.equal((await stateOf(game)).seed, '2027-05-02');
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

test('an old or future daily, opened by link, does not touch the streak', async () => {
  const context = (await dailyAt('2027-05-10T12:00-04:00')).page().context();
  for (const date of ['2027-05-09', '2027-05-11']) {
    const game = await openGame(
      context,
      `${url}?golf-mode=daily&golf-seed=${date}&golf-rule=standard`,
    );
    await finishHole(game);
    assert.deepEqual([(await stateOf(game)).seed, ...(await streaks(game))], [date, '0', '0']);
  }
});
