// `solve` beside the last release's, deal by deal in turn. Fails if a best score differs.
import { enginesToCompare } from './support/engines.js';
import { inTurn, verdict } from './support/figures.js';

const DEALS = 200;
const PASSES = 5;
const RULES = ['king-stop', 'standard', 'ace-on-king', 'wrap'];
const TARGET = 1.5;

const engines = await enginesToCompare();
const totalOf = (runs) => runs.reduce((sum, { ms }) => sum + ms, 0) / PASSES;

function report(label, [ours, theirs]) {
  const ratio = totalOf(theirs) / totalOf(ours);
  console.log(
    `${label}: ${totalOf(ours).toFixed(0)} ms against ${totalOf(theirs).toFixed(0)} ms, ` +
      `${ratio.toFixed(2)} times as fast${verdict(TARGET, ratio >= TARGET)}`,
  );
}

console.log(`Deals 1 to ${DEALS}, the mean of ${PASSES} passes, against ${engines[1].name}.`);
const all = [[], []];
for (const rule of RULES) {
  const runs = await inTurn(engines, DEALS * PASSES, ({ deal, solve }, round) => {
    const cards = deal((round % DEALS) + 1);
    const started = performance.now();
    const { strokes } = solve(cards, rule);
    return { ms: performance.now() - started, strokes };
  });
  const differs = runs[0].findIndex(({ strokes }, at) => strokes !== runs[1][at].strokes);
  if (differs >= 0) throw new Error(`Deal ${(differs % DEALS) + 1}, ${rule}: the scores differ.`);
  report(rule, runs);
  runs.forEach((each, at) => all[at].push(...each));
}
report('All four', all);
