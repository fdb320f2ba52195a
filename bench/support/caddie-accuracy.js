import { readFileSync } from 'node:fs';
import { advise, deal } from '../../dist/engine.js';
import { countMarks, measureAccuracy, readFairValues } from '../../test/support/fair-values.js';
import { report, verdict } from './figures.js';

const DATA = new URL('../../test/data/fair-values.tsv', import.meta.url);
const PLAYS_OF_A_DEAL = 5;

/** Milliseconds of processor time, which other work on the machine changes less than the clock. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const shareOf = (part, whole) => `${((100 * part) / whole).toFixed(1)}%, ${part} of ${whole}`;

function reportMarks(name, costs) {
  const { marked, falselyMarked, costly, costlyMarked } = countMarks(costs);
  console.log(
    `${name}, marked but truly costing under 0.15: ${shareOf(falselyMarked, marked)}` +
      verdict('2%', falselyMarked <= 0.02 * marked),
  );
  console.log(
    `${name}, truly costing 1 or more and marked: ${shareOf(costlyMarked, costly)}` +
      verdict('97%', costlyMarked >= 0.97 * costly),
  );
}

/** Asks for advice before each move of the first few plays of each deal with known exact values. */
export function reportAccuracy(playsOfADeal) {
  const plays = readFairValues(readFileSync(DATA, 'utf8'), deal).filter(
    (_, at) => at % PLAYS_OF_A_DEAL < playsOfADeal,
  );
  const holes = [];
  const { loss, openingError, openingBias, costs } = measureAccuracy(plays, (...position) => {
    if (!position[2].length) holes.push([]);
    const start = processorTime();
    const advice = advise(...position);
    holes.at(-1).push(processorTime() - start);
    return advice;
  });

  console.log(`${plays.length} plays against exact values. Node ${process.version}.`);
  console.log(`Loss a hole: ${loss.toFixed(3)} strokes${verdict(0.15, loss <= 0.15)}`);
  console.log(
    `Opening, mean error: ${openingError.toFixed(2)}, bias ${openingBias.toFixed(2)}` +
      verdict(0.5, openingError <= 0.5),
  );
  reportMarks(
    'Moves played',
    costs.filter(({ wasPlayed }) => wasPlayed),
  );
  reportMarks('All legal moves', costs);
  report('Advice in Node, processor time', holes.flat(), 0.95);
  const wholeHoles = holes.map((times) => times.reduce((sum, time) => sum + time));
  report('Every position of a hole in Node, processor time', wholeHoles, 0.95);
}
