import assert from 'node:assert/strict';
import { test } from 'vitest';
import { dailyDeal, rateDeal } from '../../dist/engine.js';
import {
  clickMove,
  figure,
  finishHole,
  heard,
  openGame,
  reload,
  stateOf,
  unfold,
  useSite,
} from '../support/site.js';
import {
  archiveDays,
  enter,
  HARBOUR,
  openAt,
  returnAt,
  rowsOf,
  streaks,
  tag,
} from '../support/dailies.js';

const site = useSite({ review: false });
const NOON = '2027-03-26T12:00Z';
const harbourDeal = (date, options) => dailyDeal(date, { series: 'Harbour Golf', ...options });

async function sharedText(game) {
  await game.evaluate((element) =>
    element.addEventListener('golf-share', (event) => event.preventDefault()),
  );
  await enter(game, 'Share');
  return (await heard(game.page(), 'golf-share')).at(-1);
}

// London's clocks go forward at 01:00 UTC on Sunday 28 March, so later days begin at 23:00 UTC.
const WEEK = [
  ['2027-03-25T00:30Z', '2027-03-25', 'medium', '23 h 30 min'],
  ['2027-03-26T23:30Z', '2027-03-26', 'medium', '0 h 30 min'],
  ['2027-03-27T12:00Z', '2027-03-27', 'hard', '12 h 0 min'],
  ['2027-03-28T00:30Z', '2027-03-28', 'hard', '22 h 30 min'],
  ['2027-03-28T23:30Z', '2027-03-29', 'easy', '23 h 30 min'],
  ['2027-03-30T22:59Z', '2027-03-30', 'easy', '0 h 1 min'],
  ['2027-03-30T23:00Z', '2027-03-31', 'medium', '24 h 0 min'],
];

for (const [timezoneId, ownDates] of [
  ['America/Los_Angeles', ['2027-03-27', '2027-03-28']],
  ['Asia/Tokyo', ['2027-03-28', '2027-03-29']],
]) {
  test(`a series keeps London’s days for a week in ${timezoneId}, beside the shared daily`, async () => {
    const url = site.pageWith(tag(`${HARBOUR} mode="daily" difficulty="weekly"`));
    const game = await openAt(site, url, WEEK[0][0], { timezoneId });
    const sharedUrl = site.pageWith(tag('mode="daily"'));
    const scores = [];
    let shared;
    for (const [day, [time, date, level, countdown]] of WEEK.entries()) {
      const { seed, deal, series, edition, over } = await returnAt(game, time);
      const expected = harbourDeal(date, { difficulty: 'weekly' });
      assert.deepEqual(
        [seed, deal, series, edition, over, rateDeal(expected, 'standard')],
        [date, expected.number, 'harbour golf', 11 + day, false, level],
      );
      assert.match(await game.locator('.bar').textContent(), RegExp(`Harbour Golf No. ${edition}`));
      await finishHole(game);
      scores.push((await stateOf(game)).strokes);
      assert.deepEqual(await streaks(game), [`${day + 1}`, `${day + 1}`]);
      await game.getByText(`Next daily in ${countdown}`).waitFor();

      if (day !== 3 && day !== 4) continue;
      shared = await openGame(game.page().context(), sharedUrl);
      const [state, ownDate] = [await stateOf(shared), ownDates[day - 3]];
      assert.deepEqual([state.deal, state.edition], [dailyDeal(ownDate).number, null]);
      await finishHole(shared);
      assert.equal(await figure(shared, 'Streak'), `${day - 2}`);
    }

    await reload(game);
    assert.match((await sharedText(game)).text, /^⛳ Harbour Golf No\. 17 .*\nStreak 7$/s);
    await enter(game, 'Archive');
    const days = await archiveDays(game);
    assert.equal(days[0], 'March 15, 2027 · Harbour Golf No. 1 · Not played');
    assert.deepEqual(
      days.map((day) => /Strokes: (.*)/.exec(day)?.[1]),
      [...Array(10), ...scores.map(String)],
    );
    await enter(game, 'Close');
    await enter(game, 'Statistics');
    const mean = scores.reduce((sum, strokes) => sum + strokes) / 7;
    assert.deepEqual(
      [
        await figure(game, 'Holes'),
        await figure(game, 'Average strokes'),
        ...(await streaks(game)),
      ],
      ['7', mean.toFixed(1), '7', '7'],
    );
    await game.getByRole('radio', { name: 'All games' }).press('Space');
    assert.equal(await figure(game, 'Holes'), '9');

    await reload(shared);
    await enter(shared, 'Menu');
    await enter(shared, 'Statistics');
    assert.deepEqual([await figure(shared, 'Holes'), ...(await streaks(shared))], ['2', '0', '2']);
  });
}

test('a link sets no series, zone or first date, nor a series’ rule or level', async () => {
  const query =
    '?golf-mode=daily&golf-seed=2027-03-26&golf-series=Other&golf-time-zone=Pacific/Kiritimati' +
    '&golf-first-date=2027-03-01&golf-difficulty=hard&golf-rule=wrap';
  for (const [attributes, series, edition, deal] of [
    [HARBOUR, 'harbour golf', 12, harbourDeal('2027-03-26')],
    ['time-zone="Europe/London"', null, null, dailyDeal('2027-03-26')],
  ]) {
    const game = await openAt(site, site.pageWith(tag(attributes)) + query, NOON);
    const state = await stateOf(game);
    assert.deepEqual(
      [state.series, state.edition, state.rule, state.deal],
      [series, edition, 'standard', deal.number],
    );
    await finishHole(game);
    await unfold(game);
    await game.getByText('Next daily in 12 h 0 min').waitFor();
  }
});

test('a friend’s link opens the same hole, and counts if it is still that day', async () => {
  const url = site.pageWith(tag(`${HARBOUR} mode="daily" rule="wrap" difficulty="weekly"`));
  const game = await openAt(site, url, NOON);
  await finishHole(game);
  const { url: link } = await sharedText(game);
  assert.doesNotMatch(link, /series|zone|first/);
  for (const [time, streak] of [
    [NOON, '1'],
    ['2027-03-27T00:00Z', '0'],
  ]) {
    const friend = await openAt(site, link, time, { timezoneId: 'Pacific/Honolulu' });
    await finishHole(friend);
    assert.deepEqual(
      [(await stateOf(friend)).deal, await figure(friend, 'Streak')],
      [(await stateOf(game)).deal, streak],
    );
  }
});

test('a link to a day that is not open gets a message and today’s deal', async () => {
  const url = site.pageWith(tag(HARBOUR));
  for (const date of ['2027-03-27', '2027-03-14']) {
    const link = `${url}?golf-mode=daily&golf-seed=${date}&golf-rule=standard`;
    const game = await openAt(site, link, NOON, { timezoneId: 'Pacific/Kiritimati' });
    await game.locator('.notice', { hasText: 'a day that is not open' }).waitFor();
    assert.equal((await stateOf(game)).deal, harbourDeal('2027-03-26').number);
    assert.deepEqual(
      (await heard(game.page(), 'golf-error')).map(({ code }) => code),
      ['link'],
    );
  }
});

test('the seed attribute previews any day, and leaves it to be played when it comes', async () => {
  const preview = site.pageWith(tag(`${HARBOUR} mode="daily" seed="2027-03-27"`));
  const early = await openAt(site, preview, NOON);
  await clickMove(early, 'flip');
  await finishHole(early);
  assert.deepEqual([(await stateOf(early)).edition, ...(await streaks(early))], [13, '0', '0']);
  await enter(early, 'Statistics');
  assert.equal(await figure(early, 'Holes'), '0');

  await early.page().clock.setFixedTime('2027-03-27T12:00Z');
  const game = await openGame(
    early.page().context(),
    site.pageWith(tag(`${HARBOUR} mode="daily"`)),
  );
  const { deal, over, attempt } = await stateOf(game);
  assert.deepEqual([deal, over, attempt], [(await stateOf(early)).deal, false, 1]);
  await finishHole(game);
  await enter(game, 'Statistics');
  assert.deepEqual([await figure(game, 'Holes'), ...(await streaks(game))], ['1', '1', '1']);
});

for (const [name, value, expected] of [
  ['time-zone', 'Europe/Harbour', { seed: '2027-03-25' }],
  ['time-zone', '+01:00', { seed: '2027-03-25' }],
  ['first-date', '15/03/2027', { edition: null }],
  ['difficulty', 'fiendish', { difficulty: 'any' }],
]) {
  test(`${name}="${value}" gets one error and the default`, async () => {
    const url = site.pageWith(tag(`${name}="${value}" ${HARBOUR} mode="daily"`));
    const game = await openAt(site, url, '2027-03-26T01:00Z');
    await game.evaluate((element) => element.setAttribute('theme', 'dark'));
    await finishHole(game);
    await game.locator('[part=result]').waitFor();
    const state = await stateOf(game);
    assert.deepEqual(state, { ...state, ...expected, deal: harbourDeal(state.seed).number });
    const errors = await heard(game.page(), 'golf-error');
    assert.deepEqual(
      errors.map(({ code, message }) => [code, message.includes(name), message.includes(value)]),
      [['attribute', true, true]],
    );
  });
}

test('a series’ name is text wherever it is shown', async () => {
  const name = '<img src=x> {number} $& <b>Golf';
  const url = site.pageWith(tag(`series="${name}" first-date="2027-03-15"`));
  const game = await openAt(site, url, NOON);
  const shows = async (selector, text = `${name} No. 12`) => {
    assert.ok((await game.locator(selector).textContent()).includes(text), selector);
    assert.equal(await game.locator('img').count(), 0);
  };
  await shows('.menu');
  await enter(game, 'No. 12');
  await shows('.bar');
  await finishHole(game);
  await shows('[part=result]');
  assert.ok((await sharedText(game)).text.includes(`${name} No. 12`));
  await enter(game, 'Archive');
  await shows('.page', name);
  await enter(game, 'Close');
  await enter(game, 'Statistics');
  await shows('.games', name);
  assert.ok((await rowsOf(game, 'Top ten'))[0].includes(`${name} No. 12`));
});
