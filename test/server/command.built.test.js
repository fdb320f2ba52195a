import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, it } from 'vitest';
import { BIN, CLUB, dataFolder, deskOf, finish, startClub } from '../support/club.js';

const BEST = finish();
const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const runIn = (cwd, ...flags) =>
  spawnSync(process.execPath, [BIN, ...flags], { cwd, encoding: 'utf8', timeout: 60_000 });

describe('its flags', () => {
  it('can all be left out, or typed as people type them', async (t) => {
    const none = Object.fromEntries(Object.keys(CLUB).map((name) => [name, undefined]));
    const shared = await startClub(t, {
      ...none,
      userHeader: undefined,
      env: { TZ: 'Asia/Tokyo' },
    });
    const { replay } = finish({ club: { rule: 'standard' } });
    assert.equal((await shared.post('A', { replay })).status, 201);
    const { changes, ...told } = (await shared.ask('/scores?about=today')).club;
    assert.deepEqual(told, {
      ...{ series: null, timeZone: 'Asia/Tokyo', firstDate: null },
      ...{ season: '2027-03-01', accounts: false },
    });
    assert.deepEqual(changes, [{ from: '2027-03-04', rule: 'standard', difficulty: 'any' }]);
    // The season is counted from the first score.
    assert.equal((await shared.ask('/scores?season=2027-03-04')).counted, 18);

    const typed = await startClub(t, {
      ...{ series: '“Harbour Golf”', timeZone: ' europe/london', firstDate: '2027/2/24' },
      ...{ rule: 'King Stop', difficulty: 'Weekly', season: '2027/3/2 .. 2027-04-1' },
    });
    const { club, cards } = await typed.ask('/scores?about=today');
    assert.deepEqual(
      [club.series, club.timeZone, club.firstDate, club.season, cards.rule, cards.difficulty],
      [CLUB.series, CLUB.timeZone, CLUB.firstDate, '2027-03-02', 'king-stop', 'weekly'],
    );
  });

  it('are told at each start, and a change never starts on a day that has scores', async (t) => {
    let club = await startClub(t, { now: '2027-03-04T09:00:00Z', noGuests: true });
    assert.match(club.printed, /Europe\/London\. Guests may not post/);
    await club.post('Ann', BEST, { as: 'ann' });
    club = await club.restart({ timeZone: 'Pacific/Pago_Pago', rule: 'wrap', noGuests: undefined });
    assert.match(club.printed, /Pacific\/Pago_Pago\. Anyone may post/);
    const { today, club: told } = await club.ask('/scores?about=today');
    assert.deepEqual([today, told.changes.at(-1).from], ['2027-03-03', '2027-03-05']);
  });

  it('have help and a version, and a bad one is named before anything is stored', (t) => {
    const cwd = dataFolder(t);
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
    assert.match(runIn(cwd, '--help').stdout, /--user-header NAME/);
    assert.equal(runIn(cwd, '--version').stdout, `${version}\n`);
    for (const [flags, cause] of [
      ['--time-zone Europe/Atlantis', /--time-zone "Europe\/Atlantis"/],
      ['--first-date 03/04/2027', /--first-date .* year first/],
      ['--series A --difficulty fiendish', /difficulty "fiendish"/],
      ['--rule wrap', /rule "wrap": expected a series/],
      ['--port eighty', /--port "eighty"/],
      [`--data ${BIN}`, /a folder, not a file/],
      [
        '--database mysql://me:hunter2@localhost/golf',
        /^(?!.*hunter2).*--database: expected postgres/,
      ],
      ['--database=', /--database: expected postgres/],
      ['--season 2027-03', /--season .* two dates/],
      ['--season 2027-03-01..2027-04-01 --season 2027-04-01..2027-05-01', /in another season/],
      ['--origin *', /--origin "\*": expected one site/],
      ['--trust-proxy everyone', /--trust-proxy "everyone"/],
      ['--host 0.0.0.0 --user-header X-User', /needs --trust-proxy/],
      ['--new-desk-link', /no club in/],
      ['--colour red', /--colour/],
    ]) {
      const { status, stderr } = runIn(cwd, ...flags.split(' '));
      assert.deepEqual([status, cause.test(stderr)], [1, true], stderr);
    }
    assert.deepEqual(readdirSync(cwd), []);
  });
});

describe('forwarded headers', () => {
  it('name an account only when told to, and not when unset', async (t) => {
    const open = await startClub(t, { userHeader: undefined });
    assert.equal((await open.ask('/progress', { as: 'ann' })).status, 401);
    const members = await startClub(t, { noGuests: true });
    for (const as of [undefined, '(null)']) {
      assert.equal((await members.post('A', BEST, { as })).code, 'sign-in');
    }
    assert.equal((await members.post('A', BEST, { as: 'ann' })).status, 201);
  });

  it('are believed off loopback only from a trusted proxy', async (t) => {
    const settings = { host: '0.0.0.0', postsAMinute: 1 };
    const wary = await startClub(t, { ...settings, trustProxy: '192.0.2.0/24' });
    assert.equal((await wary.ask('/progress', { as: 'ann' })).status, 401);
    assert.equal((await wary.post('A', BEST, from('198.51.100.1'))).status, 201);
    assert.equal((await wary.post('B', BEST, from('198.51.100.2'))).code, 'too-fast');
    assert.match(wary.warnings, /^Ignored X-Forwarded-For .* --trust-proxy\.\n$/);

    const trusting = await startClub(t, { ...settings, trustProxy: 'private' });
    assert.equal((await trusting.ask('/progress', { as: 'ann' })).status, 200);
    assert.equal((await trusting.post('A', BEST, from('198.51.100.1, 10.0.0.7'))).status, 201);
    assert.equal((await trusting.post('B', BEST, from('198.51.100.2, 10.0.0.7'))).status, 201);
  });
});

describe('its limits', () => {
  it('count an address without its port, and an IPv6 address by its network', async (t) => {
    const club = await startClub(t, { postsAMinute: 1 });
    for (const [index, [first, same]] of [
      ['198.51.100.1:5001', '198.51.100.1:5002'],
      ['198.51.100.2', '::ffff:198.51.100.2'],
      ['198.51.100.3', '203.0.113.9, 198.51.100.3'],
      ['2001:db8:1:2::1', '[2001:DB8:1:2:ffff::9]:443'],
      ['2001:db8:1:3::1', '2001:db8:1:3::2'],
    ].entries()) {
      assert.equal((await club.post(`A${index}`, BEST, from(first))).status, 201, first);
      const { error } = await club.post(`B${index}`, BEST, from(same));
      assert.match(error, /1 posts a minute.* 60 seconds/, same);
    }
  });

  it('hold back a flood of new guests from one address, and nobody else', async (t) => {
    const club = await startClub(t);
    const flood = from('198.51.100.1');
    const yesterday = finish({ date: '2027-03-03' });
    for (let n = 0; n < 300; n++) assert.equal((await club.post(`G${n}`, BEST, flood)).status, 201);
    assert.match((await club.post('Late', BEST, flood)).error, /300 new guests/);
    assert.equal((await club.post('G1', yesterday, flood)).status, 201);
    assert.equal((await club.post('Ann', BEST, { ...flood, as: 'ann' })).status, 201);
    assert.equal((await club.post('Late', BEST, from('198.51.100.2'))).status, 201);
  });

  it('keep only guests off a full day, and refuse a long body that has no length', async (t) => {
    const club = await startClub(t, { scoresADay: 1 });
    assert.equal((await club.post('A', BEST)).status, 201);
    assert.match((await club.post('B', BEST)).error, /full, at 1 scores/);
    assert.equal((await club.post('B', BEST, { as: 'bob' })).status, 201);
    const body = Readable.from(['{}', ' '.repeat(4096)]);
    assert.match((await club.ask('/scores', { body })).error, /4096 bytes/);
  });
});

describe('what it serves', () => {
  it('is its page under any prefix, with its series as text, and no other file', async (t) => {
    const { origin } = await startClub(t, { series: '<b>"Ours"' });
    const page = await (await fetch(`${origin}/club/`)).text();
    assert.match(page, /series="&lt;b&gt;&quot;Ours&quot;"/);
    assert.doesNotMatch(page, /<b>/);
    assert.equal((await fetch(`${origin}/club/golf-club.classic.js`)).status, 200);
    for (const path of ['/index.js', '/package.json', '/club.sqlite', '/..%2findex.js']) {
      assert.equal((await fetch(origin + path)).status, 404);
    }
  });

  it('has a challenge’s score in its preview, with the name as text', async (t) => {
    const { origin } = await startClub(t);
    const titleAt = async (path) =>
      /og:title" content="(.*)">/.exec(await (await fetch(origin + path)).text())[1];
    const link =
      '/?golf-link=1&golf-mode=single&golf-seed=2&golf-rule=standard&golf-vs=1La96wJ8aPY9XVzAhqElQ2omPmNVwuEVCH64Jg3Nlao2Bw8G';
    const title = '&quot;&gt;&lt;b&gt;Sam scored 4 on Harbour Golf. Can you beat it?';
    assert.equal(await titleAt(link), title);
    assert.equal(await titleAt(link.slice(0, -3)), 'Harbour Golf');
  });

  it('is open to the origins that it was given, but its desk never is', async (t) => {
    const site = 'https://golf.example';
    const { origin } = await startClub(t, { origin: ['https://other.example', `${site}/page/`] });
    const headersOf = async (path, from, method = 'OPTIONS') => {
      const headers = { origin: from, 'access-control-request-headers': 'golf-player' };
      return (await fetch(origin + path, { method, headers })).headers;
    };
    const allowed = async (...request) =>
      (await headersOf(...request)).get('access-control-allow-origin');
    assert.equal(await allowed('/scores', site), site);
    assert.equal(await allowed('/progress', site, 'GET'), site);
    assert.equal(await allowed('/golf-club.js', site, 'GET'), site);
    assert.equal(await allowed('/scores', 'https://stranger.example'), null);
    assert.equal(await allowed('/desk-data', site), null);
    const preflight = await headersOf('/progress', site);
    assert.equal(preflight.get('access-control-allow-headers'), 'golf-player');
    assert.equal(preflight.get('access-control-allow-credentials'), null);
  });
});

describe('its secrets', () => {
  it('are in files that only its user can read, and only as hashes', async (t) => {
    const data = join(dataFolder(t), 'new', 'club');
    const club = await startClub(t, { data });
    const link = await club.addMember('Mo');
    await club.post('Ann', BEST, { as: 'ann@example.com' });
    await club.post('Cy', BEST, { key: 'theKeyOfCy' });
    const paths = readdirSync(data).map((name) => join(data, name));
    for (const path of [data, ...paths]) assert.equal(statSync(path).mode & 0o077, 0, path);
    const stored = paths.map((path) => readFileSync(path, 'latin1')).join();
    assert.ok(stored.includes(BEST.replay));
    for (const secret of ['example.com', 'theKeyOfCy', club.deskKey, link.split('#')[1]]) {
      assert.ok(!stored.includes(secret), secret);
    }
  });

  it('include the desk’s link, which is printed once and can be replaced', async (t) => {
    const club = await (await startClub(t)).restart();
    assert.doesNotMatch(club.printed, /desk#/);
    assert.ok(await club.desk.view({ view: 'club' }));
    const [, key] = /desk#(\w+)/.exec(runIn(club.data, '--data=.', '--new-desk-link').stdout);
    await assert.rejects(club.desk.view({ view: 'club' }), /not the desk's link/);
    const send = (path, init) => fetch(club.origin + path, init);
    assert.ok(await deskOf(send, key).view({ view: 'club' }));
    await assert.rejects(deskOf(send, '').act({ action: 'new-desk-key' }), /not the desk's link/);
  });
});
