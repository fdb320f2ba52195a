// The game and its board never disagree about the day, or about its cards.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { dailyDeal } from '../../dist/engine.js';
import { clubSite, until } from '../support/club-site.js';
import { CLUB, finish, TODAY } from '../support/club.js';
import { BOARD, button, footnote, moveTo, PAGE } from '../support/leaderboard.js';
import { postAs, says, TALL } from '../support/leaderboard.js';
import { click, finishHole, reload, stateOf, useSite } from '../support/site.js';

const site = useSite();
const tag = (attributes) =>
  `<golf-solitaire id="game" mode="daily" series="Harbour Golf" ${attributes}></golf-solitaire>`;
const dealOf = (date, difficulty) => dailyDeal(date, { ...CLUB, difficulty }).number;

const dealt = (game, date, difficulty) =>
  until(async () => {
    const state = await stateOf(game);
    return state?.seed === date && state.deal === dealOf(date, difficulty);
  });

test('a reader in another zone, or with a wrong clock, plays the club’s day', async (t) => {
  // It is already tomorrow where these browsers are.
  const host = await clubSite(t, site, tag('difficulty="weekly"') + BOARD);
  const { game, page, player } = await host.visit('', TALL);
  await dealt(game, TODAY, 'weekly');
  await says(page, /No.\s9 · Today/);

  host.trouble = (_, response) => response.destroy();
  await reload(game);
  await says(page, 'not answering');
  await dealt(game, TODAY, 'weekly');

  host.trouble = undefined;
  await player.clock.setSystemTime('2027-03-20T12:00:00Z');
  await reload(game);
  await dealt(game, TODAY, 'weekly');
  await finishHole(game);
  await postAs(game, 'Aki');
  await says(page, 'You are in place 1 of 1 on today’s leaderboard.');
});

test('after a change of difficulty, each day deals the cards that it keeps', async (t) => {
  const markup = tag('time-zone="Europe/London" difficulty="hard"') + BOARD;
  const host = await clubSite(t, site, markup);
  await host.club.post('Ann', finish());
  host.club = await host.club.restart({ difficulty: 'hard' });
  assert.notEqual(dealOf(TODAY, 'weekly'), dealOf(TODAY, 'hard'));

  // The answer comes after a first move, so the hole stays, and the right one is offered.
  let answer;
  const moved = new Promise((resolve) => (answer = resolve));
  host.trouble = () => moved;
  const { game, page, player } = await host.visit('', TALL);
  await game.locator('[part=stock]').click();
  answer();
  await footnote(game, 'does not count');
  await says(page, 'other cards for this day');
  await dealt(game, TODAY, 'hard');
  await click(game.locator('.notice .primary'));
  await dealt(game, TODAY, 'weekly');
  await finishHole(game);
  await postAs(game, 'Bo');
  await says(page, 'You are in place 2 of 2');

  await moveTo('2027-03-05', host, player);
  await reload(game);
  await dealt(game, '2027-03-05', 'hard');
  const stranger = await host.open(await host.browser(), `/?golf-mode=daily&golf-seed=${TODAY}`);
  await dealt(stranger.game, TODAY, 'weekly');
});

test('a day from a version 1 server deals the cards that it was played with', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const date = '2027-03-01';
  host.trouble = async ({ url }, response, forward) => {
    if (!url.endsWith(`about=${date}`)) return false;
    const cards = { deal: dealOf(date, 'hard'), rule: 'standard', difficulty: null };
    return response.end(JSON.stringify({ ...(await (await forward()).json()), cards }));
  };
  const { game } = await host.visit();
  await game.evaluate((element, seed) => element.newGame({ seed }), date);
  await dealt(game, date, 'hard');
});

test('before the first date, nothing counts and the board says when it opens', async (t) => {
  const markup = tag('time-zone="Europe/London" difficulty="weekly"') + BOARD;
  const host = await clubSite(t, site, markup, { firstDate: '2027-03-08' });
  const { game, page } = await host.visit('', TALL);
  await footnote(game, 'opens on Mon, Mar 8');
  await finishHole(game);
  await game.locator('[part=result]').getByText('opens on Mon, Mar 8').waitFor();
  assert.equal(
    await page.locator('[part=board]').innerText(),
    'Leaderboard\n\nThe leaderboard opens on Mon, Mar 8. Holes before then do not count.',
  );
  assert.equal(await button(page, 'Post score').count(), 0);
});
