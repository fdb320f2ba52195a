// The files in test/data/format-* are what releases wrote. They never change.
import { describe, expect, it } from 'vitest';
import { verifyReplay } from '../../src/engine.ts';
import { CODES } from '../../src/play/journal/codes.ts';
import { fingerprint } from '../../src/play/journal/facts.ts';
import { settingsOf } from '../../src/play/journal/lookup.ts';
import { bestRoundOf, finishedHoles, historyOf } from '../../src/play/journal/totals.ts';
import { holeResult } from '../../src/play/game/reports.ts';
import { readHoleRow, writeHoleRow } from '../../src/play/storage/hole-rows.ts';
import { browser, finishHole } from '../support/session.js';
import { fixture } from '../support/expected.js';

const on26December = (items) =>
  Object.assign(browser(items), { now: new Date(2026, 11, 26, 12).getTime() });
const opening = async (format) => on26December(JSON.parse(fixture(`${format}/storage.json`)));

async function importing(format) {
  const world = on26December();
  expect((await world.tab()).importData(fixture(`${format}/export.json`))).to.equal(undefined);
  return world;
}

describe('format 1', () => {
  const RECORDS = { holes: 3, clears: 1, balance: -104, streak: 1, bestStreak: 1 };

  it('gives the same records from storage, from a file, and from both', async () => {
    const both = await (await opening('format-1')).tab();
    both.importData(fixture('format-1/export.json'));
    for (const tab of [
      await (await opening('format-1')).tab(),
      await (await importing('format-1')).tab(),
      both,
    ]) {
      expect([tab.records, tab.troubles]).to.eql([RECORDS, []]);
      expect(historyOf(tab.journal).map(({ score }) => score)).to.have.members([-5, 9, -52]);
    }
  });

  it('plays its round on for one stake, and moves its keys into format 2', async () => {
    const world = await opening('format-1');
    const before = { ...world.items };
    const tab = await world.tab();
    expect([world.items, settingsOf(tab.journal)]).to.eql([before, { fourColour: true }]);
    tab.reopen('xlqex9z9lq');
    expect(tab.state).to.include({
      hole: 2,
      stockLeft: 14,
      seconds: 20,
      canRedo: true,
      balance: -104,
    });
    finishHole(tab);
    const expected = { holes: 4, balance: -52 + tab.state.score };
    expect((await world.tab()).records).to.include(expected);
    expect(world.items).not.to.have.any.keys(Object.keys(before));
    const elsewhere = await importing('format-1');
    (await elsewhere.tab()).importData(tab.exportData());
    expect((await elsewhere.tab()).records).to.include(expected);
  });

  it('does not come back after a reset', async () => {
    const world = await opening('format-1');
    (await world.tab()).eraseRecords();
    expect((await world.tab()).records).to.include({ holes: 0, balance: 0, bestStreak: 0 });
  });
});

describe('format 2', () => {
  for (const [name, open] of Object.entries({ storage: opening, 'a file': importing })) {
    it(`opens whole from ${name}`, async () => {
      const world = await open('format-2');
      const tab = await world.tab();
      const { journal, context } = tab;
      expect(tab.troubles).to.eql([]);
      expect(tab.records).to.eql({
        holes: 322,
        clears: 2,
        balance: -8008,
        streak: 2,
        bestStreak: 2,
      });
      expect(bestRoundOf(journal, 'wrap')).to.equal(77);
      expect(settingsOf(journal)).to.eql({
        ...{ rule: 'wrap', scoring: 'points', deals: 'winnable', difficulty: 'hard', sound: false },
        ...{ fourColour: true, leftHanded: true, glow: false, counter: true, tipTake: true },
      });

      const results = finishedHoles(journal)
        .filter(({ ending, mode }) => ending.advice === 1 && mode !== 'round')
        .map((fact) => holeResult(fact, context.daily));
      for (const { undos, hints, seconds, replay, strokes } of results) {
        expect([undos, hints, seconds, strokes]).to.eql([1, 2, 95, verifyReplay(replay).strokes]);
      }
      const FIELDS = [
        'mode',
        'series',
        'seed',
        'rule',
        'scoring',
        'deals',
        'difficulty',
        'deal',
        'score',
      ];
      expect(results.map((result) => FIELDS.map((field) => result[field]).join())).to.eql([
        'daily,j.r. club,2026-12-26,wrap,golf,winnable,weekly,946594395,9',
        'single,,7,ace-on-king,points,winnable,hard,1453976523,293',
        'single,,7,ace-on-king,points,winnable,medium,1118919162,468',
        'single,,7,ace-on-king,points,winnable,easy,2057154856,488',
        'single,,st. andrews/é,king-stop,golf,winnable,any,352631683,5',
        'daily,,2026-12-01,standard,casino,winnable,any,1078814015,-52',
        'daily,,2026-12-27,standard,points,winnable,any,1849467934,648',
        'daily,,2026-12-26,standard,golf,winnable,any,1897610195,5',
      ]);

      const round = await world.tab();
      round.reopen(round.offers.find(({ seed }) => seed === 'open').id);
      expect(round.state).to.include({
        seed: 'open',
        hole: 2,
        stockLeft: 14,
        seconds: 20,
        canRedo: true,
      });
      const contest = await world.tab({ seed: '2' }, { page: 'any', disabled: ['retry'] });
      expect(contest.state).to.include({ over: true, strokes: -5 });
      world.pass(86_400_000);
      expect(tab.records.streak).to.equal(3);
    });
  }

  it('is still what an export writes', async () => {
    const tab = await (await opening('format-2')).tab();
    expect(tab.exportData()).to.equal(fixture('format-2/export.json'));
  });

  it('reads as before when a rule and a kind are added, and can store those too', async () => {
    for (const field of ['rule', 'mode']) CODES[field].push('added');
    try {
      const { journal, records } = await (await opening('format-2')).tab();
      expect(records).to.include({ holes: 322, balance: -8008 });
      const fact = { ...finishedHoles(journal)[0], rule: 'added', mode: 'added' };
      expect(readHoleRow(writeHoleRow(fact), fact.series)).to.eql(fact);
    } finally {
      for (const field of ['rule', 'mode']) CODES[field].pop();
    }
  });

  it('names a settled hole as it always has', () => {
    expect(fingerprint('xlqex9z9lq/1')).to.equal('L2AHgj~');
  });
});
