// Looks for the positions on which the caddie is slowest, for bench/engine.js to time.
// Usage: node bench/slow-positions.js [FIRST_DEAL] [DEALS]
import { advise, deal } from '../dist/engine.js';
import { processorTime } from './support/figures.js';

const [first = 60_001, count = 4000] = process.argv.slice(2).map(Number);

/** The most chains are under `wrap`, on a table that is still full. */
function timed(number, flips) {
  const started = processorTime();
  advise(deal(number), 'wrap', Array(flips).fill('flip'));
  return { number, flips, ms: Math.round(processorTime() - started) };
}

const slowest = (most, numbers, flips) =>
  numbers
    .map((number) => timed(number, flips))
    .sort((a, b) => b.ms - a.ms)
    .slice(0, most);

// A deal with long chains is slow at every stage, and four flips from the end it is quick to try.
const deals = Array.from({ length: count }, (_, at) => first + at);
const suspects = slowest(12, deals, 12).map(({ number }) => number);
// The first flip of each of the caddie's stages.
console.table([0, 4, 7, 10].flatMap((flips) => slowest(2, suspects, flips)));
