// The golf-club server: reading a board with a year of scores behind it, against one day's.
// Usage: node bench/club.js [READS]
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, finish, startClub } from '../test/support/club.js';
import { inTurn, percentile, reportRatio } from './support/figures.js';

const READS = Number(process.argv[2] ?? 500);
const SCORES_A_DAY = 1000;
const DAY = 86_400_000;
/** A Sunday, so that the week is whole. */
const NOW = '2027-03-07T12:00:00Z';

const cleanUps = [];
const run = { onTestFinished: (cleanUp) => cleanUps.unshift(cleanUp) };
const finishes = [0, 3, 6, 9, 12].map((flips) => finish({ flips }));

async function clubWith(days) {
  const data = dataFolder(run);
  for (let back = days - 1; back >= 0; back--) {
    const date = new Date(Date.parse(NOW) - back * DAY).toISOString().slice(0, 10);
    const lines = Array.from({ length: SCORES_A_DAY }, (_, n) => {
      const who = { name: `Player ${n}`, player: `${n}`.padStart(32, '0') };
      return `${JSON.stringify({ series: 'Harbour Golf', date, ...who, ...finishes[(n + back) % 5] })}\n`;
    });
    appendFileSync(join(data, 'scores.jsonl'), lines.join(''));
  }
  const began = performance.now();
  const club = await startClub(run, { data, now: NOW, firstDate: '2026-01-01' });
  console.log(
    `Starting with ${days * SCORES_A_DAY} scores: ${(performance.now() - began).toFixed(0)} ms`,
  );
  return club;
}

async function compare(name, path, clubs) {
  const read = async (club) => {
    const began = performance.now();
    const { count } = await club.ask(path);
    if (count !== SCORES_A_DAY) throw new Error(`${path} has ${count} players.`);
    return performance.now() - began;
  };
  await inTurn(clubs, READS / 5, read);
  const [year, least] = await inTurn(clubs, READS, read);
  const [long, short] = [year, least].map((times) => percentile(times, 0.5).toFixed(2));
  console.log(`${name}: median ${long} ms against ${short} ms, n=${READS}`);
  reportRatio(name, year, least, 0.5, 2);
}

try {
  const [year, week, day] = [await clubWith(365), await clubWith(7), await clubWith(1)];
  await compare("A day's board, with a year stored against a day", '/scores?top=10', [year, day]);
  const path = '/scores?week=2027-03-01&top=10';
  await compare("A week's board, with a year stored against a week", path, [year, week]);
} finally {
  for (const cleanUp of cleanUps) cleanUp();
}
