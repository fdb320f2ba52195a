// For tests of the built element, which run in the browser.
import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../dist/golf-solitaire.js';
import { EVENTS, GAME_EVENTS } from './events.js';

export { playGreedily } from './greedy.js';

/** Deal 2 under `standard`: clears with five flips left. */
export const CLEARING_LINE = [...'2f1f5330f6325f4f015664412253f03104f6f5f4ff0216'].map((letter) =>
  letter === 'f' ? 'flip' : Number(letter),
);

beforeEach(() => {
  localStorage.clear();
  scrollTo(0, 0);
});

// The runner hangs if a failure carries a DOM node, which it cannot send.
afterEach(function () {
  const { err } = this.currentTest;
  for (const side of err ? ['actual', 'expected'] : []) {
    if ([err[side]].flat().some((value) => value instanceof Node)) err[side] = String(err[side]);
  }
});

/** Keeps an element's events in `game.allEvents`, and those of its game in `game.events` too. */
export function listen(game) {
  const keep = (types, kept = []) => {
    for (const type of types) game.addEventListener(type, (event) => kept.push(event));
    return kept;
  };
  game.events = keep(GAME_EVENTS);
  game.allEvents = keep(EVENTS);
  return game;
}

/** A dealt game, small enough for the smallest test window. */
export async function mount(attributes = 'seed="2"') {
  const holder = await fixture('<div style="width: 560px"></div>');
  holder.innerHTML = `<golf-solitaire ${attributes} style="height: 420px"></golf-solitaire>`;
  const game = listen(holder.firstChild);
  await game.updateComplete;
  return game;
}

export const typesHeard = (game) => game.events.map(({ type }) => type);
export const heard = (game, type) =>
  (GAME_EVENTS.includes(type) ? game.events : game.allEvents)
    .filter((event) => event.type === type)
    .map(({ detail }) => detail);

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const part = (game, name) => find(game, `[part="${name}"]`);
export const column = (game, index) => findAll(game, '[part=column]')[index];
export const freeCard = (game, index) => column(game, index).lastElementChild;
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** The usable button with this label. */
export const buttonNamed = (game, name) =>
  findAll(game, 'button').find(
    (button) =>
      !button.closest('[inert]') &&
      (button.getAttribute('aria-label') ?? textOf(button)).startsWith(name),
  );

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const click = (node) => sendMouse({ type: 'click', position: centreOf(node) });

/** `waitUntil` alone gives up after a second, which would make a test a timed one. */
export const until = (condition, failure = `never true: ${condition}`) =>
  waitUntil(condition, failure, { timeout: 40_000 });

export const settled = (game) =>
  until(() => !game.shadowRoot.getAnimations().length, 'still moving');

/** Opens what a result keeps behind More. */
export async function unfold(game) {
  await game.updateComplete;
  find(game, '.more[aria-expanded=false]')?.click();
  await game.updateComplete;
}

export async function press(game, name) {
  await game.updateComplete;
  await settled(game);
  if (!buttonNamed(game, name)) await unfold(game).then(() => settled(game));
  await click(buttonNamed(game, name));
  await game.updateComplete;
  // A player's first Share asks for their name, which may be left empty.
  if (name === 'Share' && find(game, '.signature [data-landing]')) await keys('Enter');
}

export async function keys(...names) {
  for (const name of names) await sendKeys({ press: name });
}

export async function drag(from, to, beforeRelease) {
  await sendMouse({ type: 'move', position: from });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: from.map((at, axis) => (at + to[axis]) >> 1) });
  await sendMouse({ type: 'move', position: to });
  await nextFrame();
  await beforeRelease?.();
  await sendMouse({ type: 'up' });
  await resetMouse();
}

export function playAll(game, moves) {
  for (const move of moves) if (!game.move(move)) throw new Error(`Move ${move} was refused.`);
}

/** The cards as they are drawn, in the shape of `state`. */
export const drawn = (game) => ({
  columns: findAll(game, '[part=column]').map((node) =>
    [...node.querySelectorAll('[part=card]')].map((card) => card.dataset.card),
  ),
  waste: part(game, 'waste').lastElementChild.dataset.card,
  stockLeft: Number(textOf(part(game, 'stock'))),
});
