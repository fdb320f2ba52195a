// The last move of a hole to the caddie's verdict on its result, at a move a second.
import { RULES } from '../test/support/players.js';
import { inTurn, report, verdict } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { onStage } from './support/stage.js';

const HOLES = 10;
/** A hole is mostly waiting, so several are played at once. That can only slow them. */
const AT_ONCE = 5;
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
  async function playSome(module, round) {
    const pages = [];
    for (let hole = round * AT_ONCE; pages.length < AT_ONCE; hole++) {
      const attributes = `seed="${1001 + hole}" rule="${RULES[hole % RULES.length]}"`;
      pages.push((await start(attributes, { module, isSlowed: false, ownStorage: true })).page);
    }
    const times = await Promise.all(pages.map((page) => page.evaluate(playToVerdict, MOVE_MS)));
    for (const page of pages) await page.close();
    return times;
  }
  const times = (await inTurn(modules, HOLES / AT_ONCE, playSome)).map((rounds) => rounds.flat());
  modules.forEach(({ name }, index) => {
    const inTime = times[index].filter((time) => time <= SHEET_OPENS_MS).length;
    report(`Last move to verdict, ${name}`, times[index], 0.9);
    console.log(
      `There as the sheet opens: ${inTime} of ${HOLES}${verdict('9 in 10', inTime >= 0.9 * HOLES)}`,
    );
  });
});
