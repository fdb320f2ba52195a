// The bytes that <golf-sync> exchanges with the server, on the first day and after ten years.
// Usage: node bench/sync.js [HOLES]
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { launch } from '../test/support/browser.js';
import { clubSite, until } from '../test/support/club-site.js';
import { reload } from '../test/support/game.js';
import { answer, finishDeal, holesIn, showing, SYNC } from '../test/support/sync.js';
import { verdict } from './support/figures.js';

/** Enough to have the log shortened. */
const HOLES = Number(process.argv[2] ?? 450);
const QUIET_MS = 1500;

// It uses the TypeScript sources, which Node 20 cannot read by itself.
const veteran = fileURLToPath(new URL('support/veteran.js', import.meta.url));
const { storageAfter } = (await runnerImport(veteran)).module;

const browser = await launch();
const cleanUps = [() => browser.close()];
const run = { onTestFinished: (cleanUp) => cleanUps.unshift(cleanUp) };
const site = { player: (options) => browser.newContext(options) };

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
    exchanges.push({ body, whole });
    return response.writeHead(reply.status).end(text);
  };
  return exchanges;
}

async function measure(name, items) {
  const host = await clubSite(run, site, `<golf-solitaire mode="round"></golf-solitaire>${SYNC}`);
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
    await until(() => page.clock.fastForward(2000).then(() => exchanges.length > count));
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

  const step = () =>
    game.evaluate((element) =>
      element.state.over ? element.nextHole() : element.move(window.greedyMove(element.state)),
    );
  const moves = await during(async () => {
    while (await game.evaluate(({ state }) => state.results.length < 9)) await saved(step);
  });
  moves.sort((a, b) => a.body - b.body);
  tell(`A move, the median of a round's ${moves.length}`, moves[moves.length >> 1]);
  tell('A move, the largest', moves.at(-1), 2000);

  const holes = await holesIn(game);
  const newDevice = await during(async () => {
    const other = await host.visit('ann');
    await showing(host, other.game, 'ann');
    await until(async () => (await holesIn(other.game)) === holes);
    await other.player.close();
  });
  tell(`A new device, with ${holes} holes`, total(newDevice));

  const sizes = [];
  const later = await during(async () => {
    for (let seed = 1; seed <= HOLES; seed++) {
      await saved(() => finishDeal(game, seed));
      sizes.push((await host.club.ask('/progress?after=0', { as: 'ann' })).bytes);
    }
  });
  const shortening = sum(
    later.filter(({ body }) => body > 4000),
    'body',
  );
  const exported = await game.evaluate(async (element) => (await element.exportData()).length);
  console.log(
    `Over ${HOLES} more holes, ${name}: the log was at most ${bytes(Math.max(...sizes))} and ended at ` +
      `${bytes(sizes.at(-1))}, beside an export of ${bytes(exported)}. ` +
      `Shortening it took ${bytes(shortening)}, or ${bytes(shortening / HOLES)} a hole.`,
  );
  await player.close();
}

try {
  await measure('on the first day', await storageAfter(1, 1));
  await measure('after ten years', await storageAfter(10_000, 3653));
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
