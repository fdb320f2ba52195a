// Holds the built solver against every figure in test/data/best-strokes.tsv.
import { readFileSync } from 'node:fs';
import { deal, isClearable, scoreHole, solve } from '../dist/engine.js';

const [header, ...rows] = readFileSync(new URL('../test/data/best-strokes.tsv', import.meta.url))
  .toString()
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split('\t'));
const rules = header.slice(1, -1);

function faultOf(cards, rule, best) {
  const { strokes, moves } = solve(cards, rule);
  if (strokes !== best) return `solve gives ${strokes}, not ${best}`;
  const replayed = scoreHole({ deal: cards, rule, moves, seconds: 0 });
  if (!replayed.over) return 'the line stops before the end of the hole';
  if (replayed.strokes !== best) return `the line scores ${replayed.strokes}, not ${best}`;
  if (isClearable(cards, rule) !== best <= 0) return `isClearable is wrong: the best is ${best}`;
  return undefined;
}

let faults = 0;
for (const [number, ...figures] of rows) {
  for (const [at, rule] of rules.entries()) {
    const fault = faultOf(deal(number), rule, Number(figures[at]));
    if (!fault) continue;
    console.error(`Deal ${number}, ${rule}: ${fault}.`);
    faults++;
  }
}
const checked = rows.length * rules.length;
console.log(`${checked - faults} of ${checked} figures match.`);
if (faults || !checked) process.exitCode = 1;
