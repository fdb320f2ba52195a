// What the game takes from its page's main thread, when idle and while it solves.
import { report } from './support/figures.js';
import { reportStalls, timeHelp, timeSlices } from './support/hints-and-reviews.js';
import { onStage } from './support/stage.js';

const DEALS = 40;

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

async function solvingTasks({ page }) {
  await page.evaluate(timeSlices);
  const { hint, stalls } = await page.evaluate(timeHelp, { kinds: ['hint'], deals: DEALS });
  report('Task while solving, CPU slowed', await page.evaluate(() => window.slices), 1, 50);
  reportStalls(`${hint.length} hints`, stalls);
}

await onStage(async ({ start }) => {
  for (const measure of [idle, solvingTasks]) {
    const game = await start('seed="617"', { ownStorage: true });
    await measure(game);
    await game.page.close();
  }
});
