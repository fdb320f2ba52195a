// What years of play cost: a move, the title screen and room, in turn with the first day.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { inTurn, report, reportRatio } from './support/figures.js';
import { onStage } from './support/stage.js';

const HOLES = 10_000;
const DAILIES = 3653;
const LOADS = 30;
const DEALS = 12;
const MOST_CHARACTERS = 500_000;

/** Runs in the page. Each time is of the move, its write to storage, and drawing the table. */
async function timeMoves(seed) {
  const { game } = window;
  await game.newGame({ seed, scoring: 'casino' });
  const times = [];
  while (!game.state.over) {
    const move = game.state.playable[0] ?? 'flip';
    await window.nextPaint();
    const start = performance.now();
    game.move(move);
    await game.updateComplete;
    times.push(performance.now() - start);
  }
  return times;
}

// It uses the TypeScript sources, which Node 20 cannot read by itself.
const veteran = fileURLToPath(new URL('support/veteran.js', import.meta.url));
const { storageAfter } = (await runnerImport(veteran)).module;
const subjects = [
  { name: 'after ten years', holes: HOLES + DAILIES, items: await storageAfter(HOLES, DAILIES) },
  { name: 'on the first day', holes: 2, items: await storageAfter(1, 1) },
];

await onStage(async ({ start }) => {
  async function open({ items, holes }, isSlowed) {
    const prepare = async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.evaluate((all) => void Object.assign(localStorage, all), items);
    };
    const tab = await start('', { ownStorage: true, prepare, isSlowed });
    const found = await tab.page.evaluate(() => window.game.records.holes);
    if (found !== holes) throw new Error(`Storage opened to ${found} holes, not ${holes}.`);
    return tab;
  }
  function compare(what, times, target) {
    subjects.forEach(({ name }, index) => report(`${what}, slowed, ${name}`, times[index], 0.95));
    reportRatio('Against the first day', ...times, 0.5, target);
  }

  async function load(subject) {
    const { page, scriptTime } = await open(subject, true);
    await page.context().close();
    return scriptTime;
  }
  // The browser's first tabs also start its font and drawing services.
  await inTurn(subjects, 1, load);
  compare('Script start to the title screen', await inTurn(subjects, LOADS, load), 1.5);

  const tabs = [await open(subjects[0], false), await open(subjects[1], false)];
  const deals = await inTurn(tabs, DEALS, async ({ page, setSlowed }, round) => {
    await setSlowed(true);
    const times = await page.evaluate(timeMoves, round + 1);
    await setSlowed(false);
    return times;
  });
  const moves = (pick) => deals.map((times) => times.flatMap(pick));
  compare(
    'A move',
    moves((times) => times.slice(0, -1)),
    1.1,
  );
  compare(
    'The last move of a hole, with its result',
    moves((times) => times.slice(-1)),
  );

  const size = await tabs[0].page.evaluate(
    () => Object.entries(localStorage).flat().join('').length,
  );
  const verdict = size < MOST_CHARACTERS ? 'met' : 'MISSED';
  console.log(`Stored after ten years: ${size} characters (target ${MOST_CHARACTERS}: ${verdict})`);
});
