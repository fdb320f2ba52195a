import { describe, expect, it } from 'vitest';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { addDays } from '../../src/shared/dates.ts';
import { everyTopTen, topTen } from '../../src/play/journal/carried.ts';
import { fingerprint, holeKey } from '../../src/play/journal/facts.ts';
import { LazyHoles } from '../../src/play/journal/lazy-holes.ts';
import { journalOf, merge } from '../../src/play/journal/merge.ts';
import { balanceOf, bestRoundOf, finishedHoles } from '../../src/play/journal/totals.ts';
import { historyOf, spreadOf } from '../../src/play/journal/totals.ts';
import { settle } from '../../src/play/journal/upkeep.ts';
import { hash } from '../../src/engine/seeds.ts';
import { vectors } from '../support/expected.js';
import { assortedGames, finishedGame, pastDailies, pastHoles } from '../support/past.js';
import { browser, finishHole, playDeals, sent } from '../support/session.js';

/** Wins enough holes to push all others out of the recent ones and the casino's top ten. */
function playOn(world, tab) {
  const win = finishedGame({ deal: 2, scoring: 'casino', moves: vectors.holes[0].moves });
  world.pass(1000);
  tab.import(pastHoles([win], 200, world.now));
  world.pass(1000);
}

describe('history', () => {
  it('keeps the best ten, low first in golf and high first otherwise', async () => {
    const world = browser();
    for (const [scoring, order] of Object.entries({ golf: 1, points: -1 })) {
      const tab = await playDeals(world, await world.tab(), [1, 12], { scoring });
      const scores = sent(tab, 'hole-complete').map(({ score }) => score);
      playOn(world, tab);
      const kept = topTen(historyOf((await world.tab()).journal), ['standard'], scoring);
      expect(kept.map(({ score }) => score)).to.eql(
        scores.sort((a, b) => order * (a - b)).slice(0, 10),
      );
    }
  });
});

describe('settling', () => {
  const whole = merge(pastHoles(assortedGames(), 1000, 1e12), pastDailies(400, '2027-03-10'));

  it('changes no total and no top ten', () => {
    const figures = (journal) => [
      balanceOf(journal),
      RULE_NAMES.map((rule) => spreadOf(journal, rule)),
      everyTopTen(historyOf(journal)),
    ];
    expect(settle(whole).holes.size).to.be.below(800);
    expect(figures(settle(whole))).to.eql(figures(whole));
  });

  it('keeps every daily and the last 200 other holes whole', () => {
    const holesOf = (journal, mode) => finishedHoles(journal).filter((fact) => fact.mode === mode);
    expect(holesOf(settle(whole), 'daily'))
      .to.eql(holesOf(whole, 'daily'))
      .and.have.length(400);
    expect(holesOf(settle(whole), 'single').slice(0, 200)).to.eql(
      holesOf(whole, 'single').slice(0, 200),
    );
  });

  it('keeps the best round', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'round', scoring: 'casino' });
    for (let hole = 1; hole <= 9; hole++) {
      finishHole(tab);
      await tab.nextHole();
    }
    playOn(world, tab);
    const { journal } = await world.tab();
    expect(bestRoundOf(journal, 'standard')).to.equal(sent(tab, 'round-complete')[0].strokes);
  });

  it('keeps the last 30 dailies that were given up', async () => {
    const tab = await browser().tab({ mode: 'daily' });
    tab.move('flip');
    const [game] = tab.journal.games.values();
    const games = Array.from({ length: 50 }, (_, days) => {
      const seed = addDays(game.seed, -days);
      return [
        `daily/${seed}`,
        { ...game, seed, id: `daily/${seed}`, savedAt: game.savedAt - days },
      ];
    });
    const kept = settle({ ...tab.journal, games: new Map(games) }).games;
    expect([...kept.keys()]).to.eql(games.slice(0, 30).map(([id]) => id));
  });

  it('tells apart two holes whose names have one 32-bit hash', () => {
    const twins = ['costarring', 'liquid'];
    expect(hash(twins[0])).to.equal(hash(twins[1]));
    expect(fingerprint(twins[0])).not.to.equal(fingerprint(twins[1]));
  });
});

describe('stored dailies, which are read only when they are asked for', () => {
  async function stored() {
    const world = browser();
    const facts = [...pastDailies(40, '2027-03-10').holes.values()];
    const holes = facts.filter(({ seed }) => seed !== '2027-03-02');
    const imported = await world.tab();
    imported.import(journalOf({ holes }));
    return { world, holes, imported, tab: await world.tab() };
  }

  it('are all found, and give the same records and export', async () => {
    const { holes, imported, tab } = await stored();
    expect(tab.journal.holes).to.be.instanceOf(LazyHoles);
    expect(holes.map((fact) => tab.journal.holes.get(holeKey(fact)))).to.eql(holes);
    expect(tab.journal.holes.get('daily/2027-03-02/1')).to.equal(undefined);
    expect(tab.records).to.eql(imported.records).and.include({ streak: 7, bestStreak: 32 });
    expect(tab.exportData()).to.equal(imported.exportData());
  });

  it('join their streak to today’s, and give way to an earlier result', async () => {
    const { world, holes, tab } = await stored();
    await tab.start({ mode: 'daily' });
    finishHole(tab);
    expect((await world.tab()).records).to.include({ holes: 40, streak: 8 });
    const { at, ending } = holes[2];
    tab.store.add(
      journalOf({ holes: [{ ...holes[2], at: at - 1, ending: { ...ending, mark: 'none' } }] }),
    );
    expect(tab.records).to.include({ holes: 40, streak: 3 });
  });
});

describe('a copy of a round from before it was finished and settled', () => {
  async function apart() {
    const [home, away] = [browser(), browser()];
    const round = { mode: 'round', scoring: 'casino', seed: '1' };
    const here = await home.tab();
    await here.start(round);
    finishHole(here);
    await here.nextHole();
    const there = await away.tab();
    there.importData(here.exportData());
    for (let hole = 2; hole <= 3; hole++) {
      finishHole(here);
      await here.nextHole();
    }
    // Only a round that is neither under way nor the best is settled.
    while (here.state.results.length < 9) {
      while (here.move('flip'));
      finishHole(here);
      await here.nextHole();
    }
    await here.start(round);
    while (here.state.results.length < 9) {
      finishHole(here);
      await here.nextHole();
    }
    playOn(home, here);
    away.now = home.now;
    return { here, there };
  }

  it('is not offered again', async () => {
    const { here, there } = await apart();
    there.importData(here.exportData());
    expect([there.offers, there.records]).to.eql([[], here.records]);
    expect(there.exportData()).to.equal(here.exportData());
  });

  it('is not counted again if it is played on', async () => {
    const { here, there } = await apart();
    const { records } = here;
    there.reopen(there.offers[0].id);
    finishHole(there);
    await there.nextHole();
    here.importData(there.exportData());
    there.importData(here.exportData());
    finishHole(there);
    expect([here.records, there.records]).to.eql([records, records]);
  });
});
