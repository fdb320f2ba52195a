// The second half of a double tap never presses what the first half brought up.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { deal, solve } from '../../dist/engine.js';
import {
  finishHole,
  GAME,
  gameIn,
  heard,
  press,
  stateOf,
  unfold,
  useSite,
} from '../support/site.js';

const site = useSite();

/** A game whose taps carry their own times, so that a slow machine cannot stretch the gap. */
async function tappable(markup = GAME) {
  const page = await site.show(markup, { viewport: { width: 390, height: 700 } });
  const game = await gameIn(page);
  const cdp = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 + 3600;

  /** Before the second tap, or a run of `times`, `trap` is made to lie under the finger. */
  async function tapTwice(target, trap, gap = 0.15, times = 1) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
    const tap = async (after) => {
      timestamp += after;
      for (const type of ['mousePressed', 'mouseReleased']) {
        await cdp.send('Input.dispatchMouseEvent', { type, ...point, timestamp });
      }
    };
    await tap(1);
    const isUnderFinger = await trap.evaluate((node, { x, y }) => {
      node.style.cssText = `position: fixed; z-index: 9; inset: -200vmax; width: auto; height: auto;
        max-width: none; margin: 0; border-radius: 0`;
      return node.contains(node.getRootNode().elementFromPoint(x, y));
    }, point);
    assert.ok(isUnderFinger);
    for (let count = 0; count < times; count++) await tap(gap);
    await game.evaluate((element) => element.updateComplete);
  }
  const button = (name) => game.getByRole('button', { name, exact: true });
  return { page, game, button, tapTwice };
}

async function atReset() {
  const tools = await tappable();
  await finishHole(tools.game);
  for (const name of ['Menu', 'Statistics']) await press(tools.game, name);
  return tools;
}

const holesPlayed = (game) => game.evaluate((element) => element.records.holes);

test('on Reset, it does not erase', async () => {
  const { game, button, tapTwice } = await atReset();
  await tapTwice(button('Reset'), button('Erase'));
  assert.equal(await holesPlayed(game), 1);
});

test('a second tap that comes later is meant', async () => {
  const { game, button, tapTwice } = await atReset();
  await tapTwice(button('Reset'), button('Erase'), 0.5);
  assert.equal(await holesPlayed(game), 0);
});

for (const [times, outcome, holes] of [
  [6, 'does nothing', 1],
  [9, 'is heard after two seconds', 0],
]) {
  test(`a run of ${times} more taps ${outcome}`, async () => {
    const { game, button, tapTwice } = await atReset();
    await tapTwice(button('Reset'), button('Erase'), 0.25, times);
    assert.equal(await holesPlayed(game), holes);
  });
}

test('on Reset balance, it does not confirm', async () => {
  const { game, button, tapTwice } = await tappable(GAME.replace('"2"', '"617" scoring="casino"'));
  await finishHole(game);
  for (const name of ['Menu', 'Settings']) await press(game, name);
  await tapTwice(button('Reset balance'), button('Reset'));
  assert.equal((await stateOf(game)).balance, -52);
});

test('on the review’s Close, it does not mute the sound', async () => {
  const { game, button, tapTwice } = await tappable();
  await finishHole(game);
  await press(game, 'Review');
  await tapTwice(button('Close'), button('Sound'));
  assert.equal(await button('Sound').getAttribute('aria-pressed'), 'true');
});

test('on Try again, it does not flip', async () => {
  const { game, button, tapTwice } = await tappable();
  await finishHole(game);
  await unfold(game);
  await tapTwice(button('Try again'), game.locator('[part=stock]'));
  const { attempt, stockLeft } = await stateOf(game);
  assert.deepEqual({ attempt, stockLeft }, { attempt: 2, stockLeft: 16 });
});

test('on the last card, it does not leave the result', async () => {
  const { page, game, button, tapTwice } = await tappable();
  await game.evaluate(
    (element, line) => line.forEach((move) => element.move(move)),
    solve(deal(2), 'standard').moves.slice(0, -1),
  );
  await tapTwice(game.locator('[part=column] [part=card]'), button('New deal'));
  assert.equal((await stateOf(game)).cardsLeft, 0);
  assert.equal((await heard(page, 'hole-start')).length, 1);
});

test('on Undo, both taps count', async () => {
  const { game, button, tapTwice } = await tappable();
  await game.evaluate((element) => [1, 2, 3].forEach(() => element.move('flip')));
  await tapTwice(button('Undo'), button('Undo'));
  assert.equal((await stateOf(game)).stockLeft, 15);
});
