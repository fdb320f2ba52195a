// A walk through every screen and state, for checks that must hold on all of them.
import { deal, solve } from '../../dist/engine.js';
import { ENGLISH } from './catalogues.js';
import { bestAfter, challengeOf, linkTo, roundOf } from './challenges.js';
import { click, unfoldFor } from './game.js';

const CLEARABLE_DEAL = 2;
const CLEARING_MOVES = solve(deal(CLEARABLE_DEAL), 'standard').moves;

/** Deals a game and plays its first holes by script, taking the first card that fits. */
const finish = (game, options, holes = 1) =>
  game.evaluate(
    async (element, [options, holes]) => {
      await element.newGame(options);
      for (let hole = 1; hole <= holes; hole++) {
        if (hole > 1) await element.nextHole();
        window.playGreedily(element);
      }
    },
    [options, holes],
  );

/**
 * Yields the name of each screen while it is showing. `game` locates an element on its title
 * screen, where the tour also ends, and `messages` are those of its language.
 */
export async function* tour(game, messages = ENGLISH) {
  const button = (key) => game.getByRole('button', { name: messages[key], exact: true });
  const press = async (key) => click((await unfoldFor(game, button(key))).last());
  const heading = (key) => game.getByRole('heading', { name: messages[key], level: 2 });
  const result = game.locator('[part=result]');
  const showing = async (name, evidence) => {
    await game.evaluate((element) => element.updateComplete);
    await evidence.waitFor();
    return name;
  };

  yield showing('title', heading('title'));
  await click(game.getByRole('button', { name: messages.moreChoices }));
  yield showing('rule and deal', button('open'));
  await press('open');
  yield showing('notice', button('close'));
  for (const screen of ['settings', 'help', 'records']) {
    await press(screen);
    yield showing(screen, heading(screen));
    if (screen === 'settings') await click(game.getByRole('switch', { name: messages.counter }));
    await press('close');
  }

  const seed = CLEARABLE_DEAL;
  await game.evaluate((element, seed) => element.newGame({ seed }), seed);
  yield showing('table', button('hint'));
  await game.evaluate(
    (element, moves) => {
      for (const move of moves) element.move(move);
      return element.hint();
    },
    CLEARING_MOVES.slice(0, 7),
  );
  yield showing('hint', game.getByText(messages['hint-clear'].split('{')[0]).first());
  await game.evaluate((element) => element.advise());
  yield showing('advice, and the card counter', game.locator('.counter'));
  await press('why');
  await click(game.locator('button.way').last());
  yield showing('why, at the end of the other way', game.locator('[aria-pressed=true] .reached'));
  await press('close');

  await finish(game, { seed });
  yield showing('golf result', result);
  await game.evaluate(() => {
    for (const way of ['share', 'clipboard'])
      Object.defineProperty(navigator, way, { value: null });
  });
  await press('share');
  const nameField = game.getByRole('textbox', { name: messages.yourName });
  yield showing('a name to share under', nameField);
  await nameField.press('Enter');
  yield showing('share text', game.getByRole('textbox', { name: messages.copyThis }));
  await press('review');
  yield showing('review', game.locator('.sums[aria-busy=false]'));
  await press('tryMistakes');
  yield showing('a mistake to try', button('showMe'));
  await press('showMe');
  yield showing('a mistake explained', game.locator('.suggested'));
  await press('back');
  await game.getByRole('slider').press('PageDown');
  yield showing('a move reviewed', heading('moves'));
  await press('watch');
  // A click this soon in the same place would be half of a double tap.
  await button('pause').press('Enter');
  yield showing('best line', game.locator('.suggested'));

  await game.evaluate(
    async (element, [seed, moves]) => {
      await element.newGame({ seed, scoring: 'points' });
      for (const move of moves) element.move(move);
    },
    [seed, CLEARING_MOVES],
  );
  yield showing('points result, cleared', result);
  await finish(game, { seed, scoring: 'casino' });
  yield showing('casino result', result);
  await finish(game, { mode: 'daily', seed: '2025-09-24' });
  yield showing('daily result', result);
  await press('more');
  yield showing('daily result, unfolded', button('tryAgain'));
  await finish(game, { mode: 'daily' });
  await press('archive');
  yield showing('archive', game.getByRole('grid'));
  await press('close');
  await press('records');
  // The page grows when the caddie has been over these holes.
  await game.locator('.handicap[aria-busy=false]').waitFor({ timeout: 120_000 });
  yield showing('daily statistics', game.getByRole('table', { name: messages.recent }));

  const scorecard = game.locator('[part=scorecard]');
  for (const scoring of ['points', 'casino', 'golf']) {
    await finish(game, { mode: 'round', seed: 'club night', scoring }, scoring === 'golf' ? 6 : 9);
    yield showing(`${scoring} scorecard`, scorecard);
  }
  await press('nextHole');
  yield showing('table in a round', button('hint'));
  await press('menu');
  yield showing('menu in a round', heading('title'));
  await press('settings');
  yield showing('settings with a balance', button('resetBalance'));
  await press('close');
  await press('records');
  yield showing('records with entries', game.getByRole('table', { name: messages.history }));
  await press('reset');
  yield showing('reset confirmation', button('erase'));

  // A new profile finds the element as a visit does, so it reads the link.
  const follow = (link) =>
    game.evaluate(async (element, link) => {
      history.replaceState(null, '', link);
      element.profile = 'between';
      await element.updateComplete;
      element.profile = 'rivalled';
      await element.updateComplete;
    }, link);
  const play = () => game.evaluate((element) => void window.playGreedily(element));
  const cards = deal(seed);
  await follow(linkTo('', seed, challengeOf([bestAfter(cards, 3)], 'Sam')));
  await follow(linkTo('', seed, challengeOf([bestAfter(cards)], 'Wolfgang Amadeus Mozarts', true)));
  yield showing('a challenge', button('hint'));
  await game.evaluate((element) => element.move('flip'));
  await play();
  yield showing('result with rivals', game.locator('.verdict[aria-busy=false]'));
  await press('watchRival');
  yield showing('a rival’s hole', game.locator('.sums[aria-busy=false]'));
  const [asked, answer] = [1, 2].map((flips) =>
    challengeOf(
      [bestAfter(deal(4), flips)],
      flips > 1 ? 'Wolfgang Amadeus Mozarts' : '',
      flips > 1,
    ),
  );
  await follow(`${linkTo('', 4, answer)}&golf-re=${asked}`);
  yield showing('an answer', button('playTheseCards'));
  const round = roundOf('cup').map((cards) => bestAfter(cards, 12));
  await follow(linkTo('', 'cup', challengeOf(round, 'Bartholomew'), 'round'));
  await play();
  yield showing('scorecard with a rival', scorecard);

  await game.evaluate(
    (element, replay) => (element.replay = replay),
    'g1-s-2-95-2f1f5330f6325f4f015664412253f',
  );
  yield showing('puzzle', button('showMe'));
  await press('showMe');
  yield showing('puzzle, shown', game.locator('.suggested'));
  await game.evaluate((element) => (element.replay = null));
  await heading('title').waitFor();
}
