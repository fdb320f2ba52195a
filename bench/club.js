// The golf-club server: reads on a crowded day, starting with ten years stored, and how much it serves.
// Usage: node bench/club.js [--keep FOLDER] [--postgres]
// Filling SQLite takes a few minutes. With --keep, a later run uses the same files.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { dataFolder, finish, startClub } from '../test/support/club.js';
import { startPostgres } from '../test/support/postgres.js';
import { fill, READER, TODAY } from './support/full-club.js';
import { inTurn, percentile, reportRatio } from './support/figures.js';

const { values } = parseArgs({
  options: { keep: { type: 'string' }, postgres: { type: 'boolean' } },
});
const [READS, STARTS, CLIENTS, LOAD_SECONDS] = [300, 9, 8, 4];
const TABLES = {
  day: '/scores?top=10',
  week: '/scores?top=10&week=2027-03-01',
  season: `/scores?top=10&season=${TODAY}`,
};

const cleanUps = [];
const run = { onTestFinished: (cleanUp) => cleanUps.unshift(cleanUp) };
const postgres = values.postgres && (await startPostgres());
const folder = values.keep ?? dataFolder(run);

const start = (place) =>
  startClub(run, { ...place, now: `${TODAY}T12:00:00Z`, firstDate: '2017-01-01' });

/** Where a club is stored that has had this many players on each of this many days. */
async function clubOf(players, days) {
  const place = { data: join(folder, `${players}x${days}`), database: postgres?.newDatabase() };
  if (existsSync(place.data)) return place;
  const club = await start(place);
  await fill(place, players, days);
  // The first read of each table works it out.
  for (const path of Object.values(TABLES)) await club.ask(path);
  await club.stop();
  return place;
}

const median = (figures, digits = 1) => percentile(figures, 0.5).toFixed(digits);

const megabytesOf = ({ pid }) =>
  /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

async function compareReads(clubs) {
  for (const [name, path] of Object.entries(TABLES)) {
    const read = async (club) => {
      const began = performance.now();
      const { entries, own, count } = await club.ask(path, { as: READER });
      if (entries.length !== 10 || own.place < count / 2) throw new Error(`${path} is wrong.`);
      return performance.now() - began;
    };
    await inTurn(clubs, READS / 5, read);
    const [crowded, quiet] = await inTurn(clubs, READS, read);
    console.log(
      `A ${name}: ${median(crowded)} ms with 100,000 a day, ${median(quiet)} ms with 1,000`,
    );
    reportRatio(`A ${name}`, crowded, quiet, 0.5, 3);
  }
}

async function compareStarts(places) {
  const results = await inTurn(places, STARTS, async (place) => {
    const began = performance.now();
    const club = await start(place);
    const ms = performance.now() - began;
    for (const path of Object.values(TABLES)) await club.ask(path, { as: READER });
    const MB = megabytesOf(club);
    await club.stop();
    return { ms, MB };
  });
  for (const [name, unit] of Object.entries({ Start: 'ms', Memory: 'MB' })) {
    const [old, empty] = results.map((each) => each.map((result) => result[unit]));
    console.log(
      `${name}: ${median(old, 0)} ${unit} after ten years, ${median(empty, 0)} when empty`,
    );
    reportRatio(name, old, empty, 0.5, 1.5);
  }
}

/** `request` is given a name that is new each time, and resolves to a successful answer. */
async function reportRate(name, request) {
  const [began, prefix] = [performance.now(), Math.random().toString(36).slice(2, 9)];
  let sent = 0;
  const client = async () => {
    while (performance.now() - began < LOAD_SECONDS * 1000) {
      const answer = await request(`${prefix} ${sent++}`);
      if (answer.status > 201) throw new Error(answer.error);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  console.log(`${name}: ${Math.round((sent * 1000) / (performance.now() - began))} a second`);
}

async function reportLoad(club) {
  const result = finish({ date: TODAY, flips: 3 });
  await reportRate('Reads of a day', () => club.ask(TABLES.day, { as: READER }));
  await reportRate('Posts', (as) => club.post(as, result, { as }));
  await reportRate('Reads of progress, each with a save', async (as) => {
    const { profile } = await club.ask('/progress', { as });
    return club.ask('/progress', { as, body: { profile, era: 0, data: 'x'.repeat(500) } });
  });
  console.log(`Memory after that: ${megabytesOf(club).toFixed(0)} MB`);
}

try {
  const crowds = [await clubOf(100_000, 7), await clubOf(1000, 7)];
  if (!postgres) await compareStarts([await clubOf(1000, 3653), await clubOf(0, 0)]);
  const clubs = await Promise.all(crowds.map(start));
  await compareReads(clubs);
  await reportLoad(clubs[0]);
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
  await postgres?.stop();
}
