import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../src/shared/dates.ts';
import { settingsOf } from '../../src/play/journal/lookup.ts';
import { browser, finishHole, playDeals, sent } from '../support/session.js';
import { sizeOf } from '../support/storage.js';
import { fixture } from '../support/expected.js';

const played = async (deals, choices, world = browser()) =>
  playDeals(world, await world.tab(), deals, choices);

const edited = (text, edit) => {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
};

let text, former;
beforeAll(async () => {
  const tab = await played([1, 3], { scoring: 'casino' });
  tab.choose({ fourColour: true, theme: 'dark' });
  await tab.start({ mode: 'round', seed: 'é.1' });
  tab.move('flip');
  text = tab.exportData();
  former = fixture('format-1/export.json');
});

describe('an import', () => {
  it('merges with another browser’s records, and a second time writes nothing', async () => {
    const world = browser();
    const tab = await played([1, 2], {}, world);
    tab.importData(text);
    expect([tab.records.holes, settingsOf(tab.journal)]).to.eql([
      5,
      { fourColour: true, theme: 'dark' },
    ]);
    const [once, stored] = [tab.exportData(), { ...world.items }];
    world.storage.quota = 0;
    expect([tab.importData(text), tab.importData(once)]).to.eql([undefined, undefined]);
    expect([tab.exportData(), world.items]).to.eql([once, stored]);
  });

  it('restores everything after a reset', async () => {
    const tab = await browser().tab();
    tab.importData(text);
    tab.eraseRecords();
    expect(tab.records).to.include({ holes: 0, balance: 0 });
    tab.importData(text);
    expect(tab.exportData()).to.equal(text);
  });

  it('is stored though the player has not acted, at once or when storage is allowed', async () => {
    for (const disabled of [[], ['storage']]) {
      const world = browser();
      const tab = await world.tab({}, { disabled });
      tab.importData(text);
      if (disabled.pop()) tab.catchUp();
      expect([(await world.tab()).exportData(), tab.events]).to.eql([text, []]);
    }
  });

  it('needs room only for what is new in it', async () => {
    const world = browser();
    const tab = await played([1, 150], {}, world);
    const other = await browser().tab();
    other.importData(tab.exportData());
    other.importData(text);
    world.storage.quota = sizeOf(world.items) * 1.25;
    tab.importData(other.exportData());
    expect([tab.troubles, (await world.tab()).exportData()]).to.eql([[], other.exportData()]);
  });

  it('of the player’s own earlier export needs no room at all', async () => {
    const world = browser();
    const tab = await played([1, 2], {}, world);
    const earlier = tab.exportData();
    await playDeals(world, tab, [3, 3]);
    world.storage.quota = 0;
    expect([tab.importData(earlier), tab.troubles]).to.eql([undefined, []]);
  });

  it('holds in memory when storage is full, and is stored once there is room', async () => {
    const world = browser();
    await played([1, 1], {}, world);
    const tab = await world.tab();
    world.storage.quota = sizeOf(world.items) + 100;
    expect(tab.importData(text)).to.equal(undefined);
    expect([tab.records.holes, tab.store.failure]).to.eql([4, 'storageBlocked']);
    world.storage.quota = Infinity;
    tab.catchUp();
    expect([(await world.tab()).records.holes, tab.store.failure]).to.eql([4, undefined]);
  });

  it('keeps a field of a saved game that only a later release knows', async () => {
    const later = edited(text, ({ games }) => (games[0].zest = 'lemon'));
    const tab = await browser().tab();
    expect([tab.importData(later), tab.exportData()]).to.eql([undefined, later]);
  });

  it('shows a later state of the game on the table, and reports no result', async () => {
    const round = { mode: 'round', seed: 'cup' };
    const [here, there] = [await browser().tab(round), await browser().tab(round)];
    here.move('flip');
    const earlier = here.exportData();
    there.importData(earlier);
    while (there.state.results.length < 9) {
      finishHole(there);
      await there.nextHole();
    }
    here.events.length = 0;
    for (const file of [there.exportData(), earlier]) here.importData(file);
    expect(here.state).to.eql(there.state);
    expect(here.events.map(([type]) => type)).to.eql(['hole-start']);
  });

  it('leaves on the table a deal that the player has just asked for', async () => {
    const tab = await browser().tab({ seed: '2' });
    finishHole(tab);
    await tab.start({ seed: '3' });
    tab.importData(text);
    expect(tab.state.deal).to.equal(3);
  });

  it('keeps a setting that only a later release knows', async () => {
    const later = edited(text, ({ settings }) =>
      settings.push({ at: 5, name: 'zoom', value: 1.5 }),
    );
    const tab = await browser().tab();
    expect([tab.importData(later), tab.exportData()]).to.eql([undefined, later]);
  });

  it('adds the balance of another browser’s format 1, once', async () => {
    const other = former.replaceAll('cgxc2fsmuv', 'other').replace('-104', '156');
    const tab = await browser().tab();
    for (const file of [other, former, other, former]) tab.importData(file);
    expect(tab.records).to.include({ holes: 6, balance: 156 - 104 });
  });
});

describe('a data file', () => {
  const importing = async (file) => {
    const tab = await browser().tab();
    return tab.importData(file) ?? tab.exportData();
  };

  it('reads the same after an editor or a database has saved it', async () => {
    const tab = await browser().tab();
    for (const file of [text, former]) tab.importData(file);
    tab.resetBalance();
    const file = tab.exportData();
    const backwards = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    for (const resaved of [
      `\ufeff${file}\n`,
      JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n'),
      JSON.stringify(JSON.parse(file), backwards),
      file.replaceAll('/', '\\/').replaceAll('é', '\\u00e9'),
    ]) {
      expect(await importing(resaved)).to.equal(file);
    }
  });

  it('is refused whole, with the cause', async () => {
    const causes = [
      ['', 'importForeign'],
      ['{"version":1,"tallies":[],"history":[],"dailies":[]}', 'importForeign'],
      [text.slice(0, -9), 'importDamaged'],
      [edited(text, ({ games }) => (games[0].line = '0000000')), 'importDamaged'],
      [edited(text, ({ games }) => (games[0].id = 'daily/a.b')), 'importDamaged'],
      [edited(text, ({ games }) => (games[0].seed = `a${"'".repeat(80_000)}b`)), 'importDamaged'],
      [edited(text, ({ settings }) => (settings[0].value = 'yes')), 'importDamaged'],
      [edited(text, (data) => (data.settled = 'short')), 'importDamaged'],
      [text.replace('"version":2', '"version":3'), 'importNewer'],
      [text.padEnd(16 * 2 ** 20 + 1), 'importFarTooLarge'],
      [former.replace('"holes": 2', '"holes": -2'), 'importDamaged'],
      [former.replace('"clears": 0', '"clears": 99999999999999'), 'importDamaged'],
      [former.replace('"clears": 0', '"clears": 2'), 'importDamaged'],
      [former.replace('2026-12-25', `a${"'".repeat(80_000)}b`), 'importDamaged'],
      [former.replace('"changedAt": 17', '"changedAt": 27'), 'importFuture'],
      [former.padEnd(2 ** 20 + 1), 'importTooLarge'],
    ];
    for (const [file, cause] of causes)
      expect(await importing(file), file.slice(0, 999)).to.equal(cause);
  });

  it('is refused if a hole claims a score that its moves do not give', async () => {
    const boast = edited(text, ({ holes: [{ rows }] }) => {
      rows[0] = rows[0].split('.').with(7, '9').join('.');
    });
    expect(await importing(boast)).to.equal('importDamaged');
  });

  it('is read or refused, whatever character is changed', async () => {
    const check = async (file, at, code) => {
      const read = await importing(
        [...file].with(at % file.length, String.fromCharCode(code)).join(''),
      );
      if (!read.startsWith('import')) expect(await importing(read)).to.equal(read);
    };
    const property = fc.asyncProperty(
      fc.constantFrom(text, former),
      fc.nat(9999),
      fc.nat(127),
      check,
    );
    await fc.assert(property, { seed: 617, numRuns: 500 });
  });

  for (const [name, now] of Object.entries({
    'a year ahead': Date.UTC(2028, 2, 10),
    'in the year 2200': Date.UTC(2200, 0),
    'before 1970': -DAY,
    'giving fractions': 1.8e12 + 0.5,
  })) {
    it(`can be imported though it was written with the clock ${name}`, async () => {
      const world = Object.assign(browser(), { now });
      const tab = await played([1, 2], { scoring: 'casino' }, world);
      tab.choose({ glow: false });
      tab.resetBalance();
      await playDeals(world, tab, [3, 3], { scoring: 'casino' });
      expect(await importing(tab.exportData())).to.equal(tab.exportData());
      expect((await world.tab()).records)
        .to.eql(sent(tab, 'data-change').at(-1))
        .and.include({ holes: 3 });
    });
  }
});
