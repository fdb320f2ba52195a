// The starts of the dailies that take most solving, beside the last release's. daily.js has the rest.
import { inTurn, report, reportRatio } from './support/figures.js';
import { BUILT, lastRelease } from './support/modules.js';
import { onStage } from './support/stage.js';

/** Of the first 60 days of 2027, the six on which the solver plays the most takes. */
const DATES = ['01-01', '01-02', '01-10', '02-05', '02-11', '02-25'].map((day) => `2027-${day}`);
const ROUNDS = 2 * DATES.length;

const modules = [BUILT, lastRelease()];
const games = modules.flatMap((module) => [
  { module, mode: 'daily', seedOf: (round) => DATES[round % DATES.length] },
  { module, mode: 'single', seedOf: (round) => round + 1 },
]);

await onStage(async ({ timeToTable }) => {
  const load = async ({ module, mode, seedOf }, round) =>
    (await timeToTable(`mode="${mode}" seed="${seedOf(round)}"`, { mode }, { module })).scriptTime;
  // The browser's first tab also starts its font and drawing services.
  await load(games[0], 0);
  const times = await inTurn(games, ROUNDS, load);
  console.log('Script start to the whole table, slowed.');
  modules.forEach(({ name }, index) => {
    const [daily, seeded] = times.slice(2 * index);
    report(`A slow daily, ${name}`, daily, 1);
    reportRatio('  against a seeded deal', daily, seeded, 0.5);
  });
  reportRatio(`A slow daily against that of ${modules[1].name}`, times[0], times[2], 0.5);
});
