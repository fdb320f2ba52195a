// The harness for tests that need whole pages: reloads, tabs, headers, time zones, touch.
// They run in Node, and import all that they need from here.
import assert from 'node:assert/strict';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { launch, open } from './browser.js';
import { saveCoverage } from './coverage.js';
import { pageOf, serve } from './server.js';

export * from './browser.js';
export * from './game.js';
export * from './server.js';

const withoutReview = (markup) =>
  markup.replace(/<golf-solitaire("[^"]*"|[^>])*/g, (tag) =>
    tag.includes('disable="') ? tag.replace('disable="', '$&review ') : `${tag} disable="review"`,
  );

/**
 * One browser and one server for a test file. The server has `folder`, or else the checkout.
 * What a test opens is closed when it ends, and it fails if any of its pages logged an error.
 * `review: false` disables the review in each game, which saves a second's analysis of each hole.
 */
export function useSite({ folder, flags, review = true } = {}) {
  let browser, server;
  const [players, pages, servers] = [[], [], []];

  beforeAll(async () => {
    server = await serve(folder);
    browser = await launch(flags);
  });
  afterEach(async () => {
    await Promise.all(pages.map(saveCoverage));
    const errors = pages.splice(0).flatMap((page) => page.errors ?? []);
    await Promise.all(players.splice(0).map((player) => player.close()));
    for (const other of servers.splice(0)) other.close();
    assert.deepEqual(errors, []);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  const site = {
    get origin() {
      return server.origin;
    },

    /** Serves any text, with an optional `path` and `headers`. Returns its address. */
    add: (text, options) => server.add(text, options),

    /** Serves markup in a page that has the built module. Returns its address. */
    pageWith: (body, { head, html, ...options } = {}) =>
      site.add(pageOf(review ? body : withoutReview(body), { head, html }), options),

    /** A server on another origin. */
    async otherSite(otherFolder) {
      servers.push(await serve(otherFolder));
      return servers.at(-1);
    },

    /**
     * A browser profile of its own: a Playwright context, which `prepare` may set up.
     * Motion is off unless asked for, since every click waits for it to stop.
     */
    async player({ prepare, ...options } = {}) {
      const player = await browser.newContext({ reducedMotion: 'reduce', ...options });
      players.push(player);
      player.on('page', (page) => pages.push(page));
      await prepare?.(player);
      return player;
    },

    /** Opens an address as a new player. Resolves to the page. */
    visit: async (url, options) => open(await site.player(options), url),

    /** Serves markup as a page, and visits it. */
    show: (body, { head, html, headers, path, ...options } = {}) =>
      site.visit(site.pageWith(body, { head, html, headers, path }), options),
  };
  return site;
}
