// Every screen of every element fits a phone 320 px wide, in every language and under every scoring.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { installAsianFont } from '../../scripts/browser.js';
import { ENGLISH } from '../support/catalogues.js';
import { clubSite, dailyTag } from '../support/club-site.js';
import { finish, TODAY } from '../support/club.js';
import { faultsInEveryLanguage, LANGUAGE_SCRIPTS } from '../support/every-language.js';
import { BOARD, boardIn, button, moveTo, postAs, says } from '../support/leaderboard.js';
import { crampingOf, overflowOf } from '../support/overflow.js';
import {
  click,
  finishHole,
  gameIn,
  SCRIPT,
  SIZES,
  unfold,
  unfoldFor,
  useSite,
} from '../support/site.js';
import { reload, setVisible } from '../support/site.js';
import { answer, questionIn, SYNC } from '../support/sync.js';
import { tour } from '../support/tour.js';

installAsianFont();
const site = useSite();

const [viewport] = SIZES;
const NO_MARGIN = '<style>body { margin: 0 }</style>';
const GAME_CHECKS = [overflowOf, crampingOf];

const show = (markup) =>
  site.show(NO_MARGIN + markup, { head: SCRIPT + LANGUAGE_SCRIPTS, viewport });
const assertNone = (faults) => assert.ok(!faults.length, `\n${faults.join('\n')}`);

test('the game', async () => {
  const game = await gameIn(await show('<golf-solitaire></golf-solitaire>'));
  assertNone(await faultsInEveryLanguage('game', game, tour(game), GAME_CHECKS));
});

/** What the tour sees only under golf scoring. */
async function* scoredScreens(game) {
  const press = async (key) => click((await unfoldFor(game, button(game, ENGLISH[key]))).last());
  for (const scoring of ['points', 'casino']) {
    const deal = (options) =>
      game.evaluate(
        async (element, options) => {
          element.scoring = options.scoring;
          await element.updateComplete;
          await element.newGame(options);
          element.move('flip');
        },
        { ...options, scoring },
      );
    await deal({ mode: 'daily', seed: scoring === 'points' ? '2025-09-24' : '2025-09-25' });
    yield `${scoring} daily`;
    await finishHole(game);
    await unfold(game);
    yield `${scoring} daily, result`;
    await press('tryAgain');
    yield `${scoring} daily, second attempt`;
    await deal({ mode: 'round', seed: 'cup', rule: 'ace-on-king' });
    await finishHole(game);
    await press('nextHole');
    yield `${scoring} round`;
    await press('menu');
    yield `${scoring} menu`;
    for (const screen of ['settings', 'help', 'records']) {
      await press(screen);
      yield `${scoring} ${screen}`;
      await press('close');
    }
  }
}

test('the game under points and casino scoring', async () => {
  const game = await gameIn(await show('<golf-solitaire disable="review"></golf-solitaire>'));
  assertNone(await faultsInEveryLanguage('scorings', game, scoredScreens(game), GAME_CHECKS));
});

/** The club's own server has the languages' scripts. */
const clubPage = (element) =>
  NO_MARGIN +
  dailyTag('mode="daily" disable="review"') +
  element +
  LANGUAGE_SCRIPTS.replaceAll('/dist/', '/club/');

test('the club’s leaderboard', async (t) => {
  const host = await clubSite(t, site, clubPage(BOARD));
  for (const date of ['2027-02-27', TODAY]) {
    await moveTo(date, host);
    await host.club.post('Wolfgang Amadeus', finish({ date }));
    await host.club.post('Bea', finish({ date }));
  }
  const { game, page } = await host.visit('', { viewport });
  const board = boardIn(page);
  const faults = [];
  const look = async (name, element, screens, checks) =>
    faults.push(...(await faultsInEveryLanguage(name, element, screens, checks)));

  async function* inGame() {
    await game.locator('.footnote').waitFor();
    yield 'a daily that counts';
    await button(game, ENGLISH.hint).click();
    yield 'a warning';
    await click(button(game, ENGLISH['club.keepPlaying']));
    await finishHole(game);
    await button(game, ENGLISH['club.post']).waitFor();
    yield 'a score to post';
    await postAs(game, 'Bea');
    await says(page, ENGLISH['club.nameTaken']);
    yield 'a name that is taken';
    await postAs(game, 'Ann');
    await says(page, 'You are in place');
    yield 'a posted score';
  }
  await look('club-game', game, inGame(), GAME_CHECKS);

  async function* onBoard() {
    const press = (key) => button(board, ENGLISH[`club.${key}`]).click();
    yield 'day';
    await press('week');
    await says(page, 'days of 7');
    yield 'week';
    await press('season');
    await board.locator('[part=winner]').waitFor();
    yield 'season';
    await press('changeName');
    yield 'a new name';
    await press('cancel');
    await press('otherDevice');
    await button(board, ENGLISH['club.copy']).waitFor();
    yield 'another device';
  }
  await look('club-board', board, onBoard());
  assertNone(faults);
});

test('the club’s sync', async (t) => {
  const host = await clubSite(t, site, clubPage(SYNC));
  const { game, page, player } = await host.visit('', { viewport });
  await finishHole(game);
  await host.signIn(player, 'ann');
  await reload(game);
  await questionIn(game).waitFor();
  const faults = await faultsInEveryLanguage('sync-game', game, ['a guest’s games'], GAME_CHECKS);
  host.trouble = (_, response) => response.destroy();
  await answer(game, ENGLISH['club.addIt']);
  await setVisible(page, true);
  const sync = page.locator('golf-sync');
  await sync.getByText(ENGLISH['club.notSaved']).waitFor();
  assertNone([...faults, ...(await faultsInEveryLanguage('sync', sync, ['a notice']))]);
});

test('the teaser, on a phone and in a narrow sidebar', async () => {
  const page = await site.show(
    `${NO_MARGIN}<golf-today href="/golf"></golf-today><golf-solitaire mode="daily" disable="review"></golf-solitaire>`,
    {
      head: '<script type="module" src="/dist/golf-loader.js"></script>',
      viewport,
    },
  );
  const [game, teaser] = [await gameIn(page), page.locator('golf-today')];
  async function* screens() {
    const states = {
      play: () => {},
      continue: () => game.evaluate((element) => element.move('flip')),
      strokes: () => finishHole(game),
    };
    for (const [state, reach] of Object.entries(states)) {
      await reach();
      await teaser
        .locator('.action', { hasText: state === 'strokes' ? 'stroke' : ENGLISH[`today.${state}`] })
        .waitFor();
      for (const width of [320, 160]) {
        await teaser.evaluate((element, width) => (element.style.width = `${width}px`), width);
        yield `${state}, ${width} px`;
      }
    }
  }
  assertNone(await faultsInEveryLanguage('teaser', teaser, screens()));
});
