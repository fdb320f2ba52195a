// Rates the first N clearable deals under each rule, and prints the table in docs/reference/deals.md.
// Fails unless the levels are about equally common and each is clearly harder than the last.
// Usage: node scripts/rating-stats.js [N]
import { deal, isClearable, rateDeal, scoreHole } from '../dist/engine.js';

const RULES = ['king-stop', 'standard', 'ace-on-king', 'wrap'];
const LEVELS = ['easy', 'medium', 'hard'];
const RANKS = 'A23456789TJQK';
const SHARE_TOLERANCE = 0.05;
const LEAST_STEP = 1.2;

const wanted = Number(process.argv[2] ?? 3000);
if (!Number.isInteger(wanted) || wanted < 1) {
  console.error(`Invalid number of deals "${process.argv[2]}": expected a whole number from 1.`);
  process.exit(1);
}

function fits(rule, card, waste) {
  const pair = waste[0] + card[0];
  if (pair === 'KA') return rule === 'ace-on-king' || rule === 'wrap';
  if (pair === 'AK') return rule === 'wrap';
  if (pair === 'KQ') return rule !== 'king-stop';
  return Math.abs(RANKS.indexOf(card[0]) - RANKS.indexOf(waste[0])) === 1;
}

/** The columns of the longest chain on this waste card. The leftmost wins a tie. */
function longestChain(rule, columns, waste) {
  let longest = [];
  columns.forEach((cards, column) => {
    if (!cards.length || !fits(rule, cards.at(-1), waste)) return;
    const rest = longestChain(rule, columns.with(column, cards.slice(0, -1)), cards.at(-1));
    if (rest.length >= longest.length) longest = [column, ...rest];
  });
  return longest;
}

/** Scored by the engine, which refuses the line if `fits` ever allows too much. */
function longestChainStrokes(cards, rule) {
  const columns = structuredClone(cards.columns);
  const moves = [];
  for (const [flips, waste] of cards.stock.entries()) {
    if (columns.flat().length === 0) break;
    if (flips) moves.push('flip');
    for (const column of longestChain(rule, columns, waste)) {
      moves.push(column);
      columns[column].pop();
    }
  }
  return scoreHole({ deal: cards, rule, moves, seconds: 0 }).strokes;
}

console.log(`| Rule | ${LEVELS.map((level) => `\`${level}\``).join(' | ')} | Time to rate |`);
console.log('| --- | --: | --: | --: | --: |');
for (const rule of RULES) {
  const clearable = [];
  for (let number = 1; clearable.length < wanted; number++) {
    if (isClearable(deal(number), rule)) clearable.push(deal(number));
  }
  const before = process.cpuUsage();
  const ratings = clearable.map((cards) => rateDeal(cards, rule));
  const microseconds = process.cpuUsage(before).user / wanted;

  const levels = LEVELS.map((level) => {
    const rated = clearable.filter((_, at) => ratings[at] === level);
    const total = rated.reduce((sum, cards) => sum + longestChainStrokes(cards, rule), 0);
    return { share: rated.length / wanted, mean: total / rated.length };
  });
  const cells = levels.map(({ share, mean }) => `${(100 * share).toFixed(1)}%, ${mean.toFixed(1)}`);
  console.log(`| \`${rule}\` | ${cells.join(' | ')} | ${microseconds.toFixed(0)} µs |`);

  const isEven = levels.every(({ share }) => Math.abs(share - 1 / 3) <= SHARE_TOLERANCE);
  const rises = levels.slice(1).every(({ mean }, at) => mean - levels[at].mean >= LEAST_STEP);
  if (!isEven || !rises) {
    console.error(`Under ${rule} the levels are ${isEven ? 'too close' : 'uneven'}.`);
    process.exitCode = 1;
  }
}
