import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../src/play/journal/facts.ts';
import { VerdictCache } from '../../src/play/storage/verdict-cache.ts';
import { browser, finishHole, playDeals } from '../support/session.js';
import { sizeOf } from '../support/storage.js';

const played = async (count, world = browser()) => playDeals(world, await world.tab(), [1, count]);

describe('storage that cannot be used', () => {
  for (const method of ['getItem', 'setItem']) {
    it(`lets the game play on from memory when ${method} throws`, async () => {
      const world = browser();
      (await world.tab()).choose({ glow: false });
      const stored = { ...world.items };
      world.storage[method] = () => {
        throw new DOMException('No.');
      };
      const tab = await played(3, world);
      expect([tab.records.holes, tab.troubles[0]]).to.eql([3, 'storageBlocked']);
      if (method === 'setItem') expect(world.items).to.eql(stored);
    });
  }

  it('says so when it is null, as in a WebView that has it off', async () => {
    const tab = await played(1, Object.assign(browser(), { storage: null }));
    expect([tab.records.holes, tab.store.failure]).to.eql([1, 'storageBlocked']);
  });

  it('is given all that it missed once there is room again', async () => {
    const world = browser();
    const tab = await played(1, world);
    world.storage.quota = sizeOf(world.items);
    await playDeals(world, tab, [2, 3]);
    expect([tab.store.failure, (await world.tab()).records.holes]).to.eql(['storageBlocked', 1]);
    world.storage.quota = Infinity;
    tab.catchUp();
    expect([tab.store.failure, (await world.tab()).records.holes]).to.eql([undefined, 3]);
  });

  it('can be erased when it is full, and then works again', async () => {
    const world = browser();
    const tab = await played(60, world);
    world.storage.quota = sizeOf(world.items);
    tab.eraseRecords();
    await playDeals(world, tab, [1, 1]);
    expect([tab.store.failure, (await world.tab()).records.holes]).to.eql([undefined, 1]);
  });

  for (const [key, version] of [
    ['golf-solitaire:records', 2],
    ['golf-solitaire:journal:later', 3],
  ]) {
    it(`is left untouched when a newer version wrote ${key}`, async () => {
      const items = { [key]: `{"version":${version},"anything":[]}` };
      const world = browser({ ...items });
      const tab = await played(2, world);
      expect([tab.records.holes, tab.troubles[0]]).to.eql([2, 'storageNewer']);
      tab.eraseRecords();
      expect(world.items).to.eql(items);
    });
  }
});

describe('damaged data', () => {
  it('is set aside at the first write, and what is sound in it is kept', async () => {
    const world = browser();
    await played(3, world);
    const [[key, text]] = Object.entries(world.items);
    const damaged = text.replace('"rows":["', '"rows":["?');
    Object.assign(world.items, { [key]: damaged, [`${key}:damaged:1`]: 'earlier' });
    const before = { ...world.items };
    const tab = await world.tab({ seed: '9' }, { page: 'there' });
    expect([tab.records.holes, world.items, tab.troubles]).to.eql([2, before, ['storageDamaged']]);
    finishHole(tab);
    expect(world.items).to.include({
      [`${key}:damaged:1`]: 'earlier',
      [`${key}:damaged:2`]: damaged,
    });
    const later = await world.tab();
    expect([later.records.holes, later.troubles]).to.eql([3, []]);
  });

  for (const key of ['golf-solitaire:records', 'golf-solitaire:journal:x-y']) {
    it(`is not lost when there is no room to set ${key} aside`, async () => {
      const world = browser({ [key]: '{"version":1,"tal' });
      const { setItem } = world.storage;
      world.storage.setItem = (name, value) => {
        if (name.includes('damaged')) throw new DOMException('Full.');
        setItem.call(world.storage, name, value);
      };
      await played(1, world);
      expect(world.items[key]).to.equal('{"version":1,"tal');
    });
  }

  it('never stops a game nor spoils an export, whichever value is wrong', async () => {
    const world = browser();
    const choices = { mode: 'round', seed: '1', scoring: 'casino' };
    const tab = await world.tab(choices);
    finishHole(tab);
    await tab.nextHole();
    tab.move('flip');
    tab.choose({ glow: false });
    tab.resetBalance();
    const [[key, text]] = Object.entries(world.items);
    const values = [...text.matchAll(/(?<=[:[])("[^"]*"|[-\w]+)/g)];
    const edits = fc.tuple(
      fc.constantFrom(...values.map(({ index, 0: old }) => [index, old])),
      fc.oneof(
        fc.jsonValue(),
        fc.nat(60),
        fc.constantFrom('daily', 'daily/a.b', 'f'.repeat(17), 64 ** 7 - 1),
      ),
    );
    const check = async ([[index, old], value]) => {
      const edited = text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length);
      const opened = await browser({ [key]: edited }).tab(choices);
      finishHole(opened);
      opened.choose({ glow: true });
      expect(opened.state.results).not.to.be.empty;
      expect((await browser().tab()).importData(opened.exportData())).to.equal(undefined);
    };
    await fc.assert(fc.asyncProperty(edits, check), { seed: 617, numRuns: 200 });
  });
});

describe('the cache of verdicts', () => {
  it('keeps the latest for a replay', () => {
    const { storage } = browser();
    const cache = new VerdictCache(() => storage);
    const verdict = { lost: 2, caddie: 2, faults: [{ habit: 'short', index: 7, cost: 1.5 }] };
    cache.set('replay', { lost: 1, caddie: 1, faults: [] });
    cache.set('replay', verdict);
    cache.save();
    const later = new VerdictCache(() => storage);
    later.load();
    expect(later.get('replay')).to.eql(verdict);
  });

  it('does not believe an earlier caddie', () => {
    const { storage } = browser({
      'golf-solitaire:verdicts': JSON.stringify([[fingerprint('replay'), 1, 1]]),
    });
    const cache = new VerdictCache(() => storage);
    cache.load();
    expect(cache.get('replay')).to.equal(undefined);
  });
});
