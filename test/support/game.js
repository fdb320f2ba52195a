// What a test does with a game, which is a locator of one <golf-solitaire>.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { open } from './browser.js';
import { greedyMove } from './greedy.js';

/** Dealt at once, and not cleared by taking the first card that fits. */
export const GAME = '<golf-solitaire seed="2"></golf-solitaire>';

/** The first game in a page, frame or locator, once it has dealt and drawn. */
export async function gameIn(scope) {
  const game = scope.locator('golf-solitaire').first();
  await game.locator('[part=table]').waitFor({ state: 'attached' });
  await game.evaluate((element) => element.updateComplete);
  return game;
}

/** The first game in a new tab of a player's browser. */
export const openGame = async (player, url) => gameIn(await open(player, url));

export async function reload(game) {
  await game.page().reload();
  await gameIn(game.page());
}

export const stateOf = (game) => game.evaluate((element) => element.state);

const DOUBLE_TAP = { ms: 420, px: 30 };
const lastClicks = new WeakMap();

/** A real click, which waits if it would be taken for the second half of a double tap. */
export async function click(target) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const place = { x: x + width / 2, y: y + height / 2 };
  const last = lastClicks.get(page);
  if (last && Math.hypot(place.x - last.x, place.y - last.y) < DOUBLE_TAP.px) {
    await delay(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()));
  }
  await target.click();
  lastClicks.set(page, { ...place, time: Date.now() });
}

export const recordsOf = (game) => game.evaluate((element) => element.records);

/** Opens what a result keeps behind More. By script, so that it is no half of a double tap. */
export async function unfold(game) {
  await game
    .locator('[part=result] .more')
    .evaluate((more) => more.ariaExpanded === 'true' || more.click());
  await game.evaluate((element) => element.updateComplete);
}

/** The same, unless `wanted` is showing already. */
export async function unfoldFor(game, wanted) {
  const more = game.locator('[part=result] .more[aria-expanded=false]');
  await wanted.or(more).first().waitFor();
  if (!(await wanted.count())) await unfold(game);
  return wanted;
}

/** A player's first Share asks for their name. This answers, if it is being asked. */
export async function giveName(game, name = '') {
  await game.evaluate((element) => element.updateComplete);
  const field = game.locator('.signature [data-landing]');
  if (!(await field.count())) return;
  await field.fill(name);
  await field.press('Enter');
}

/** After Share, it gives `playerName` if that is asked for. */
export async function press(game, name, playerName) {
  await click((await unfoldFor(game, game.getByRole('button', { name }))).last());
  if (name === 'Share') await giveName(game, playerName);
}

/** These labels are singular under a 1. */
const EITHER_NUMBER = { Holes: /^Holes?$/, Clears: /^Clears?$/, 'Cards left': /^Cards? left$/ };

/** The figure beside a label, such as "Streak". */
export async function figure(game, label) {
  const pair = game.locator('dl > div', {
    has: game.page().getByText(EITHER_NUMBER[label] ?? label, { exact: true }),
  });
  return (await unfoldFor(game, pair)).locator('dd').innerText();
}

/** A real click on a column or the stock. */
export async function clickMove(game, move) {
  const target = move === 'flip' ? '[part=stock]' : `[part=column] >> nth=${move}`;
  // A button that has just gone may have lain over the cards.
  const last = lastClicks.get(game.page());
  if (last) await delay(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()));
  await game.locator(target).click();
}

/** Finishes the hole by script. Resolves to the moves made. */
export const finishHole = (game) => game.evaluate((element) => window.playGreedily(element));

async function finishByKeys(game) {
  let state = await stateOf(game);
  while (!state.over) {
    const [move, { waste }] = [greedyMove(state), state];
    await game.page().keyboard.press(move === 'flip' ? 'Space' : `${move + 1}`);
    state = await stateOf(game);
    assert.notEqual(state.waste, waste, 'the keys reach the game');
  }
  await game.locator('[part=result]').waitFor();
  return state;
}

/** Plays a hole to its result by real input: one click, then keys. Resolves to the last state. */
export async function playHole(game) {
  await clickMove(game, 'flip');
  return finishByKeys(game);
}

/** The same in fewer steps, by flipping through the stock first. */
export async function playShortHole(game) {
  await clickMove(game, greedyMove(await stateOf(game)));
  await game.page().keyboard.type(' '.repeat((await stateOf(game)).stockLeft));
  assert.equal((await stateOf(game)).stockLeft, 0, 'Space reaches the game');
  return finishByKeys(game);
}

/** Leaves no room in the page's storage. */
export const fillStorage = (game) =>
  game.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
