import { RULES } from '../../test/support/players.js';
import { percentile, report, verdict } from './figures.js';
import { reportStalls, timeHelp, timeSlices } from './hints-and-reviews.js';
import { onStage } from './stage.js';

/** A little longer than the element waits before it gives the caddie's memory back. */
const IDLE_MS = 11_000;

/** Reviews get deals of their own: the page remembers the advice that it has given. */
async function timeApart(page, plan) {
  const advised = await page.evaluate(timeHelp, { ...plan, kinds: ['advice'] });
  const first = plan.deals + 1;
  const reviewed = await page.evaluate(timeHelp, { ...plan, kinds: ['review'], first });
  const stalls = [...advised.stalls, ...reviewed.stalls];
  return { advice: advised.advice, review: reviewed.review, stalls };
}

async function waits({ page }) {
  const { advice, review } = await timeApart(page, { deals: 5, rules: RULES });
  const median = percentile(advice, 0.5);
  console.log(`Advice shown, median: ${median.toFixed(0)} ms${verdict('30 ms', median <= 30)}`);
  report('Advice shown', advice, 0.95, 300);
  report('Review of a whole hole filled', review, 0.95, 2000);
}

/** From a page in which the caddie has not yet run, so that compiling it counts. */
async function tasks({ page }) {
  await page.evaluate(timeSlices);
  const { advice, review, stalls } = await timeApart(page, {
    deals: 1,
    rules: ['standard', 'wrap'],
  });
  const slices = await page.evaluate(() => window.slices);
  report('Task while thinking, CPU slowed', slices, 1, 50);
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
  console.log(`Memory taken by advice: ${taken.toFixed(1)} MB${verdict('21 MB', taken <= 21)}`);
  console.log(`Memory kept when idle: ${kept.toFixed(1)} MB${verdict('1 MB', kept <= 1)}`);
}

export const reportPage = () =>
  onStage(async ({ start }) => {
    async function inNewTab(options, measure) {
      const game = await start('seed="617"', { ...options, ownStorage: true });
      await measure(game);
      await game.page.close();
    }
    await inNewTab({ isSlowed: false }, waits);
    await inNewTab({ isSlowed: true }, tasks);
    await inNewTab({ isSlowed: false }, memory);
  });
