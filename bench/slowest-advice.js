// The slowest advice that is known, beside the last release's. Fails if the advice differs.
import { deepStrictEqual } from 'node:assert';
import { enginesToCompare, importBundled } from './support/engines.js';
import { inTurn, verdict } from './support/figures.js';

// Under wrap, after only flips. These deals are among those of 1 to 32,000 whose last cards reach
// the most tables. Ten flips leave the largest exact search; the last is the slowest sampled one.
const POSITIONS = [
  { number: 17464, flips: 10 },
  { number: 18312, flips: 10 },
  { number: 25454, flips: 10 },
  { number: 17464, flips: 4 },
];
const TARGET = 0.5;
const FIRST_ANSWER_MS = 1000;

const engines = await enginesToCompare();
const { timeFirstAnswer } = await importBundled(
  new URL('support/early-advice.js', import.meta.url),
);
const questions = POSITIONS.map(({ number, flips }) => [
  engines[0].deal(number),
  'wrap',
  Array(flips).fill('flip'),
]);

const firsts = questions.map((question) => Math.round(timeFirstAnswer(...question)));
const runs = await inTurn(engines, questions.length, ({ advise }, at) => {
  const started = performance.now();
  const advice = advise(...questions[at]);
  return { ms: Math.round(performance.now() - started), advice };
});
deepStrictEqual(...runs.map((each) => each.map(({ advice }) => advice)));

const [ours, theirs] = runs.map((each) => each.map(({ ms }) => ms));
console.log(`Against ${engines[1].name}, whose advice is the same. Node ${process.version}.`);
POSITIONS.forEach(({ number, flips }, at) => {
  console.log(
    `Deal ${number} after ${flips} flips: ${ours[at]} ms against ${theirs[at]} ms, ` +
      `with a first answer in ${firsts[at]} ms`,
  );
});
const ratio = Math.max(...ours) / Math.max(...theirs);
console.log(`The slowest: ${ratio.toFixed(2)} times${verdict(TARGET, ratio <= TARGET)}`);
const latest = Math.max(...firsts);
console.log(
  `The latest first answer: ${latest} ms${verdict(`${FIRST_ANSWER_MS} ms`, latest <= FIRST_ANSWER_MS)}`,
);
