// The last move of a hole to the caddie's verdict on its result, at a move a second.
import { report, verdict } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { onStage } from './support/stage.js';

const RULES = ['king-stop', 'standard', 'ace-on-king', 'wrap'];
const HOLES = 10;
const MOVE_MS = 1000;
/** When the result begins to fade in, after a hole that was not cleared. */
const SHEET_OPENS_MS = 350;

/** Runs in the page. */
async function playToVerdict(pause) {
  const { game, greedyMove, nextPaint } = window;
  while (!game.state.over) {
    await new Promise((done) => setTimeout(done, pause));
    game.move(greedyMove(game.state));
  }
  const ended = performance.now();
  do await nextPaint();
  while (!game.shadowRoot.querySelector('.verdict[aria-busy=false]'));
  return performance.now() - ended;
}

const modules = modulesToCompare();

await onStage(async ({ start }) => {
  // A hole is mostly waiting, so the two builds play it side by side, a core each.
  const times = modules.map(() => []);
  for (let hole = 0; hole < HOLES; hole++) {
    const attributes = `seed="${1001 + hole}" rule="${RULES[hole % RULES.length]}"`;
    const pages = [];
    for (const module of modules) {
      pages.push((await start(attributes, { module, isSlowed: false, ownStorage: true })).page);
    }
    await Promise.all(
      pages.map(async (page, index) =>
        times[index].push(await page.evaluate(playToVerdict, MOVE_MS)),
      ),
    );
    for (const page of pages) await page.close();
  }
  modules.forEach(({ name }, index) => {
    const inTime = times[index].filter((time) => time <= SHEET_OPENS_MS).length;
    report(`Last move to verdict, ${name}`, times[index], 0.9);
    console.log(
      `There as the sheet opens: ${inTime} of ${HOLES}${verdict('9 in 10', inTime >= 0.9 * HOLES)}`,
    );
  });
});
