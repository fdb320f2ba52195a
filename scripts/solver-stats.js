// Solves deals 1 to N under each rule, and prints the table in docs/reference/solver.md.
// Usage: node scripts/solver-stats.js [N]
import { deal, solve } from '../dist/engine.js';

const RULES = ['king-stop', 'standard', 'ace-on-king', 'wrap'];

const deals = Number(process.argv[2] ?? 30_000);
if (!Number.isInteger(deals) || deals < 1) {
  console.error(`Invalid number of deals "${process.argv[2]}": expected a whole number from 1.`);
  process.exit(1);
}

console.log(`Deals 1 to ${deals}\n`);
console.log('| Rule | Can be cleared | Share | Mean best score | Lowest | Highest |');
console.log('| --- | --: | --: | --: | --: | --: |');
for (const rule of RULES) {
  const best = Array.from({ length: deals }, (_, at) => solve(deal(at + 1), rule).strokes);
  best.sort((a, b) => a - b);
  const cleared = best.filter((strokes) => strokes <= 0).length;
  const share = `${((100 * cleared) / deals).toFixed(1)}%`;
  const mean = (best.reduce((sum, strokes) => sum + strokes) / deals).toFixed(2);
  console.log(`| ${[`\`${rule}\``, cleared, share, mean, best[0], best.at(-1)].join(' | ')} |`);
}
