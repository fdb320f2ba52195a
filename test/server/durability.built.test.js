// What was answered as saved is there afterwards, once.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { replayWith } from '../support/club-protocol/holes.js';
import { BIN, dataFolder, startClub, TODAY } from '../support/club.js';
import { startPostgres } from '../support/postgres.js';

const RESULTS = [12, 13, 14, 15].map((strokes) => ({ replay: replayWith(strokes) }));
const TABLES = ['/scores', '/scores?week=2027-03-01', `/scores?season=${TODAY}`];

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

const DATABASES = {
  SQLite: () => ({}),
  PostgreSQL: () => ({ database: postgres.newDatabase() }),
};

async function saveProgress(club, as, data) {
  const { profile } = await club.ask('/progress', { as });
  return club.ask('/progress', { as, body: { profile, era: 0, data } });
}

const textsOf = async (club, as) =>
  (await club.ask('/progress', { as })).entries.map(({ data }) => data);

/** Every table has these players, and a count and places that agree with its rows. */
async function expectTables(club, names) {
  for (const path of TABLES) {
    const { entries, count } = await club.ask(path);
    assert.deepEqual(entries.map(({ name }) => name).sort(), names.toSorted(), path);
    assert.equal(count, names.length);
    const last = entries.at(-1);
    const { own } = await club.ask(path, { key: `key${last.name}` });
    assert.equal(own.place, last.place);
  }
}

for (const [kind, newDatabase] of Object.entries(DATABASES)) {
  describe(`on ${kind}`, () => {
    it('survives kill -9 among posts and saves', async (t) => {
      let club = await startClub(t, newDatabase());
      const saved = [];
      for (const killAt of [10, 30, 50]) {
        const crashing = club;
        const keepPosting = async (lane) => {
          for (let turn = 0; ; turn++) {
            const name = `P${killAt}x${lane}x${turn}`;
            assert.equal((await crashing.post(name, RESULTS[lane])).status, 201);
            assert.equal((await saveProgress(crashing, name, name)).status, 200);
            if (saved.push(name) === killAt) await crashing.crash();
          }
        };
        const ends = await Promise.allSettled([0, 1, 2, 3].map(keepPosting));
        for (const { reason } of ends) assert.match(reason.message, /fetch failed|terminated/);
        club = await club.restart();
      }
      const names = await club.names();
      for (const name of saved) {
        assert.ok(names.includes(name), name);
        assert.deepEqual(await textsOf(club, name), [name]);
      }
      await expectTables(club, names);
    });

    it('is shared by two servers, which never double or lose a score', async (t) => {
      const settings = { data: dataFolder(t), ...newDatabase() };
      const clubs = await Promise.all([startClub(t, settings), startClub(t, settings)]);
      assert.equal(clubs.filter(({ deskKey }) => deskKey).length, 1);
      const names = Array.from({ length: 30 }, (_, index) => `P${index}`);
      const atBoth = async (ask) => (await Promise.all(clubs.map(ask))).map((a) => a.status).sort();
      await Promise.all(
        names.map(async (name, index) => {
          const isRetry = index % 2;
          const posts = atBoth((club, side) => club.post(name, RESULTS[isRetry ? 2 : side]));
          const saves = atBoth((club, side) => saveProgress(club, 'ann', `${name} ${side}`));
          assert.deepEqual(await posts, isRetry ? [200, 201] : [201, 409]);
          assert.deepEqual(await saves, [200, 200]);
        }),
      );
      for (const club of clubs) {
        await expectTables(club, names);
        assert.equal(new Set(await textsOf(club, 'ann')).size, 60);
      }
    });
  });
}

// The system refuses to let a file grow, as it does when the disk is full.
it('refuses what a full disk cannot take, loses nothing, and goes on when there is room', async (t) => {
  let club = await startClub(t);
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${club.pid}`, `--fsize=${bytes}:`]);
  const size = statSync(join(club.data, 'club.sqlite-wal')).size + 500_000;
  limitFiles(size);
  const answers = [];
  for (let n = 0; n < 20; n++) answers.push(await club.post(`P${n}`, RESULTS[n % 4]));
  const saved = answers.filter(({ status }) => status === 201).map(({ name }) => name);
  assert.ok(saved.length > 1 && saved.length < 20, `${saved.length} were saved`);
  assert.equal(answers.filter(({ code }) => code === 'failed').length, 20 - saved.length);
  assert.equal((await saveProgress(club, 'ann', 'x'.repeat(200_000))).code, 'failed');
  await expectTables(club, saved);

  await club.crash();
  club = await club.restart({ through: ['prlimit', `--fsize=${size}:`] });
  await expectTables(club, saved);
  assert.deepEqual(await textsOf(club, 'ann'), []);
  limitFiles('unlimited');
  assert.equal((await club.post('P19', RESULTS[0])).status, 201);
  await expectTables(club, [...saved, 'P19']);
});

it('says so while PostgreSQL is down, and goes on when it is back', async (t) => {
  const club = await startClub(t, DATABASES.PostgreSQL());
  await club.post('Before', RESULTS[0]);
  await postgres.halt();
  const during = await club.post('During', RESULTS[1]);
  await postgres.start();
  assert.equal(during.code, 'failed');
  assert.equal((await club.post('After', RESULTS[2])).status, 201);
  await expectTables(club, ['Before', 'After']);
});

it('carries a whole club from SQLite to PostgreSQL and back in a backup', async (t) => {
  let club = await startClub(t);
  const { added } = await club.desk.act({ action: 'add-members', names: 'Mo' });
  const crowd = Array.from({ length: 600 }, (_, index) => `Member ${index}`);
  await club.desk.act({ action: 'add-members', names: crowd.join('\n') });
  for (const [index, name] of ['Cy', 'Di', 'Ed'].entries()) await club.post(name, RESULTS[index]);
  await club.desk.actOn('Di', 'remove', { date: TODAY });
  await saveProgress(club, 'ann', 'her \0 games');
  const path = join(dataFolder(t), 'backup.jsonl.gz');
  const restore = (file, flag) =>
    spawnSync(process.execPath, [BIN, '--restore', file, flag], { encoding: 'utf8' });

  for (const place of [DATABASES.PostgreSQL(), { data: dataFolder(t), database: undefined }]) {
    writeFileSync(path, await (await club.desk.get({ view: 'backup' })).bytes());
    const flag = place.database ? `--database=${place.database}` : `--data=${place.data}`;
    const cut = path.replace('backup', 'cut');
    writeFileSync(cut, readFileSync(path).subarray(0, -2000));
    assert.match(restore(cut, flag).stderr, /was not restored/);
    assert.match(restore(path, flag).stdout, /Restored/);
    assert.match(restore(path, flag).stderr, /already has players/);

    club = await club.restart(place);
    await expectTables(club, ['Cy', 'Ed']);
    assert.equal((await club.post('Di', RESULTS[1])).code, 'removed');
    assert.deepEqual(await textsOf(club, 'ann'), ['her \0 games']);
    assert.equal((await club.desk.view({ view: 'players' })).count, 604);
    assert.ok(await club.desk.ticketFor(added[0]));
  }
});
