// The bytes that <golf-sync> exchanges with the server, on the first day and after ten years.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { launch } from '../test/support/browser.js';
import { clubSite, until } from '../test/support/club-site.js';
import { reload } from '../test/support/game.js';
import { answer, finishDeal, holesIn, showing, SYNC } from '../test/support/sync.js';
import { verdict } from './support/figures.js';

const QUIET_MS = 1500;

// It uses the TypeScript sources, which Node 20 cannot read by itself.
const veteran = fileURLToPath(new URL('support/veteran.js', import.meta.url));
const { storageAfter } = (await runnerImport(veteran)).module;

const browser = await launch();
const cleanUps = [() => browser.close()];
const run = { onTestFinished: (cleanUp) => cleanUps.unshift(cleanUp) };
const site = { player: (options) => browser.newContext({ reducedMotion: 'reduce', ...options }) };

const sum = (exchanges, field) => exchanges.reduce((total, each) => total + each[field], 0);
const bytes = (count) => `${Math.round(count).toLocaleString('en')} bytes`;

/** Returns a list that gains the sizes of each request with its answer. Nothing is compressed. */
function meter(host) {
  const exchanges = [];
  host.trouble = async ({ url, headers, rawHeaders }, response, forward) => {
    const reply = await forward();
    const text = await reply.text();
    const body = url.length + Number(headers['content-length'] ?? 0) + Buffer.byteLength(text);
    const whole = body + [...rawHeaders, ...[...reply.headers].flat()].join('  ').length;
    exchanges.push({ body, whole, log: JSON.parse(text).bytes });
    return response.writeHead(reply.status).end(text);
  };
  return exchanges;
}

/** `laterHoles` is enough to have the log shortened. */
async function measure(name, items, laterHoles) {
  const markup = `<golf-solitaire mode="round" disable="review"></golf-solitaire>${SYNC}`;
  const host = await clubSite(run, site, markup);
  const exchanges = meter(host);
  const { game, page, player } = await host.visit();
  async function during(act) {
    exchanges.length = 0;
    await act();
    for (let count = -1; count < exchanges.length; await page.waitForTimeout(QUIET_MS)) {
      count = exchanges.length;
    }
    return [...exchanges];
  }
  /** The server's clock moves on too, or its limit on saves would be met. */
  async function saved(act) {
    const count = exchanges.length;
    await host.club.setClock(new Date(Date.parse(host.club.now) + 2000).toISOString());
    await act();
    if (!(await game.evaluate(({ state }) => state.over))) await page.clock.fastForward(2000);
    await until(() => exchanges.length > count);
  }
  const tell = (what, { body, whole }, target) =>
    console.log(
      `${what}, ${name}: ${bytes(body)}, or ${bytes(whole)} with headers` +
        (target ? verdict(target, body < target) : ''),
    );
  const total = (all) => ({ body: sum(all, 'body'), whole: sum(all, 'whole') });

  await page.evaluate((all) => void Object.assign(localStorage, all), items);
  await host.signIn(player, 'ann');
  await reload(game);
  await during(() => answer(game, 'Add them'));
  tell('A visit with nothing new', total(await during(() => reload(game))), 1000);

  const play = (count) =>
    game.evaluate((element, left) => {
      while (left-- && !element.state.over) element.move(window.greedyMove(element.state));
    }, count);
  const moves = await during(async () => {
    for (let hole = 1; hole <= 9; hole++) {
      for (const count of [1, 9, 10, Infinity]) await saved(() => play(count));
      if (hole < 9) await saved(() => game.evaluate((element) => element.nextHole()));
    }
  });
  moves.sort((a, b) => a.body - b.body);
  tell(`Saving a move, the median of a round's ${moves.length}`, moves[moves.length >> 1]);
  tell('Saving a move, the largest', moves.at(-1), 2000);

  const holes = await holesIn(game);
  const newDevice = await during(async () => {
    const other = await host.visit('ann');
    await showing(host, other.game, 'ann');
    await until(async () => (await holesIn(other.game)) === holes);
    await other.player.close();
  });
  tell(`A new device, with ${holes} holes`, total(newDevice));

  const later = await during(async () => {
    for (let seed = 1; seed <= laterHoles; seed++) await saved(() => finishDeal(game, seed));
  });
  const sizes = later.map(({ log }) => log);
  const shortening = sum(
    later.filter(({ body }) => body > 4000),
    'body',
  );
  const exported = await game.evaluate(async (element) => (await element.exportData()).length);
  console.log(
    `Over ${laterHoles} more holes, ${name}: the log was at most ${bytes(Math.max(...sizes))} and ended at ` +
      `${bytes(sizes.at(-1))}, beside an export of ${bytes(exported)}. ` +
      `Shortening it took ${bytes(shortening)}, or ${bytes(shortening / laterHoles)} a hole.`,
  );
  await player.close();
}

try {
  await measure('on the first day', await storageAfter(1, 1), 160);
  await measure('after ten years', await storageAfter(10_000, 3653), 420);
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
