// The seeded trial of `judgePlayer`. Fails if it misses a target.
// Usage: node bench/fair-play.js [--days N] [--from DATE] [--keep FILE]
// With --keep, the days that were played are saved, and a later run goes on from them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as engine from '../dist/engine.js';
import { CHEATS, HONEST, playDay } from '../test/support/fair-trial.js';
import { randomFrom, RULES } from '../test/support/players.js';
import { verdict } from './support/figures.js';

// The signs were fitted to days of 2025.
const { days, from, keep } = parseArgs({
  options: {
    days: { type: 'string', default: '20' },
    from: { type: 'string', default: '2027-03-01' },
    keep: { type: 'string' },
  },
}).values;

const [WEEK, MONTH, RUNS] = [5, 30, 1000];
const random = randomFrom(1);
const kept = keep && existsSync(keep) ? JSON.parse(readFileSync(keep, 'utf8')) : {};

function dayOf(rule, day) {
  const date = new Date(Date.parse(from) + day * 86_400_000).toISOString().slice(0, 10);
  const findings = (kept[`${engine.CADDIE_VERSION} ${rule} ${date}`] ??= playDay(
    engine,
    date,
    rule,
  ));
  if (keep) writeFileSync(keep, JSON.stringify(kept));
  return findings;
}

const played = RULES.map((rule) => Array.from({ length: days }, (_, day) => dayOf(rule, day)));

function drawn(count, list) {
  const left = [...list];
  return Array.from({ length: count }, () => left.splice(random() * left.length, 1)[0]);
}

// Days are independent, so any of them may be put in a row. A month needs more than one rule has.
const weeks = Array.from({ length: RUNS }, (_, run) => drawn(WEEK, played[run % RULES.length]));
const months = Array.from({ length: RUNS }, () => drawn(MONTH, played.flat()));

/** `playerOn` names who plays on each day of a run. Without a `flag`, either one counts. */
function shareFlagged(runs, playerOn, flag) {
  const flags = runs.map((run) => engine.judgePlayer(run.map((day, at) => day[playerOn(at)])).flag);
  return flags.filter((given) => (flag ? given === flag : given)).length / runs.length;
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function held(share, target, isMet) {
  if (!isMet) process.exitCode = 1;
  return percent(share) + verdict(target, isMet);
}

console.log(`${days} days under each rule from ${from}, drawn into ${RUNS} runs of each length.`);
for (const name of Object.keys(HONEST)) {
  const [week, month] = [weeks, months].map((runs) => {
    const share = shareFlagged(runs, () => name);
    return held(share, '1%', share <= 0.01);
  });
  console.log(`${name}: flagged in five days ${week}, in a month ${month}`);
}
const otherwise = "The caddie's move 6 times in 10";
for (const [name, { flag, isPartial }] of Object.entries(CHEATS)) {
  const week = shareFlagged(weeks, () => name, flag);
  const onDays = (isCheating) =>
    percent(shareFlagged(months, (day) => (isCheating(day) ? name : otherwise), flag));
  console.log(
    `${name}: flagged in five days ${isPartial ? percent(week) : held(week, '95%', week >= 0.95)}. ` +
      `In a month: on five days running ${onDays((day) => day >= 10 && day < 15)}, ` +
      `every fifth day ${onDays((day) => day % 5 === 0)}, ` +
      `every third ${onDays((day) => day % 3 === 0)}, every second ${onDays((day) => day % 2 === 0)}`,
  );
}
