import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, it } from 'vitest';
import { CASES, runCase } from '../support/club-cases.js';
import { BIN, dataFolder, finish, startClub, TODAY, USER_HEADER } from '../support/club.js';
import { docSnippet } from '../support/doc-snippets.js';

const [BEST, POOR] = [finish(), finish({ flips: 15 })];
const RELEASED = new URL('../data/club-1/', import.meta.url);

const scoresOf = (club) => join(club.data, 'scores.jsonl');
const brief = ({ place, name, strokes }) => ({ place, name, strokes });

describe('the cases that every server passes', () => {
  for (const [title, steps] of Object.entries(CASES.cases)) {
    it(title, async (t) => {
      const { origin, setClock } = await startClub(t);
      const send = (as, route, { query, headers, ...init }) =>
        fetch(`${origin}/${route}?${new URLSearchParams(query)}`, {
          ...init,
          headers: { ...headers, ...(as in CASES.accounts && { [USER_HEADER]: as }) },
        });
      await runCase(steps, { setClock, send });
    });
  }

  it('Names and replays', async (t) => {
    const club = await startClub(t, { postsAMinute: 1000 });
    for (const [typed, shown] of [...CASES.names, ['a\ud800', null]]) {
      const { name, code } = await club.post(typed, BEST);
      assert.deepEqual([name, code], shown ? [shown, undefined] : [undefined, 'name'], `${typed}`);
    }
    for (const [first, ...others] of CASES.sameNames.slice(1)) {
      assert.equal((await club.post(first, POOR)).status, 201, first);
      for (const name of others) assert.equal((await club.post(name, BEST)).code, 'name-taken');
    }
    for (const name of CASES.sameNames[0]) {
      assert.equal((await club.post(name, POOR)).code, 'name-taken', name);
    }
    for (const [replay, strokes] of CASES.replays) {
      const { code } = await club.post('Ann', { replay });
      assert.equal(code === 'replay', strokes === null, replay);
    }
  });
});

describe('what was released', () => {
  it('opens its scores.jsonl, where $SCORES says, and adds to it', async (t) => {
    const path = join(dataFolder(t), 'old.jsonl');
    copyFileSync(new URL('scores.jsonl', RELEASED), path);
    const now = '2026-12-22T12:00:00Z';
    const settings = { now, firstDate: '2026-01-01', userHeader: undefined, env: { SCORES: path } };
    const club = await startClub(t, { ...settings, series: 'harbour  golf' });
    const boards = JSON.parse(readFileSync(new URL('boards.json', RELEASED)));
    for (const [date, entries] of Object.entries(boards)) {
      assert.deepEqual((await club.ask(`/scores?date=${date}`)).entries, entries);
    }
    const [ann] = (await club.ask('/scores?week=2026-12-21')).entries;
    assert.deepEqual(ann, { place: 1, name: 'ann', days: 2, strokes: 40 });
    assert.match(club.warnings, /^Skipped line 8 of .*\n$/);
    const result = finish({ date: '2026-12-22' });
    assert.equal((await club.post('BOB', result)).status, 409);
    assert.equal((await club.post('Di', result)).status, 201);
    assert.match(readFileSync(path, 'utf8'), /"Bob".*"Di"/s);

    const renamed = await startClub(t, { ...settings, series: 'Summer' });
    assert.deepEqual(await renamed.names(), []);
    assert.match(renamed.warnings, /only of another --series: "Harbour Golf", "Winter League"/);
  });

  it('answers its routes, and turns the day at the club’s midnight', async (t) => {
    // London's clocks go forward on this day, so it ends at 23:00 UTC.
    const club = await startClub(t, { now: '2027-03-28T22:59:59.999Z', userHeader: undefined });
    assert.deepEqual(await club.ask('/club'), { status: 200, ...CASES.club });
    const [sunday, monday] = ['2027-03-28', '2027-03-29'].map((date) => finish({ date }));
    assert.equal((await club.post('A', monday)).status, 410);
    await club.setClock('2027-03-28T23:00:00Z');
    assert.equal((await club.post('A', monday)).date, '2027-03-29');
    const entry = { place: 1, name: 'A', strokes: sunday.strokes };
    assert.deepEqual(await club.post('A', sunday), { status: 201, date: '2027-03-28', ...entry });
    const { date, today, edition, entries } = await club.ask('/scores?date=2027-03-28');
    assert.deepEqual([date, today, edition, entries], ['2027-03-28', '2027-03-29', 33, [entry]]);
    for (const bad of ['__proto__', '']) {
      assert.equal((await club.ask(`/scores?date=${bad}`)).status, 404);
    }
    assert.equal((await club.ask('/scores', { body: 'null' })).status, 422);
  });

  it('runs the check in docs/leaderboard.md', async () => {
    const engine = new URL('../../dist/engine.js', import.meta.url);
    const code = docSnippet('leaderboard.md', 'verifyReplay(').replace(
      'golf-solitaire/engine',
      engine,
    );
    const { strokesOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    const club = { ...CASES.club, rule: 'wrap' };
    const { replay, strokes } = finish({ club });
    assert.equal(strokesOf({ replay, strokes: -16 }, TODAY), strokes);
    assert.throws(() => strokesOf({ replay }, '2027-03-29'), /another game/);
    assert.throws(() => strokesOf(finish({ club, rule: 'standard' }), TODAY), /another game/);
  });
});

describe('what is saved', () => {
  const save = (club, profile, version, data) =>
    club.ask('/progress', { as: 'ann', method: 'PUT', body: { profile, version, data } });

  it('is made once by requests that race, and survives kill -9', async (t) => {
    const first = await startClub(t);
    const { profile } = await first.ask('/progress', { as: 'ann' });
    const statuses = async (requests) => (await Promise.all(requests)).map((a) => a.status).sort();
    const posts = ['A', 'a', 'A'].map((name) => first.post(name, POOR));
    assert.deepEqual(await statuses(posts), [200, 200, 201]);
    const own = [BEST, POOR].map((result) => first.post('Ann', result, { as: 'ann' }));
    assert.deepEqual(await statuses(own), [201, 409]);
    const saves = ['same', 'same'].map((data) => save(first, profile, 0, data));
    assert.deepEqual(await statuses(saves), [200, 409]);
    await first.crash();

    const second = await startClub(t, { data: first.data });
    assert.deepEqual((await second.names()).map((name) => name.toUpperCase()).sort(), ['A', 'ANN']);
    const { own: entry, reader } = await second.ask('/scores', { as: 'ann' });
    assert.deepEqual([entry.name, reader.name], ['Ann', 'Ann']);
    const saved = await second.ask('/progress', { as: 'ann' });
    assert.deepEqual(saved, { status: 200, profile, version: 1, data: 'same' });
  });

  it('survives a write cut short at any byte, zeros after it, and an editor’s marks', async (t) => {
    const data = dataFolder(t);
    const line = (name) =>
      JSON.stringify({ ...POOR, series: CASES.club.series, date: TODAY, name });
    const whole = Buffer.from(`\n${line('Zoë')}`);
    const parts = [...whole.keys()].map((length) => whole.subarray(0, length));
    const start = Buffer.from(`\ufeff${line('Before')}\r\n`);
    writeFileSync(join(data, 'scores.jsonl'), Buffer.concat([start, ...parts, Buffer.alloc(9)]));
    const club = await startClub(t, { data });
    await club.post('After', POOR);
    assert.deepEqual(await (await startClub(t, { data })).names(), ['Before', 'After']);
  });

  it('is not a score that could not be written', async (t) => {
    const club = await startClub(t);
    renameSync(scoresOf(club), `${scoresOf(club)}.away`);
    mkdirSync(scoresOf(club));
    assert.equal((await club.post('A', POOR)).code, 'failed');
    assert.deepEqual(await club.names(), []);
    rmdirSync(scoresOf(club));
    assert.equal((await club.post('A', POOR)).status, 201);
  });

  it('holds no account’s name, whatever that is', async (t) => {
    const club = await startClub(t);
    const as = '../ann@example.com';
    const { profile } = await club.ask('/progress', { as });
    await club.ask('/progress', { as, method: 'PUT', body: { profile, version: 0, data: 'x' } });
    await club.post('Ann', BEST, { as });
    const files = readdirSync(club.data, { recursive: true }).sort();
    assert.deepEqual(files, ['progress', join('progress', `${profile}.json`), 'scores.jsonl']);
    assert.doesNotMatch(profile + readFileSync(scoresOf(club)), /example/);
  });
});

describe('the server', () => {
  it('believes the user header only when told to, and not when it is unset', async (t) => {
    const open = await startClub(t, { userHeader: undefined });
    assert.equal((await open.ask('/progress', { as: 'ann' })).status, 401);
    const members = await startClub(t, { noGuests: true });
    for (const as of [undefined, '(null)']) {
      assert.equal((await members.post('A', BEST, { as })).code, 'sign-in');
      assert.equal((await members.ask('/scores', { as })).reader.mayPost, false);
    }
    assert.equal((await members.post('A', BEST, { as: 'ann' })).status, 201);
  });

  it('refuses past its limits, with the cause', async (t) => {
    const club = await startClub(t, { scoresADay: 1, postsAMinute: 2 });
    const from = (address) => ({ headers: { 'x-forwarded-for': address } });
    assert.equal((await club.post('A', BEST, from('a'))).status, 201);
    assert.match((await club.post('B', BEST, from('a'))).error, /full, at 1 scores/);
    assert.match((await club.post('B', BEST, from('other, a'))).error, /2 a minute.* 60 seconds/);
    assert.equal((await club.post('B', BEST, from('b'))).code, 'full');
    // With no Content-Length to go by.
    const body = Readable.from(['{}', ' '.repeat(4096)]);
    assert.match((await club.ask('/scores', { body })).error, /4096 bytes/);
  });

  it('says when a page deals other cards', async (t) => {
    const { code, error } = await (await startClub(t)).ask('/scores?deal=617&rule=standard');
    assert.deepEqual([code, /series, rule or difficulty/.test(error)], ['other-game', true]);
  });

  it('serves its page under any prefix, with its series as text, and no other file', async (t) => {
    const { origin } = await startClub(t, { series: '<b>"Ours"' });
    assert.doesNotMatch(await (await fetch(`${origin}/club/`)).text(), /<b>|"Ours"/);
    assert.equal((await fetch(`${origin}/club/golf-club.classic.js`)).status, 200);
    for (const path of ['/golf-club-server.js', '/package.json', '/scores.jsonl']) {
      assert.equal((await fetch(origin + path)).status, 404);
    }
  });

  it('runs the shared daily with no flags, and reads flags as they are typed', async (t) => {
    const none = Object.fromEntries(Object.keys(CASES.club).map((name) => [name, undefined]));
    const shared = await startClub(t, { ...none, env: { TZ: 'UTC' } });
    const result = finish({ club: { rule: 'standard' } });
    assert.equal((await shared.post('A', result)).status, 201);
    const { edition, entries } = await shared.ask('/scores');
    assert.deepEqual(
      [edition, entries.map(brief)],
      [null, [{ place: 1, name: 'A', strokes: result.strokes }]],
    );

    const typed = { series: '“Harbour Golf”', timeZone: ' europe/london', firstDate: '2027/2/24' };
    const club = await startClub(t, { ...typed, rule: 'King Stop', difficulty: 'Weekly' });
    assert.deepEqual(await club.ask('/club'), { status: 200, ...CASES.club, rule: 'king-stop' });
  });

  it('has help, and names a bad flag without storing anything', (t) => {
    const cwd = dataFolder(t);
    const run = (...flags) =>
      spawnSync(process.execPath, [BIN, ...flags], { cwd, encoding: 'utf8', timeout: 20_000 });
    assert.match(run('--help').stdout, /--user-header NAME/);
    for (const [flags, cause] of [
      ['--time-zone Europe/Atlantis', /--time-zone "Europe\/Atlantis"/],
      ['--first-date 03/04/2027', /--first-date .* year first/],
      ['--series A --difficulty fiendish', /difficulty "fiendish"/],
      ['--rule wrap', /rule "wrap": expected a series/],
      ['--port eighty', /--port "eighty"/],
      [`--data ${BIN}`, /a folder, not a file/],
      ['--no-guests', /needs --user-header/],
      ['--colour red', /--colour/],
    ]) {
      const { status, stderr } = run(...flags.split(' '));
      assert.deepEqual([status, cause.test(stderr)], [1, true], stderr);
    }
    assert.deepEqual(readdirSync(cwd), []);
  });
});
