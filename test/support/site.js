// For tests that need whole pages: reloads, headers, time zones, touch. They run in Node.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, chromePath } from '../../scripts/browser.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SCRIPT = '<script type="module" src="/dist/golf-solitaire.js"></script>';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };

export const launch = (args = []) =>
  chromium.launch({ executablePath: chromePath(), args: [...CHROME_FLAGS, ...args] });

/** A whole page around some markup, with the built module on it. */
export const pageOf = (body, { head = SCRIPT, html = 'lang="en"' } = {}) =>
  `<!doctype html><html ${html}><meta charset="utf-8"><title>Host</title>
  <meta name="viewport" content="width=device-width">${head}<body>${body}</body></html>`;

/** Serves a folder on loopback, and whatever is added to it with `add`. */
export async function serve(folder = ROOT) {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const type = { 'content-type': TYPES[extname(path)] ?? 'text/html' };
    const body = added.get(path)?.body ?? (await readFile(join(folder, path)).catch(() => null));
    const status = body !== null ? 200 : path === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { ...type, ...added.get(path)?.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Returns the address of what was added. */
    add(body, { path = `/page-${added.size}.html`, headers } = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Opens a page that keeps its console errors in `page.errors`, and game events for `heard`. */
export async function open(context, url) {
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.addInitScript(() => {
    const events = (window.heardEvents = []);
    for (const type of [
      'hole-start',
      'score-change',
      'hole-complete',
      'round-complete',
      'golf-error',
    ]) {
      addEventListener(type, ({ detail, target }) => events.push({ type, detail, id: target.id }));
    }
  });
  await page.goto(url);
  return page;
}

/** The details of the events of one type since the page or frame loaded. */
export const heard = (page, type) =>
  page.evaluate(
    (wanted) => window.heardEvents.filter((e) => e.type === wanted).map((e) => e.detail),
    type,
  );

export const stateOf = (game) => game.evaluate((element) => element.state);

/** A real click on a column or the stock. */
export async function clickMove(game, move) {
  const target = move === 'flip' ? '[part=stock]' : `[part=column] >> nth=${move}`;
  await game.locator(target).click();
}

/** Plays the hole in a `golf-solitaire` locator to its end: one real click, then real keys. */
export async function playHole(game) {
  await clickMove(game, 'flip');
  let state;
  for (let moves = 0; !(state = await stateOf(game)).over; moves++) {
    assert.ok(moves < 52, 'the keys did not reach the game');
    await game.page().keyboard.press(state.playable.length ? `${state.playable[0] + 1}` : 'Space');
  }
  await game.locator('[part=result]').waitFor();
  return state;
}

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
