// The time that the engine's hardest jobs take in Node, in turn with another build if given one.
// Usage: node bench/engine.js [hole] [review] [desk] [slowest] [solve] [--against FILE/engine.js]
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as built from '../dist/engine.js';
import { anyCard, longest, replaysOf, RULES } from '../test/support/players.js';
import { inTurn } from './support/figures.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string' } },
});
const engines = [built, ...(values.against ? [await import(pathToFileURL(values.against))] : [])];

/** Nothing was tuned on the deals from here up. */
const FIRST_DEAL = 50_001;

/** Under `wrap`, a deal and a number of flips with no take. bench/slow-positions.js finds them. */
const SLOWEST = [
  [17464, 10],
  [18312, 10],
  [60589, 10],
  [62974, 10],
  [17464, 7],
  [17464, 4],
  [60001, 7],
];

/** Mostly takes the longest chain, so that plays of a deal part early and end far apart. */
const clubPlayer = (table, help) => (help.random() < 0.7 ? longest : anyCard)(table, help);

/** For each of some deals, which take the rules in turn, so many different plays of it. */
const playsOf = (deals, plays) =>
  Array.from({ length: deals }, (_, at) => {
    const players = Array(4 * plays).fill(clubPlayer);
    const replays = replaysOf(
      built,
      built.deal(FIRST_DEAL + at),
      RULES[at % RULES.length],
      players,
    );
    return [...new Set(replays)].slice(0, plays);
  });

/** Prints the mean time of `job` over some cases. Resolves to each engine's answers. */
async function time(name, cases, job) {
  const runs = await inTurn(engines, cases.length, (engine, at) => {
    const started = performance.now();
    const answer = job(engine, cases[at]);
    return { ms: performance.now() - started, answer };
  });
  const [ours, theirs] = runs.map(
    (each) => each.reduce((sum, { ms }) => sum + ms, 0) / each.length,
  );
  const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
  const ratio = theirs ? ` against ${ms(theirs)}: ${(theirs / ours).toFixed(2)} times as fast` : '';
  console.log(`${name}, n=${cases.length}: ${ms(ours)}${ratio}`);
  return runs.map((each) => each.map(({ answer }) => answer));
}

const JOBS = {
  hole: () =>
    time('One hole judged', playsOf(24, 1).flat(), (engine, replay) =>
      engine.analyseReplay(replay),
    ),

  review: () =>
    time('Advice before every move of a hole', playsOf(24, 1).flat(), (engine, replay) => {
      const { deal, rule, moves } = engine.verifyReplay(replay);
      return moves.map((_, at) => engine.advise(engine.deal(deal), rule, moves.slice(0, at)));
    }),

  desk: () =>
    time('Forty plays of one deal', playsOf(4, 40), ({ examineHoles, analyseReplay }, replays) =>
      examineHoles ? [...examineHoles(replays)] : replays.map((replay) => analyseReplay(replay)),
    ),

  async slowest() {
    for (const [number, flips] of SLOWEST) {
      await time(`Advice on deal ${number} after ${flips} flips`, [number], ({ advise, deal }) =>
        advise(deal(number), 'wrap', Array(flips).fill('flip')),
      );
    }
  },

  async solve() {
    const deals = Array.from({ length: 500 }, (_, at) => built.deal(FIRST_DEAL + at));
    for (const rule of RULES) {
      const scores = await time(
        `solve, ${rule}`,
        deals,
        ({ solve }, deal) => solve(deal, rule).strokes,
      );
      if (new Set(scores.map(String)).size > 1)
        throw new Error(`Best scores differ under ${rule}.`);
    }
  },
};

const all = Object.keys(JOBS);
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) throw new Error(`Unknown job "${unknown}": expected ${all.join(', ')}.`);
console.log(`Mean times. Node ${process.version}.`);
for (const name of positionals.length ? positionals : all) await JOBS[name]();
