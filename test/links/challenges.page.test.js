import assert from 'node:assert/strict';
import { test } from 'vitest';
import { deal, verifyReplay } from '../../dist/engine.js';
import { bestAfter, challengeOf, linkTo, roundOf } from '../support/challenges.js';
import {
  finishHole,
  gameIn,
  heard,
  openGame,
  press,
  recordsOf,
  reload,
  setVisible,
  SIZES,
  stateOf,
  unfold,
  useSite,
} from '../support/site.js';

const site = useSite();
const tag = (attributes = '') => `<golf-solitaire ${attributes}></golf-solitaire>`;
const CARDS = deal(2);
/** Clears with five flips left. */
const BEST = bestAfter(CARDS);
const SAM = { name: 'Sam', strokes: -5, helped: false };

const rivalsOf = async (game) => (await stateOf(game)).rivals;
const spokenBy = (game) => game.getByRole('status').textContent();

async function go(game, url) {
  await game.page().goto(url);
  await gameIn(game.page());
}

async function linkSharedBy(game, name) {
  await game.evaluate((element) =>
    element.addEventListener('golf-share', (event) => event.preventDefault()),
  );
  await press(game, 'Share', name);
  return (await heard(game.page(), 'golf-share')).at(-1).url;
}

for (const [kind, attributes] of [
  ['a single deal', 'mode="single"'],
  ['a series’ daily', 'mode="daily" series="Harbour" rule="wrap" difficulty="easy"'],
]) {
  test(`two players of ${kind} each see both scores`, async () => {
    const address = site.pageWith(tag(attributes));
    const [sam, alex] = [await site.player({ viewport: SIZES[0] }), await site.player()];
    const first = await openGame(sam, address);
    await finishHole(first);
    const { strokes } = await stateOf(first);
    assert.equal(await first.getByRole('textbox').count(), 0, 'no name is asked for before Share');
    const challenge = await linkSharedBy(first, ' Sam ');
    assert.equal(await first.getByRole('textbox').count(), 0, 'the name is asked for once');

    const second = await openGame(alex, `${challenge}).`);
    await second.getByText(`To beat: ${strokes}, by Sam`).waitFor();
    await second.evaluate((element) => {
      for (let flip = 0; flip < 14; flip++) element.move('flip');
      element.undo();
    });
    await finishHole(second);
    const [result] = await heard(second.page(), 'hole-complete');
    assert.deepEqual(result.rivals, [{ name: 'Sam', strokes, helped: false }]);
    const margin = result.strokes - strokes;
    await second.locator('.verdict', { hasText: `Sam won by ${margin}` }).waitFor();
    assert.match(await second.locator('.verdict').innerText(), /You \(with help\)/);

    await go(first, await linkSharedBy(second));
    await first.getByText(`You beat Friend by ${margin}`).waitFor();
    await go(first, challenge);
    assert.deepEqual(await rivalsOf(first), [
      { name: null, strokes: result.strokes, helped: true },
    ]);
    assert.deepEqual([(await stateOf(first)).over, (await recordsOf(first)).holes], [true, 1]);
  });
}

test('the mark compares cards at the same flip, is spoken, and moves no card', async () => {
  const address = site.pageWith(tag('disable="tips"'));
  const player = await site.player({ viewport: SIZES[0] });
  const placeOf = (game) => game.locator('[part=column]').first().boundingBox();
  const alone = await placeOf(await openGame(player, `${address}?golf-seed=2`));
  const game = await openGame(player, linkTo(address, 2, challengeOf([BEST], 'Sam')));
  assert.deepEqual(await placeOf(game), alone);
  const seen = [];
  // Sam took one card before each of the first two flips.
  for (const move of [2, 'flip', 'flip']) {
    await game.evaluate((element, move) => element.move(move), move);
    seen.push(await game.locator('.ghost').innerText());
  }
  assert.deepEqual(seen, ['Level with Sam', 'Level with Sam', '1 behind Sam']);
  assert.match(await spokenBy(game), /1 behind Sam\./);
  assert.deepEqual(await placeOf(game), alone);
  assert.deepEqual((await stateOf(game)).moves, [2, 'flip', 'flip']);
  await go(game, linkTo(address, 2, challengeOf([bestAfter(CARDS, 3)], 'Sam')));
  await game.locator('.notice', { hasText: 'Sam (2) scored -1.' }).waitFor();
});

test('a long name above a new player’s tip moves no card', async () => {
  const link = linkTo(site.pageWith(tag()), 2, challengeOf([BEST], 'W'.repeat(24), true));
  const game = await openGame(await site.player({ viewport: SIZES[0] }), link);
  const place = () => game.locator('[part=column]').first().boundingBox();
  await game.getByText('Clear the table!').waitFor();
  const before = await place();
  await game.evaluate((element) => element.move('flip'));
  assert.deepEqual(await place(), before);
});

test('a rival’s moves can be watched from where the two parted', async () => {
  const game = await openGame(
    await site.player(),
    linkTo(site.pageWith(tag()), 2, challengeOf([BEST], 'Sam')),
  );
  const moves = await finishHole(game);
  const parted = verifyReplay(BEST).moves.findIndex((move, index) => move !== moves[index]);
  await game.getByText(/gave away less/).waitFor();
  await press(game, 'Watch');
  await game.getByRole('heading', { name: 'Sam: -5 strokes' }).waitFor();
  await game.locator('.graph path.own[d*=L]').waitFor();
  await press(game, 'Where you parted');
  assert.match(
    await game.locator('.caption').innerText(),
    new RegExp(`Move ${parted + 1}:.*You played:`, 's'),
  );
  await game.evaluate((element) => (element.disable = 'review'));
  await game.locator('[part=result]').waitFor();
  assert.equal(await game.getByRole('button', { name: /Watch/ }).count(), 0);
});

test('a group’s links make a table of ten, which follows an export', async () => {
  const address = site.pageWith(tag());
  const game = await openGame(await site.player(), `${address}?golf-seed=2`);
  await finishHole(game);
  const names = [...'ABCDEFGHIJ', '<img src=x>'];
  const links = names.map((name, flips) =>
    linkTo(address, 2, challengeOf([bestAfter(CARDS, flips)], name)),
  );
  for (const link of [...links, links[5]]) await go(game, link);
  assert.deepEqual(
    (await rivalsOf(game)).map(({ name }) => name),
    names.slice(1),
  );
  assert.equal(await game.locator('.standings tr').count(), 11);
  assert.equal(await game.getByRole('rowheader', { name: '<img src=x>' }).count(), 1);

  const other = await openGame(await site.player(), `${address}?golf-seed=2`);
  await other.evaluate(
    (element, data) => element.importData(data),
    await game.evaluate((element) => element.exportData()),
  );
  await reload(other);
  assert.deepEqual(await rivalsOf(other), await rivalsOf(game));
});

test('a round has a row for its rival, and its link is checked on every hole', async () => {
  const address = site.pageWith(tag());
  const replays = roundOf('cup').map((cards) => bestAfter(cards, 12));
  const strokes = replays.map((replay) => verifyReplay(replay).strokes);
  const game = await openGame(
    await site.player(),
    linkTo(address, 'cup', challengeOf(replays.with(8, BEST)), 'round'),
  );
  await game.getByText('is for other cards').first().waitFor();
  await go(game, linkTo(address, 'cup', challengeOf(replays, 'Sam'), 'round'));
  await game.getByText(`To beat: ${strokes.reduce((sum, each) => sum + each)}, by Sam`).waitFor();
  await finishHole(game);
  const cells = await game.locator('.scorecard .rival td').allInnerTexts();
  assert.deepEqual(
    cells.map((cell) => cell.trim()),
    [`${strokes[0]}`, ...Array(8).fill(''), `${strokes[0]}`],
  );
  await game.evaluate((element) => element.nextHole());
  const { rivals, results } = await stateOf(game);
  assert.deepEqual([results[0].rivals[0].strokes, rivals[0].strokes], strokes.slice(0, 2));
});

test('on a small phone, a round against a long name ends on a card that needs no scrolling', async () => {
  const replays = roundOf('cup').map((cards) => bestAfter(cards, 12));
  const vs = challengeOf(replays, 'Wolfeschlegelsteinhausen');
  const player = await site.player({ viewport: SIZES[0] });
  const game = await openGame(player, linkTo(site.pageWith(tag()), 'cup', vs, 'round'));
  // The caddie rests while the page is hidden, and its words have their room already.
  await setVisible(game.page(), false);
  await game.evaluate(async (element) => {
    window.playGreedily(element);
    while (element.state.hole < 9) {
      await element.nextHole();
      window.playGreedily(element);
    }
  });
  assert.match(await game.locator('.verdict b').innerText(), /^You beat Wolfeschlegel… by \d+$/);
  const scroller = game.locator('[part=result] .scroll');
  assert.equal(await scroller.evaluate((node) => node.scrollHeight - node.clientHeight), 0);
  await unfold(game);
  await game.getByRole('rowheader', { name: 'To par' }).waitFor();
});

test('a bad golf-vs gets its cause, and the deal still opens', async () => {
  const address = site.pageWith(tag());
  const game = await openGame(await site.player(), address);
  for (const [vs, cause] of [
    [challengeOf([BEST]).slice(0, -3), /cut short/],
    ['', /cut short/],
    ['1'.repeat(5000), /too long/],
    [challengeOf([bestAfter(deal(4))]), /other cards/],
  ]) {
    await go(game, linkTo(address, 2, vs));
    await game.locator('.notice', { hasText: cause }).waitFor();
    await game
      .page()
      .waitForFunction(() => window.heardEvents.some(({ type }) => type === 'golf-error'));
    const [error, ...others] = await heard(game.page(), 'golf-error');
    assert.deepEqual([error.code, cause.test(error.message), others], ['link', true, []]);
    assert.deepEqual([(await stateOf(game)).deal, await rivalsOf(game)], [2, []]);
  }
});

test('disable="challenge" neither reads nor writes golf-vs', async () => {
  const game = await openGame(
    await site.player(),
    linkTo(site.pageWith(tag('disable="challenge"')), 2, challengeOf([BEST])),
  );
  await finishHole(game);
  assert.deepEqual([await rivalsOf(game), await game.getByRole('textbox').count()], [[], 0]);
  assert.doesNotMatch(await linkSharedBy(game), /golf-vs/);
});

test('a link passes over the replays of an article, to its game', async () => {
  const address = site.pageWith(tag(`replay="${BEST}"`) + tag());
  const first = await openGame(await site.player(), linkTo(address, 2, challengeOf([BEST], 'Sam')));
  const game = first.page().locator('golf-solitaire').last();
  await game.getByText('To beat: -5').waitFor();
  assert.deepEqual([await stateOf(first), await rivalsOf(game)], [null, [SAM]]);
});

test('a daily’s first result and its Share can be reached during another attempt', async () => {
  const game = await openGame(await site.player(), site.pageWith(tag('mode="daily"')));
  await finishHole(game);
  const link = await linkSharedBy(game);
  await press(game, 'Try again');
  await game.evaluate((element) => element.move('flip'));
  await press(game, 'Menu');
  await press(game, /^Daily deal/);
  assert.equal(await linkSharedBy(game), link);
  await press(game, 'Continue');
  assert.equal(await game.locator('[part=result]').count(), 0);
  const { attempt, moves } = await stateOf(game);
  assert.deepEqual([attempt, moves], [2, ['flip']]);
});
