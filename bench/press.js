// Press to paint over whole holes, in turn with another build.
import { greedyMove } from '../test/support/greedy.js';
import { inTurn, report, reportRatio } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { onStage } from './support/stage.js';

const HOLES = 10;

/** Runs in the page. */
function timePresses() {
  window.times = [];
  const time = ({ timeStamp }) =>
    window.nextPaint().then(() => window.times.push(performance.now() - timeStamp));
  addEventListener('pointerup', time, true);
}

async function playByClicks({ page, setSlowed }, seed) {
  const readState = () => page.evaluate(() => window.game.state);
  await page.evaluate((options) => window.game.newGame(options), { seed });
  await setSlowed(true);
  // The cards fly in, and a new screen ignores what may be a second tap.
  await page.waitForTimeout(1200);
  for (let state = await readState(); !state.over;) {
    const [move, { waste }] = [greedyMove(state), state];
    const target =
      move === 'flip' ? '[part~=stock]' : `[part~=column] >> nth=${move} >> [part~=card]`;
    const { x, y, width, height } = await page.locator(target).last().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2, { delay: 60 });
    // Asking for the state any sooner would compete with the paint.
    await page.waitForTimeout(220);
    state = await readState();
    if (state.waste === waste) throw new Error(`In deal ${seed}, a click did not make its move.`);
  }
  // The other build's turn must have the machine to itself, and a slowed tab spins even when idle.
  await setSlowed(false);
  await page.waitForFunction(() => !window.game.shadowRoot.getAnimations().length);
}

const modules = modulesToCompare();

await onStage(async ({ start }) => {
  const tabs = [];
  for (const module of modules) {
    const tab = await start('seed="617"', { module, isSlowed: false, ownStorage: true });
    await tab.page.evaluate(timePresses);
    tabs.push(tab);
  }
  await inTurn(tabs, HOLES, (tab, round) => playByClicks(tab, round + 1));
  const times = await Promise.all(tabs.map(({ page }) => page.evaluate(() => window.times)));
  modules.forEach(({ name }, index) =>
    report(`Press to paint, slowed, ${name}`, times[index], 0.95),
  );
  for (const share of [0.5, 0.95]) reportRatio(`Against ${modules[1].name}`, ...times, share);
});
