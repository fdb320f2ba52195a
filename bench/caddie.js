// The caddie: how close it is to perfect blind play, what it scores, and what it costs a page.
// Usage: node bench/caddie.js [accuracy] [scores] [page] [--plays 1-5] [--deals N]
import { parseArgs } from 'node:util';
import { reportAccuracy } from './support/caddie-accuracy.js';
import { reportPage } from './support/caddie-page.js';
import { reportScores } from './support/caddie-scores.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { plays: { type: 'string', default: '2' }, deals: { type: 'string', default: '10' } },
});

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function countOf(name, most) {
  const count = Number(values[name]);
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  refuse(`Invalid --${name} "${values[name]}": expected a whole number from 1 to ${most}.`);
}

const [plays, deals] = [countOf('plays', 5), countOf('deals', 100_000)];
const SECTIONS = {
  accuracy: () => reportAccuracy(plays),
  scores: () => reportScores(deals),
  page: reportPage,
};

const all = Object.keys(SECTIONS);
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) refuse(`Unknown section "${unknown}": expected ${all.join(', ')}.`);
for (const name of positionals.length ? positionals : all) await SECTIONS[name]();
