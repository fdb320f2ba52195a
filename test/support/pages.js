import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { gameIn } from './host-site.js';
import { launch, open, pageOf, serve } from './site.js';

/** For tests in which players have several tabs or visits. Each ends with no console error. */
export function useSite() {
  const world = {
    contexts: [],
    /** A player with a browser profile of their own. */
    async player(options) {
      const context = await world.browser.newContext(options);
      world.contexts.push(context);
      return context;
    },
    pageWith: (body) => world.site.add(pageOf(body)),
  };
  before(async () => ([world.site, world.browser] = await Promise.all([serve(), launch()])));
  afterEach(async () => {
    const contexts = world.contexts.splice(0);
    const errors = contexts
      .flatMap((context) => context.pages())
      .flatMap((page) => page.errors ?? []);
    await Promise.all(contexts.map((context) => context.close()));
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await world.browser.close();
    world.site.close();
  });
  return world;
}

export const visit = async (context, url) => gameIn(await open(context, url));

export async function reload(game) {
  await game.page().reload();
  await gameIn(game.page());
}

export const press = (game, name) => game.getByRole('button', { name }).last().click();

/** Headless tabs are always visible, so this stands in for switching away and back. */
export const setVisible = (page, visible) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    visible ? 'visible' : 'hidden',
  );

/** Finishes the hole by script, where how it is played does not matter. */
export const finishHole = (game) =>
  game.evaluate((element) => {
    while (!element.state.over) element.move(element.state.playable[0] ?? 'flip');
  });

/** The figure beside a label, such as "Streak". */
export const figure = (game, label) =>
  game
    .locator('dl > div', { has: game.page().getByText(label, { exact: true }) })
    .locator('dd')
    .innerText();
