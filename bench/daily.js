// A daily is solved before it is dealt, and some dates take longer. A seeded deal is not solved.
import { inTurn, report, reportRatio } from './support/figures.js';
import { onStage } from './support/stage.js';

const DATES = 40;

const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
const daily = (day) => `mode="daily" seed="${dateOf(day)}"`;

const GAMES = [
  { name: 'A seeded deal', attributes: (day) => `seed="${day + 1}"`, expected: { mode: 'single' } },
  { name: 'The daily', attributes: daily, expected: { mode: 'daily' }, target: 1.25 },
  {
    name: 'A hard series under king-stop',
    attributes: (day) => `${daily(day)} series="Harbour Golf" difficulty="hard" rule="king-stop"`,
    expected: { mode: 'daily', difficulty: 'hard', rule: 'king-stop' },
    target: 2,
  },
];

await onStage(async ({ timeToTable }) => {
  const load = ({ attributes, expected }, day) => timeToTable(attributes(day), expected);
  // The browser's first tabs also start its font and drawing services.
  await inTurn(GAMES, 1, load);
  const loads = await inTurn(GAMES, DATES, load);
  for (const [field, from] of Object.entries({
    startTime: 'Asking for the module on slow 4G',
    scriptTime: 'Script start',
  })) {
    console.log(`${from} to the whole table, slowed, ${dateOf(0)} to ${dateOf(DATES - 1)}.`);
    const times = loads.map((all) => all.map((load) => load[field]));
    GAMES.forEach(({ name, target }, index) => {
      report(name, times[index], 0.95);
      if (target) reportRatio('  against a seeded deal', times[index], times[0], 0.95, target);
    });
  }
});
