// What a player waits for, measured on the built module in Chromium. See docs/performance.md.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch } from '../test/support/browser.js';
import { pageOf, serve } from '../test/support/server.js';

const RULES = ['king-stop', 'standard', 'wrap'];
const DEALS = 200;
const LOADS = 20;
const SLOWDOWN = 4;

const [site, browser] = await Promise.all([serve(), launch()]);

// Modules run in order once all are fetched and parsed, so the mark falls just before our first line.
site.add('window.scriptStart = performance.now();', { path: '/mark.js' });
site.add("import '/mark.js'; import '/dist/golf-solitaire.js';", { path: '/start.js' });

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function report(name, times, share, target) {
  const [value, median] = [percentile(times, share), percentile(times, 0.5)];
  const which = share === 1 ? 'longest' : `${share * 100} in 100`;
  console.log(
    `${name}: ${which} ${value.toFixed(0)} ms, median ${median.toFixed(0)} ms, n=${times.length}` +
      ` (target ${target} ms: ${value < target ? 'met' : 'MISSED'})`,
  );
}

/** A fresh profile on a phone-sized screen, so nothing is cached or warm. */
async function withPage(markup, slowdown, measure) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await page.addInitScript(() => {
    // A message sent as a frame begins is the first task after it. A timer waits behind later work.
    window.nextPaint = () =>
      new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener('message', () => done(port1.close()));
        port1.start();
        requestAnimationFrame(() => port2.postMessage(0));
      });
  });
  await page.goto(site.add(pageOf(`<p>A host page.</p>${markup}`, { head: '' })));
  // Opening a profile keeps the browser's other processes busy for a moment.
  await page.waitForTimeout(500);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const startTime = await page.evaluate(async () => {
    await window.nextPaint();
    window.game = document.querySelector('golf-solitaire');
    await import('/start.js');
    await window.game.updateComplete;
    await window.nextPaint();
    return performance.now() - window.scriptStart;
  });
  const result = await measure({ page, cdp, startTime });
  await context.close();
  return result;
}

async function startUp(attributes) {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    const markup = `<golf-solitaire ${attributes}></golf-solitaire>`;
    times.push(await withPage(markup, SLOWDOWN, ({ startTime }) => startTime));
  }
  report(`Script start to a playable table, ${attributes}, CPU slowed`, times, 0.95, 200);
}

async function pressToPaint({ page }) {
  await page.evaluate(() => {
    window.times = [];
    const time = ({ timeStamp }) =>
      window.nextPaint().then(() => window.times.push(performance.now() - timeStamp));
    addEventListener('pointerup', time, true);
  });
  for (let seed = 1; seed <= 4; seed++) {
    await page.evaluate((options) => window.game.newGame(options), { seed });
    for (let state; !(state = await page.evaluate(() => window.game.state)).over;) {
      const target = state.playable.length
        ? `[part=column] >> nth=${state.playable[0]}`
        : '[part=stock]';
      const { x, y } = await page.locator(target).boundingBox();
      await page.mouse.click(x + 20, y + 20, { delay: 60 });
      // Asking for the state any sooner would compete with the paint.
      await page.waitForTimeout(260);
    }
  }
  report('Press to paint, CPU slowed', await page.evaluate(() => window.times), 0.95, 50);
}

async function idle({ page, cdp }) {
  await page.locator('[part=stock]').click();
  await page.waitForTimeout(6000);
  await cdp.send('Performance.enable');
  const read = async () =>
    Object.fromEntries(
      (await cdp.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]),
    );
  const before = await read();
  await page.waitForTimeout(10_000);
  const after = await read();
  const spent = (name) => after[name] - before[name];
  console.log(
    `Idle for 10 s in mid-hole, CPU slowed: ${(spent('ScriptDuration') * 1000).toFixed(1)} ms of script,` +
      ` ${spent('RecalcStyleCount')} style passes, ${spent('LayoutCount')} layouts`,
  );
}

/** Runs in the page: for each deal, a hint at its start and a review of a greedy finish. */
async function hintsAndReviews({ rules, deals }) {
  const { game, nextPaint } = window;
  const times = { hint: [], review: [] };
  const [spans, longTasks] = [[], []];
  const time = async (name, work) => {
    await nextPaint();
    const start = performance.now();
    await work();
    await nextPaint();
    times[name].push(performance.now() - start);
    spans.push([start, performance.now()]);
  };
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longTasks.push(task);
  }).observe({ type: 'longtask' });
  for (const rule of rules) {
    for (let seed = 1; seed <= deals; seed++) {
      await game.newGame({ rule, seed });
      await time('hint', () => game.hint());
      let moves = 0;
      for (; !game.state.over; moves++) game.move(game.state.playable[0] ?? 'flip');
      await time('review', async () => {
        [...game.shadowRoot.querySelectorAll('button')]
          .find((b) => b.textContent.trim() === 'Review')
          .click();
        while (!game.shadowRoot.querySelector(`.chip:nth-of-type(${moves})`))
          await new Promise(requestAnimationFrame);
      });
    }
  }
  const isInSpan = ({ startTime }) =>
    spans.some(([from, to]) => startTime > from - 1 && startTime < to);
  return { ...times, stalls: longTasks.filter(isInSpan).map(({ duration }) => duration) };
}

async function waits({ page }) {
  const { hint, review } = await page.evaluate(hintsAndReviews, { rules: RULES, deals: DEALS });
  report('Hint shown, from a fresh deal', hint, 0.99, 100);
  report('Review of a whole hole shown', review, 0.95, 500);
}

/** The solver runs in message events. Each is timed with the rendering that it sets off. */
async function solvingTasks({ page }) {
  await page.evaluate(() => {
    window.slices = [];
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
    Object.defineProperty(MessagePort.prototype, 'onmessage', {
      set(handler) {
        let start;
        set.call(this, () => ((start = performance.now()), handler()));
        // Microtasks run between one listener and the next.
        this.addEventListener('message', () => window.slices.push(performance.now() - start));
      },
    });
  });
  const { hint, stalls } = await page.evaluate(hintsAndReviews, { rules: RULES, deals: DEALS / 5 });
  report('Task while solving, CPU slowed', await page.evaluate(() => window.slices), 1, 50);
  console.log(
    `Tasks over 50 ms in ${hint.length} hints and reviews, drawing included, CPU slowed: ${stalls.length}` +
      (stalls.length ? `, longest ${Math.max(...stalls)} ms` : ''),
  );
}

const GAME = '<golf-solitaire seed="617"></golf-solitaire>';
console.log(`Chromium ${browser.version()}; "slowed" is ${SLOWDOWN} times.`);
console.log(`Module: ${gzipSync(readFileSync('dist/golf-solitaire.js')).length} bytes gzipped`);
await startUp('seed="617"');
await startUp('mode="daily"');
await withPage(GAME, SLOWDOWN, pressToPaint);
await withPage(GAME, SLOWDOWN, idle);
await withPage(GAME, 1, waits);
await withPage(GAME, SLOWDOWN, solvingTasks);
await browser.close();
site.close();
