// One browser and one server for a test file, and a fresh visitor for each test.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { clickMove, launch, open, pageOf, serve, stateOf } from './site.js';

/** Dealt at once, and not cleared by taking the first card that fits. */
export const GAME = '<golf-solitaire seed="2"></golf-solitaire>';

/** The first game in a page, frame or locator, once it has dealt and drawn. */
export async function gameIn(scope) {
  const game = scope.locator('golf-solitaire').first();
  await game.locator('[part=table]').waitFor({ state: 'attached' });
  await game.evaluate((element) => element.updateComplete);
  return game;
}

/** Ends a hole in few moves, all by real input: a click, keys through the stock, then what fits. */
export async function playShortHole(game) {
  const { keyboard } = game.page();
  await clickMove(game, (await stateOf(game)).playable[0] ?? 'flip');
  await keyboard.type(' '.repeat((await stateOf(game)).stockLeft));
  let state = await stateOf(game);
  while (!state.over) {
    const { cardsLeft, stockLeft, playable } = state;
    assert.equal(stockLeft, 0, 'Space reaches the game');
    await keyboard.press(`${playable[0] + 1}`);
    state = await stateOf(game);
    assert.equal(state.cardsLeft, cardsLeft - 1, 'digits reach the game');
  }
  await game.locator('[part=result]').waitFor();
  return state;
}

export function hostSite(browserFlags) {
  let browser;
  const site = {
    /**
     * Opens an address. The test fails if the page has logged an error by its end.
     * Motion is off unless asked for, since every click waits for it to stop.
     */
    async visit(t, url, { prepare, ...options } = {}) {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      t.after(async () => {
        const errors = context.pages().flatMap((page) => page.errors ?? []);
        await context.close();
        assert.deepEqual(errors, []);
      });
      await prepare?.(context);
      return open(context, url);
    },

    /** Serves markup as a page, and visits it. */
    async show(t, body, { head, html, headers, ...options } = {}) {
      return site.visit(t, site.add(pageOf(body, { head, html }), { headers }), options);
    },
  };
  before(async () => {
    Object.assign(site, await serve());
    browser = await launch(browserFlags);
  });
  after(async () => {
    await browser?.close();
    site.close();
  });
  return site;
}
