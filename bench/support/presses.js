// Press to paint over whole holes, with the builds in turn.
import { greedyMove } from '../../test/support/greedy.js';
import { report, reportRatio } from './figures.js';

const HOLES = 8;

/** Runs in the page. */
function timePresses() {
  window.times = [];
  const time = ({ timeStamp }) =>
    window.nextPaint().then(() => window.times.push(performance.now() - timeStamp));
  // The game repeats a card's press for the page to hear.
  addEventListener('pointerup', (event) => event.isTrusted && time(event), true);
}

const stateOf = ({ page }) => page.evaluate(() => window.game.state);

async function clickOneMove(tab) {
  const { page, setSlowed } = tab;
  const before = await stateOf(tab);
  const move = greedyMove(before);
  const target =
    move === 'flip' ? '[part~=stock]' : `[part~=column] >> nth=${move} >> [part~=card]`;
  const { x, y, width, height } = await page.locator(target).last().boundingBox();
  await setSlowed(true);
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 60 });
  // Asking anything of the page sooner would compete with the paint.
  await page.waitForTimeout(150);
  // The other build's turn must have the machine to itself, and a slowed tab spins even when idle.
  await setSlowed(false);
  await page.waitForFunction(() => !window.game.shadowRoot.getAnimations().length);
  const { waste, deal } = await stateOf(tab);
  if (waste === before.waste) throw new Error(`In deal ${deal}, a click did not make its move.`);
}

/** The builds take turns press by press, since a machine's speed drifts within a hole. */
async function playHole(tabs, seed) {
  for (const { page } of tabs)
    await page.evaluate((options) => window.game.newGame(options), { seed });
  // The cards fly in, and a new screen ignores what may be a second tap.
  await tabs[0].page.waitForTimeout(1200);
  for (let press = 0; !(await stateOf(tabs[0])).over; press++) {
    for (const tab of press % 2 ? tabs.toReversed() : tabs) await clickOneMove(tab);
  }
}

export async function comparePresses(start, modules) {
  const tabs = [];
  for (const module of modules) {
    const tab = await start('seed="617"', { module, isSlowed: false, ownStorage: true });
    await tab.page.evaluate(timePresses);
    tabs.push(tab);
  }
  for (let seed = 1; seed <= HOLES; seed++) await playHole(tabs, seed);
  const times = await Promise.all(tabs.map(({ page }) => page.evaluate(() => window.times)));
  modules.forEach(({ name }, index) =>
    report(`Press to paint, slowed, ${name}`, times[index], 0.95),
  );
  if (!modules[1]) return;
  for (const share of [0.5, 0.95]) reportRatio(`Against ${modules[1].name}`, ...times, share);
}
