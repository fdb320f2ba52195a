// Press to paint over whole holes, in turn with another build.
import { greedyMove } from '../test/support/greedy.js';
import { inTurn, report, reportRatio } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { onStage } from './support/stage.js';

const HOLES = 4;

/** Runs in the page. */
function timePresses() {
  window.times = [];
  const time = ({ timeStamp }) =>
    window.nextPaint().then(() => window.times.push(performance.now() - timeStamp));
  addEventListener('pointerup', time, true);
}

async function playByClicks(page, seed) {
  const readState = () => page.evaluate(() => window.game.state);
  await page.evaluate((options) => window.game.newGame(options), { seed });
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
  // The other build's turn must not share the machine with this one's result.
  await page.waitForFunction(() => !window.game.shadowRoot.getAnimations().length);
}

const modules = modulesToCompare();

await onStage(async ({ start }) => {
  const pages = [];
  for (const module of modules) {
    const { page } = await start('seed="617"', { module, ownStorage: true });
    await page.evaluate(timePresses);
    pages.push(page);
  }
  await inTurn(pages, HOLES, (page, round) => playByClicks(page, round + 1));
  const times = await Promise.all(pages.map((page) => page.evaluate(() => window.times)));
  modules.forEach(({ name }, index) =>
    report(`Press to paint, slowed, ${name}`, times[index], 0.95),
  );
  for (const share of [0.5, 0.95]) reportRatio(`Against ${modules[1].name}`, ...times, share);
});
