// The teaser reads storage for itself, and must come to what a game on the same storage does.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { dailyOf } from '../../src/play/opening/context.ts';
import { readHref, readOptions } from '../../src/play/setup/options.ts';
import { storageOf } from '../../src/play/storage/profiles.ts';
import { DAY } from '../../src/shared/dates.ts';
import { statusOf } from '../../src/today/status.ts';
import { clubSchedule, PlayFinder } from '../../src/today/storage.ts';
import { StoredPlay } from '../../src/today/stored-play.ts';
import { fixture } from '../support/expected.js';
import { pastDailies } from '../support/past.js';
import { browser, finishHole } from '../support/session.js';

const PAGE = 'https://a.example/news/';
const DAILY = { mode: 'daily' };
const NOT_PLAYED = { date: '2027-03-10', edition: null, strokes: null, streak: 0 };

afterEach(() => vi.unstubAllGlobals());

/** A teaser in a browser. Each call of the result gives its status. A write would throw. */
function teaserIn(world, attributes = {}) {
  const options = readOptions(attributes, PAGE, expect.unreachable);
  const finder = new PlayFinder();
  return async () => {
    const { length, key, getItem } = world.storage;
    vi.stubGlobal('localStorage', { ...world.items, length, key, getItem });
    await finder.prepare();
    return statusOf(
      dailyOf(options, () => world.now, clubSchedule(options)),
      finder.read(options.profile)?.journal,
    );
  };
}

async function playToday(world, options) {
  const tab = await world.tab(DAILY, options);
  finishHole(tab);
  return tab;
}

describe('the status', () => {
  it('has the first attempt, keeps the streak for a day, and then lets it go', async () => {
    const world = browser();
    const status = teaserIn(world, { firstDate: '2027/3/1' });
    expect(await status()).to.eql({ ...NOT_PLAYED, edition: 10 });
    const tab = await playToday(world);
    const { strokes } = tab.state;
    tab.retry();
    while (tab.move('flip'));
    finishHole(tab);
    expect(tab.state.strokes).not.to.equal(strokes);
    expect(await status()).to.include({ strokes, streak: 1 });
    world.pass(DAY);
    expect(await status()).to.eql({ date: '2027-03-11', edition: 11, strokes: null, streak: 1 });
    world.pass(DAY);
    expect((await status()).streak).to.equal(0);
  });

  it('has a long streak, and nothing after a reset', async () => {
    const world = browser();
    (await world.tab()).import(pastDailies(400, NOT_PLAYED.date));
    const status = teaserIn(world);
    const tab = await playToday(world);
    expect([(await status()).streak, tab.records.streak]).to.eql([401, 401]);
    tab.eraseRecords();
    expect(await status()).to.eql(NOT_PLAYED);
  });

  it('has no score for a hole that a change of rule has replaced', async () => {
    const world = browser();
    const harbour = (rule) =>
      readOptions({ ...DAILY, series: 'Harbour Golf', rule }, PAGE, expect.unreachable).choices;
    finishHole(await world.tab(harbour()));
    for (const [rule, over] of [
      ['standard', true],
      ['wrap', false],
    ]) {
      const { state } = await world.tab(harbour(rule));
      const status = await teaserIn(world, { series: 'Harbour Golf', rule })();
      expect(state.over).to.equal(over);
      expect(status).to.include({ strokes: over ? state.strokes : null, streak: 1 });
    }
  });

  it('keeps each series apart', async () => {
    const world = browser();
    await playToday(world);
    expect(await teaserIn(world, { series: 'Harbour Golf' })()).to.eql(NOT_PLAYED);
  });

  for (const format of ['format-1', 'format-2']) {
    it(`is the game’s for what ${format} stored`, async () => {
      const world = browser(JSON.parse(fixture(`${format}/storage.json`)));
      const streaks = [];
      for (let day = 24; day < 30; day++) {
        world.now = new Date(2026, 11, day, 12).getTime();
        const { journal, context, records } = await world.tab();
        const status = await teaserIn(world)();
        expect(status).to.eql({ ...statusOf(context.daily, journal), streak: records.streak });
        streaks.push(status.streak);
      }
      expect(Math.max(...streaks)).to.be.above(0);
    });
  }

  it('passes over damage, and has no score where storage is blocked', async () => {
    const world = browser({ 'golf-solitaire:journal:x': '{', 'golf-sync:last-reader': 'null' });
    const { strokes } = (await playToday(world)).state;
    world.items['golf-solitaire:journal:y'] = '{"version":2,"holes":7}';
    expect(await teaserIn(world)()).to.include({ strokes });
    world.storage.key = () => {
      throw new DOMException('Blocked.', 'SecurityError');
    };
    expect(await teaserIn(world)()).to.eql(NOT_PLAYED);
  });
});

it('what is stored is merged once for each change', async () => {
  const world = browser();
  const stored = new StoredPlay();
  vi.stubGlobal('localStorage', world.storage);
  const empty = stored.read();
  await playToday(world);
  const played = stored.read();
  expect(played).not.to.eql(empty);
  expect(stored.read()).to.equal(played);
  expect(stored.read('ann')).to.eql(empty);
});

it('in a shared browser, a score is shown only to the player whom the page names, or to its member', async () => {
  const world = browser();
  await playToday(world);
  world.pass(DAY);
  await playToday(world);
  await playToday(world, { storage: storageOf(world.storage, 'ann') });
  const streaks = () =>
    Promise.all(
      [undefined, 'ann', 'bob'].map(
        async (profile) => (await teaserIn(world, { profile })()).streak,
      ),
    );
  const lastReader = (isSignedIn) =>
    (world.items['golf-sync:last-reader'] = JSON.stringify({ profile: 'ann', isSignedIn }));
  expect(await streaks()).to.eql([2, 1, 0]);
  lastReader(true);
  expect(await streaks()).to.eql([0, 1, 0]);
  for (const [member, streak] of [
    ['"bob"', 0],
    ['null', 0],
    ['{', 0],
    ['"ann"', 1],
  ]) {
    world.items['golf-club:member'] = member;
    expect(await streaks()).to.eql([streak, 1, 0]);
  }
  lastReader(false);
  expect(await streaks()).to.eql([2, 1, 0]);
});

it('follows the calendar of its series’ club, and only its rules if the page names a time zone', () => {
  const changes = [{ from: '2027-03-01', rule: 'wrap', difficulty: 'any' }];
  const schedule = { series: 'Harbour Golf', timeZone: '+05:30', firstDate: '2027-03-01', changes };
  vi.stubGlobal('localStorage', {
    'golf-club:schedule:a': JSON.stringify(schedule),
    getItem: (key) => localStorage[key],
  });
  const scheduleFor = (attributes) =>
    clubSchedule(readOptions(attributes, PAGE, expect.unreachable));
  expect(scheduleFor({ series: 'harbour  golf' })).to.eql(schedule);
  expect(scheduleFor({ series: 'Harbour Golf', timeZone: 'UTC' })).to.eql({
    ...schedule,
    timeZone: 'utc',
    firstDate: undefined,
  });
  expect(scheduleFor({})).to.equal(undefined);
});

describe('href', () => {
  it.each([
    ['/golf/', '/golf/'],
    ['golf.html?a=1#b', 'golf.html?a=1#b'],
    [' “https://b.example/Golf” ', 'https://b.example/Golf'],
    ['www.example.com/golf', 'https://www.example.com/golf'],
    ['', undefined],
  ])('reads %j', (typed, href) => expect(readHref(typed, PAGE, expect.unreachable)).to.equal(href));

  it.each([
    'javascript:void 0',
    ' JavaScript:void 0',
    '\u0001java\nscript:void 0',
    'data:text/html,a',
    'https://',
    {},
  ])('refuses %j, once', (typed) => {
    const complain = vi.fn();
    expect(readHref(typed, PAGE, complain)).to.equal(undefined);
    expect(complain).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/^Invalid href /));
  });
});
