import { readFileSync } from 'node:fs';
import { advise, deal } from '../../dist/engine.js';
import { countMarks, measureAccuracy, readFairValues } from '../../test/support/fair-values.js';
import { verdict } from './figures.js';

const DATA = new URL('../../test/data/fair-values.tsv', import.meta.url);
const PLAYS_OF_A_DEAL = 5;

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
  const { loss, openingError, openingBias, costs } = measureAccuracy(plays, advise);

  console.log(`${plays.length} plays against exact values. Node ${process.version}.`);
  console.log(`Loss a hole: ${loss.toFixed(3)} strokes${verdict(0.07, loss <= 0.07)}`);
  console.log(
    `Opening, mean error: ${openingError.toFixed(2)}, bias ${openingBias.toFixed(2)}` +
      verdict(0.5, openingError <= 0.5),
  );
  reportMarks(
    'Moves played',
    costs.filter(({ wasPlayed }) => wasPlayed),
  );
  reportMarks('All legal moves', costs);
}
