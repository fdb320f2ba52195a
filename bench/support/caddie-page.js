import { percentile, report, verdict } from './figures.js';
import { reportStalls, timeHelp, timeSlices } from './hints-and-reviews.js';
import { firstRelease } from './modules.js';
import { onStage } from './stage.js';

const RULES = ['king-stop', 'standard', 'ace-on-king', 'wrap'];

/** The targets are for a machine on which 95 in 100 of the first release's reviews take this long. */
const YARDSTICK_MS = 143;

/** A little longer than the element waits before it gives the caddie's memory back. */
const IDLE_MS = 11_000;

/** How many times longer than the targets this machine may take. */
async function slownessOf({ page }) {
  const { review } = await page.evaluate(timeHelp, { kinds: ['review'], deals: 40 });
  report('Review in the first release', review, 0.95);
  return Math.max(percentile(review, 0.95) / YARDSTICK_MS, 1);
}

/** Reviews get deals of their own: the page remembers the advice that it has given. */
async function timeApart(page, plan) {
  const advised = await page.evaluate(timeHelp, { ...plan, kinds: ['advice'] });
  const first = plan.deals + 1;
  const reviewed = await page.evaluate(timeHelp, { ...plan, kinds: ['review'], first });
  const stalls = [...advised.stalls, ...reviewed.stalls];
  return { advice: advised.advice, review: reviewed.review, stalls };
}

async function waits({ page }, slowness) {
  const { advice, review } = await timeApart(page, { deals: 5, rules: RULES });
  const scaled = (ms) => Math.round(ms * slowness);
  const median = percentile(advice, 0.5);
  console.log(
    `Advice shown, median: ${median.toFixed(0)} ms` +
      verdict(`${scaled(30)} ms`, median <= scaled(30)),
  );
  report('Advice shown', advice, 0.95, scaled(300));
  report('Review of a whole hole filled', review, 0.95, scaled(2000));
}

/** From a page in which the caddie has not yet run, so that compiling it counts. */
async function tasks({ page }, slowness) {
  await page.evaluate(timeSlices);
  const { advice, review, stalls } = await timeApart(page, {
    deals: 1,
    rules: ['standard', 'wrap'],
  });
  const slices = await page.evaluate(() => window.slices);
  report('Task while thinking, CPU slowed', slices, 1, Math.round(50 * slowness));
  reportStalls(`${advice.length} pieces of advice and ${review.length} reviews`, stalls);
}

async function memory({ page, cdp }) {
  async function megabytes() {
    await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  }
  const before = await megabytes();
  await page.evaluate(() => window.game.advise());
  const taken = (await megabytes()) - before;
  await page.waitForTimeout(IDLE_MS);
  const kept = (await megabytes()) - before;
  console.log(`Memory taken by advice: ${taken.toFixed(1)} MB${verdict('24 MB', taken <= 24)}`);
  console.log(`Memory kept when idle: ${kept.toFixed(1)} MB${verdict('1 MB', kept <= 1)}`);
}

export const reportPage = () =>
  onStage(async ({ start }) => {
    async function inNewTab(options, measure, slowness) {
      const game = await start('seed="617"', { ...options, ownStorage: true });
      const result = await measure(game, slowness);
      await game.page.close();
      return result;
    }
    const slowness = await inNewTab({ module: firstRelease(), isSlowed: false }, slownessOf);
    await inNewTab({ isSlowed: false }, waits, slowness);
    await inNewTab({ isSlowed: true }, tasks, slowness);
    await inNewTab({ isSlowed: false }, memory);
  });
