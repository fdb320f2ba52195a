// A phone-sized Chromium, in which a module is started from cold and timed.
import { gzipSync } from 'node:zlib';
import { launch } from '../../test/support/browser.js';
import { GREEDY_SCRIPT } from '../../test/support/greedy.js';
import { pageOf, serve } from '../../test/support/server.js';
import { BUILT } from './modules.js';

const SLOWDOWN = 4;

/** 150 ms and 1.6 Mbit/s, in bytes a second. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 93_750 };

const SCRIPT_HEADERS = { 'cache-control': 'no-store', 'content-encoding': 'gzip' };

/** Opening a tab keeps the browser's other processes busy for a moment. */
const SETTLING_MS = 500;

/** Notes when a module starts to run. Its opening comments stay first, since one is a hint to Chromium. */
const marked = (code) =>
  String(code).replace(/^(\/[/*].*\n)*/, '$&window.scriptStart = performance.now();');

/** Runs in the page. */
function defineNextPaint() {
  // A message sent as a frame begins is the first task after it. A timer waits behind later work.
  window.nextPaint = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => done(port1.close()));
      port1.start();
      requestAnimationFrame(() => port2.postMessage(0));
    });
}

/** Runs in the page. */
async function startGame() {
  await window.nextPaint();
  const game = (window.game = document.querySelector('golf-solitaire'));
  const asked = performance.now();
  await import('/game.js');
  await game.updateComplete;
  const cardsDrawn = game.shadowRoot.querySelectorAll('[part~=column] [part~=card]').length;
  await window.nextPaint();
  return {
    startTime: performance.now() - asked,
    scriptTime: performance.now() - window.scriptStart,
    state: game.state,
    cardsDrawn,
  };
}

/** Gives `measure` a function that starts games, and closes the browser after it. */
export async function onStage(measure) {
  const [site, browser] = await Promise.all([serve(), launch([], { whole: true })]);
  const newProfile = () => browser.newContext({ viewport: { width: 390, height: 844 } });
  const sharedProfile = await newProfile();
  console.log(`Chromium ${browser.version()}; "slowed" is ${SLOWDOWN} times.`);

  /**
   * Starts an element in a new tab, with nothing cached. `prepare` gets the page before the script
   * does. A game that is played or prepared must ask for `ownStorage`. The times are to the whole
   * table painted: `startTime` from asking for the module, and `scriptTime` from its first line.
   */
  async function start(attributes, options = {}) {
    const { module = BUILT, isSlowed = true, isOnSlow4G, ownStorage, prepare } = options;
    const headers = SCRIPT_HEADERS;
    site.add((module.gzipped ??= gzipSync(marked(module.code))), { path: '/game.js', headers });
    const page = await (ownStorage ? await newProfile() : sharedProfile).newPage();
    const cdp = await page.context().newCDPSession(page);
    await page.addInitScript(`${GREEDY_SCRIPT}(${defineNextPaint})()`);
    const body = `<p>A host page.</p><golf-solitaire ${attributes}></golf-solitaire>`;
    await page.goto(site.add(pageOf(body, { head: '' }), { path: '/host.html' }));
    await prepare?.(page);
    await page.waitForTimeout(SETTLING_MS);
    const setSlowed = (on) =>
      cdp.send('Emulation.setCPUThrottlingRate', { rate: on ? SLOWDOWN : 1 });
    await setSlowed(isSlowed);
    if (isOnSlow4G) {
      await cdp.send('Network.enable');
      await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
    }
    const started = await page.evaluate(startGame);
    return { page, cdp, setSlowed, ...started };
  }

  /** The two times to a table on slow 4G, whose state must match `expected`. */
  async function timeToTable(attributes, expected, options) {
    const { page, state, cardsDrawn, startTime, scriptTime } = await start(attributes, {
      ...options,
      isOnSlow4G: true,
    });
    await page.close();
    if (cardsDrawn < 35) throw new Error(`With ${attributes}, ${cardsDrawn} cards were drawn.`);
    for (const [key, value] of Object.entries(expected)) {
      if (state[key] !== value) throw new Error(`With ${attributes}, ${key} is ${state[key]}.`);
    }
    return { startTime, scriptTime };
  }

  /** Goes to a whole page in a new tab, slowed and on slow 4G. `watch` runs before its scripts. */
  async function visit(html, watch) {
    const page = await sharedProfile.newPage();
    const cdp = await page.context().newCDPSession(page);
    await page.addInitScript(`(${defineNextPaint})();(${watch})()`);
    await page.goto(site.add(pageOf('', { head: '' }), { path: '/empty.html' }));
    await page.waitForTimeout(SETTLING_MS);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
    await page.goto(site.add(html, { path: '/host.html' }));
    return page;
  }

  /** Serves a script gzipped, and never from a cache. */
  const addScript = (path, code) => site.add(gzipSync(code), { path, headers: SCRIPT_HEADERS });

  try {
    await measure({ start, timeToTable, visit, addScript });
  } finally {
    await browser.close();
    site.close();
  }
}
