import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readRecordsFile, writeRecordsFile } from '../../src/play/storage/records-file.ts';
import { mergeRecords, NO_RECORDS, standingOf, topTen } from '../../src/play/storage/records.ts';
import { holds } from '../support/arbitraries.js';
import { browser, finishHole } from '../support/session.js';

const RECORDS = 'golf-solitaire:records';
const GAMES = 'golf-solitaire:games';
const recordsOf = (session) => session.store.records.read();
const holesPlayed = (session) => standingOf(recordsOf(session), 'standard').holes;

async function played(count, world = browser(), choices = {}) {
  const session = await world.tab();
  for (let seed = 1; seed <= count; seed++) {
    await session.start({ ...choices, seed: `${seed}` });
    finishHole(session);
    world.pass(1000);
  }
  return session;
}

describe('storage that cannot be used', () => {
  for (const method of ['getItem', 'setItem']) {
    it(`lets the game play on from memory when ${method} throws`, async () => {
      const world = browser();
      world.storage[method] = () => {
        throw new DOMException('No.');
      };
      const session = await played(3, world);
      expect([holesPlayed(session), world.items]).to.eql([3, {}]);
      expect(session.troubles).to.include('storageBlocked');
    });
  }

  it('is left untouched when a newer version wrote it', async () => {
    const newer = '{"version":2,"anything":[]}';
    const world = browser({ [RECORDS]: newer, [GAMES]: newer });
    const session = await played(2, world);
    expect(world.items).to.eql({ [RECORDS]: newer, [GAMES]: newer });
    expect([holesPlayed(session), session.troubles[0]]).to.eql([2, 'storageNewer']);
  });
});

describe('damaged data', () => {
  it('is set aside at the first write, and what is sound in it is kept', async () => {
    const world = browser();
    await played(3, world);
    const damaged = world.items[RECORDS].replace('"won":false', '"won":"?"');
    Object.assign(world.items, { [RECORDS]: damaged, [`${RECORDS}:damaged:1`]: 'earlier' });
    const before = { ...world.items };
    const session = await world.tab({ seed: '9' }, { slot: 'there' });
    expect(recordsOf(session).history).to.have.length(2);
    expect([world.items, session.troubles]).to.eql([before, ['storageDamaged']]);
    finishHole(session);
    expect(world.items).to.include({
      [`${RECORDS}:damaged:1`]: 'earlier',
      [`${RECORDS}:damaged:2`]: damaged,
    });
    expect(holesPlayed(await world.tab())).to.equal(4);
  });

  it('is not overwritten when there is no room to set it aside', async () => {
    const world = browser({ [RECORDS]: '{"version":1,"tal' });
    const { setItem } = world.storage;
    world.storage.setItem = (key, value) => {
      if (key.includes('damaged')) throw new DOMException('Full.');
      setItem(key, value);
    };
    await played(1, world);
    expect(world.items[RECORDS]).to.equal('{"version":1,"tal');
  });

  it('never stops a game, whichever value is wrong', async () => {
    const world = browser();
    const choices = { mode: 'round', seed: '1', scoring: 'casino' };
    const session = await world.tab(choices);
    finishHole(session);
    await session.nextHole();
    session.move('flip');
    const edits = fc.tuple(
      fc.constantFrom(RECORDS, GAMES),
      fc.nat(),
      fc.oneof(fc.jsonValue(), fc.nat(60), fc.constantFrom('daily', 'f'.repeat(17))),
    );
    const check = async ([key, at, value]) => {
      const values = [...world.items[key].matchAll(/(?<=:)("[^"]*"|[-\w]+)/g)];
      const { index, 0: old } = values[at % values.length];
      const text = world.items[key];
      const edited = text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length);
      const opened = await browser({ ...world.items, [key]: edited }).tab(choices);
      finishHole(opened);
      expect(opened.state.results).not.to.be.empty;
    };
    await fc.assert(fc.asyncProperty(edits, check), { seed: 617, numRuns: 200 });
  });
});

describe('history', () => {
  it('keeps the best ten, low first in golf and high first otherwise', async () => {
    const world = browser();
    for (const [scoring, order] of Object.entries({ golf: 1, points: -1 })) {
      const session = await played(12, world, { scoring });
      const scores = session.events
        .filter(([type]) => type === 'hole-complete')
        .map(([, { score }]) => score);
      const kept = topTen(recordsOf(session).history, 'standard', scoring);
      expect(kept.map(({ score }) => score)).to.eql(
        scores.sort((a, b) => order * (a - b)).slice(0, 10),
      );
    }
    expect(recordsOf(await world.tab()).history).to.have.length(20);
  });
});

describe('a records file', () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const utf16 = (text) =>
    new Uint8Array(Uint16Array.from(`\ufeff${text}`, (c) => c.charCodeAt(0)).buffer);
  let text;
  before(
    async () =>
      (text = writeRecordsFile(recordsOf(await played(3, browser(), { scoring: 'casino' })))),
  );

  it('merges with another browser’s records, and a second time changes nothing', async () => {
    const once = mergeRecords(recordsOf(await played(2)), readRecordsFile(bytes(text)));
    expect([standingOf(once, 'standard').holes, once.history.length]).to.eql([5, 5]);
    expect(mergeRecords(once, readRecordsFile(bytes(text)))).to.eql(once);
    expect(mergeRecords(once, readRecordsFile(bytes(writeRecordsFile(once))))).to.eql(once);
  });

  it('restores everything after a reset', () => {
    expect(writeRecordsFile(mergeRecords(NO_RECORDS, readRecordsFile(bytes(text))))).to.equal(text);
  });

  it('reads the same after an editor has saved it', () => {
    const resaved = [
      bytes(`\ufeff${text}\n`),
      bytes(text.replaceAll('\n', '\r\n')),
      bytes(JSON.stringify(JSON.parse(text), null, '\t')),
      utf16(text),
    ];
    for (const file of resaved) expect(readRecordsFile(file)).to.eql(readRecordsFile(bytes(text)));
  });

  it('is refused whole, with the cause', () => {
    const causes = [
      ['', 'importForeign'],
      ['{"version":1,"tallies":[],"history":[],"dailies":[]}', 'importForeign'],
      [text.slice(0, -9), 'importDamaged'],
      [text.replace('"holes": 3', '"holes": -3'), 'importDamaged'],
      [text.replace('"version": 1', '"version": 2'), 'importNewer'],
      [text.padEnd(2 ** 20 + 1), 'importTooLarge'],
    ];
    for (const [file, cause] of causes) expect(readRecordsFile(bytes(file))).to.equal(cause);
  });

  it('is read or refused, whatever byte is changed', () => {
    holds(fc.tuple(fc.nat(text.length - 1), fc.nat(255)), ([at, byte]) => {
      const read = readRecordsFile(bytes(text).with(at, byte));
      if (typeof read === 'string') expect(read).to.match(/^import/);
      else expect(mergeRecords(NO_RECORDS, read).tallies).to.have.length(1);
    });
  });
});
