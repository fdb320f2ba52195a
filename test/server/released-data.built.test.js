import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { cardsOn, replayWith } from '../support/club-protocol/holes.js';
import { CLUB, dataFolder, finish, startClub, TODAY } from '../support/club.js';

const fixture = (path) => new URL(`../data/${path}`, import.meta.url);
const jsonIn = (path) => JSON.parse(readFileSync(fixture(path)));

function copyOf(t, path) {
  const data = dataFolder(t);
  cpSync(fixture(path), data, { recursive: true });
  return data;
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.jsonl?$/.test(name))
    .map((name) => join(folder, name))
    .map((path) => [path, readFileSync(path, 'utf8'), statSync(path).mtimeMs]);

const withoutNames = (entries) => entries.map((entry) => ({ ...entry, name: undefined }));

it('takes in a data folder of the third release whole, once, and leaves its files alone', async (t) => {
  const data = copyOf(t, 'club-2/club');
  const before = filesIn(data);
  const { profile, days } = jsonIn('club-2/answers.json');
  let club = await startClub(t, { data, difficulty: 'hard' });
  for (const [date, entries] of Object.entries(days)) {
    const answer = await club.ask(`/scores?date=${date}`, { key: 'keyA' });
    assert.deepEqual(withoutNames(answer.entries), withoutNames(entries), date);
  }
  const progress = await club.ask('/progress', { as: 'ann' });
  assert.deepEqual(
    [progress.profile, progress.era, progress.entries.map(({ number, data }) => [number, data])],
    [profile, 0, [[1, readFileSync(fixture('format-2/export.json'), 'utf8')]]],
  );

  await club.desk.actOn('Late', 'erase');
  club = await club.restart();
  assert.deepEqual(await club.names(), ['Sam']);
  assert.equal(club.warnings, '');
  club = await club.restart({ series: 'Winter League' });
  assert.equal((await club.ask('/scores', { key: 'keyA' })).own.strokes, 18);
  assert.deepEqual(filesIn(data), before);
});

it('gives old guests’ scores to their keys, so that two who shared a name come apart', async (t) => {
  const club = await startClub(t, { data: copyOf(t, 'club-2/club'), difficulty: 'hard' });
  const week = (options) => club.ask('/scores?week=2027-03-01', options);
  assert.deepEqual(
    (await week()).entries.map(({ name, days, strokes }) => `${name} ${strokes} in ${days}`),
    [
      ...['Sam 25 in 2', 'Zoë B 29 in 2', 'Ann 30 in 2', 'keyless 43 in 2'],
      ...['Sam 2 17 in 1', 'Late 19 in 1', 'Ann 2 20 in 1'],
    ],
  );
  assert.equal((await week({ key: 'keyB' })).own.name, 'Sam 2');
  assert.equal((await week({ as: 'ann' })).own.name, 'Ann');
  // Today's first score was played before the difficulty changed.
  assert.equal((await club.ask('/scores')).cards.deal, cardsOn(TODAY).number);
  assert.equal((await club.post('Sam', { replay: replayWith(15) }, { key: 'keyB' })).name, 'Sam 2');
});

it('takes in the first scores.jsonl, which has no keys, and names what it skips', async (t) => {
  const settings = { now: '2026-12-22T12:00:00Z', firstDate: '2026-01-01', userHeader: undefined };
  const data = copyOf(t, 'club-1');
  const club = await startClub(t, { ...settings, data, series: 'harbour  golf' });
  const inAnyCase = (entries) => entries.map((it) => ({ ...it, name: it.name.toLowerCase() }));
  for (const [date, entries] of Object.entries(jsonIn('club-1/boards.json'))) {
    assert.deepEqual(
      inAnyCase((await club.ask(`/scores?date=${date}`)).entries),
      inAnyCase(entries),
    );
  }
  const [ann] = (await club.ask('/scores?week=2026-12-21')).entries;
  assert.deepEqual(ann, { place: 1, name: 'ann', days: 2, strokes: 40 });
  assert.match(club.warnings, /^Skipped line 8 of /);

  const renamed = await club.restart({ series: 'Summer' });
  assert.deepEqual(await renamed.names(), []);
  assert.match(renamed.warnings, /only of another --series: "harbour golf", "winter league"/);
});

it('takes in a file with writes cut short, zeros, and an editor’s marks', async (t) => {
  const data = dataFolder(t);
  const line = (name) => JSON.stringify({ ...finish(), series: CLUB.series, date: TODAY, name });
  const whole = Buffer.from(`\n${line('Zoë')}`);
  const parts = [...whole.keys()].map((length) => whole.subarray(0, length));
  const [start, end] = [`\ufeff${line('Before')}\r\n`, `\n${line('After')}`].map((text) =>
    Buffer.from(text),
  );
  writeFileSync(join(data, 'scores.jsonl'), Buffer.concat([start, ...parts, Buffer.alloc(9), end]));
  assert.deepEqual(await (await startClub(t, { data })).names(), ['Before', 'After']);
});
