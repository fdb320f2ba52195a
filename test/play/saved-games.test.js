import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/shared/dates.ts';
import { streakOf } from '../../src/play/daily/streak.ts';
import { selectionOf } from '../../src/play/setup/selection.ts';
import { browser, finishHole, playDeals } from '../support/session.js';

const DEAL_2 = { seed: '2' };
const DAILY = { mode: 'daily' };

/** Deals more games than are kept, in enough tabs that storage is tidied. */
async function crowdOut(world) {
  for (let tabs = 0; tabs < 14; tabs++) {
    const tab = await world.tab({}, { page: 'elsewhere' });
    for (let games = 0; games < 4; games++)
      await tab.start({ mode: games % 2 ? 'round' : 'single' });
  }
}

describe('a saved game', () => {
  it('comes back with its undo, redo and clock', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'single' });
    for (const move of ['flip', 'flip', 'flip']) tab.move(move);
    tab.undo();
    world.pass(7000);
    tab.watch(false);
    expect((await world.tab({ mode: 'single' })).state)
      .to.eql(tab.state)
      .and.include({ seconds: 7, canRedo: true });
    expect((await world.tab({ mode: 'single' }, { page: 'there' })).state.stockLeft).to.equal(16);
  });

  it('keeps the time that passed under Points, though no move was made in it', async () => {
    const world = browser();
    const page = { ...DEAL_2, scoring: 'points' };
    (await world.tab(page)).move('flip');
    const tab = await world.tab(page);
    world.pass(40_000);
    tab.watch(false);
    expect((await world.tab(page)).state.seconds).to.equal(40);
  });

  it('gives way to the page’s own deal once it is finished', async () => {
    const world = browser();
    const tab = await world.tab(DEAL_2);
    await tab.start({ seed: '3' });
    tab.move('flip');
    expect((await world.tab(DEAL_2)).state.deal).to.equal(3);
    finishHole(tab);
    expect((await world.tab(DEAL_2)).state.deal).to.equal(2);
  });

  it('gives way to the page’s own deal if it was never touched', async () => {
    const world = browser();
    const tab = await world.tab(DEAL_2);
    finishHole(tab);
    await tab.start({});
    expect((await world.tab(DEAL_2)).state).to.include({ deal: 2, over: true });
  });

  it('is the one played last, though the clock was ahead for an earlier one', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'single' });
    world.now += 30 * DAY;
    finishHole(tab);
    world.now -= 30 * DAY;
    await tab.start({ seed: '3' });
    tab.move('flip');
    expect((await world.tab({ mode: 'single' })).state).to.include({ deal: 3, stockLeft: 15 });
  });

  it('is dropped when 30 later ones are kept, if it is a single deal', async () => {
    const world = browser();
    const tab = await playDeals(world, await world.tab(), [1, 35]);
    const { games } = JSON.parse(tab.exportData());
    expect(games.map(({ deal }) => deal).sort((a, b) => a - b)).to.eql(
      Array.from({ length: 30 }, (_, index) => index + 6),
    );
  });
});

async function finishRound(tab) {
  while (tab.state.results.length < 9) {
    await tab.nextHole();
    finishHole(tab);
  }
  return tab;
}

describe('a round under way', () => {
  const ROUND = { mode: 'round' };

  it('is offered on every page of the site that has a menu', async () => {
    const world = browser();
    finishHole(await world.tab(ROUND));
    const offersOn = async (...page) => (await world.tab(...page)).offers.length;
    expect(await offersOn({}, { page: 'there?page=2' })).to.equal(1);
    expect(await offersOn({ ...ROUND, difficulty: 'easy' })).to.equal(1);
    expect(await offersOn(DEAL_2, { disabled: ['menu'] })).to.equal(0);
  });

  it('stays discarded whatever is merged in, unless that has played it further', async () => {
    const world = browser();
    const [here, there] = [await world.tab(ROUND), await browser().tab(ROUND)];
    finishHole(here);
    const { id } = here.game.log;
    there.importData(here.exportData());
    here.discard(id);
    here.importData(there.exportData());
    const reloaded = await world.tab(ROUND);
    expect([here.state, here.offers, reloaded.state.results]).to.eql([undefined, [], []]);
    expect(reloaded.records.holes).to.equal(1);
    await there.nextHole();
    there.move('flip');
    here.importData(there.exportData());
    expect(here.offers.map(({ hole }) => hole)).to.eql([2]);
  });

  it('that is merged in comes before an old scorecard, but not one just earned', async () => {
    const there = await browser().tab(ROUND);
    finishHole(there);
    const world = browser();
    world.pass(DAY);
    const earned = await finishRound(await world.tab(ROUND));
    const reloaded = await world.tab(ROUND);
    expect(reloaded.state.hole).to.equal(9);
    for (const tab of [earned, reloaded]) tab.importData(there.exportData());
    const holes = [earned, reloaded, await world.tab(ROUND)].map(({ state }) => state.hole);
    expect(holes).to.eql([9, 1, 1]);
  });

  it('is another round on another device, though the page gave both their seed', async () => {
    const page = { ...ROUND, seed: 'cup', scoring: 'casino' };
    const [here, there] = [await browser().tab(page), await browser().tab(page)];
    const { balance } = (await finishRound(here)).records;
    here.importData((await finishRound(there)).exportData());
    expect(here.records).to.include({ holes: 18, balance: 2 * balance });
  });

  it('stays on offer, with every other, while more games are played', async () => {
    const tab = await browser().tab();
    for (const seed of ['first', 'second']) {
      await tab.start({ mode: 'round', seed });
      finishHole(tab);
    }
    await tab.start(DAILY);
    finishHole(tab);
    expect(tab.offers.map(({ seed }) => seed)).to.eql(['second', 'first']);
  });

  it('comes back after it was left for the daily', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'round' });
    finishHole(tab);
    const { seed } = tab.state;
    await tab.start(DAILY);
    finishHole(tab);
    expect((await world.tab({ mode: 'round' })).state).to.include({ seed, over: true });
  });

  it('is not pushed out by other games, nor by time', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'round' });
    for (let hole = 1; hole < 9; hole++) {
      finishHole(tab);
      await tab.nextHole();
    }
    const { state } = tab;
    world.pass(400 * DAY);
    await crowdOut(world);
    expect((await world.tab({ mode: 'round' })).state)
      .to.eql(state)
      .and.include({ hole: 9 });
  });

  it('that began at a share link is offered at the plain address, and is still the link’s', async () => {
    const world = browser();
    const link = { mode: 'round', seed: 'friend' };
    finishHole(await world.tab({}, { link }));
    const plain = await world.tab();
    expect(plain.offers).to.have.length(1);
    plain.playerActed();
    plain.reopen(plain.offers[0].id);
    await plain.nextHole();
    expect((await world.tab({}, { link })).state).to.include({ seed: 'friend', hole: 2 });
  });
});

describe('a one-try game', () => {
  const disabled = ['retry'];

  for (const choices of [DEAL_2, { mode: 'round', seed: 'cup' }]) {
    it(`stays finished on any page, under any scoring: ${choices.mode ?? 'single'}`, async () => {
      const world = browser();
      const tab = await world.tab(choices, { disabled });
      finishHole(tab);
      const { results } = tab.state;
      await crowdOut(world);
      const other = await world.tab({ ...choices, scoring: 'points' }, { disabled, page: 'ref' });
      await other.start(choices);
      expect(other.state).to.deep.include({ over: true, attempt: 1, results });
      other.eraseRecords();
      await crowdOut(world);
      expect((await world.tab(choices, { disabled })).state).to.deep.include({ results });
    });
  }

  it('stays finished under another seed that deals the same cards', async () => {
    const world = browser();
    const tab = await world.tab({ seed: 'cup' }, { disabled });
    finishHole(tab);
    for (const link of [{ deals: 'winnable' }, { seed: `${tab.state.deal}` }]) {
      const { state } = await world.tab({ seed: 'cup' }, { disabled, link });
      expect(state).to.include({ over: true, deal: tab.state.deal });
    }
    const other = await world.tab({ seed: 'cup' }, { disabled, link: { seed: 'plate' } });
    expect(other.state.over).to.equal(false);
  });

  it('cannot be begun again by leaving it half played', async () => {
    const world = browser();
    (await world.tab(DEAL_2, { disabled })).move('flip');
    await crowdOut(world);
    expect((await world.tab(DEAL_2, { disabled, page: 'ref' })).state.stockLeft).to.equal(15);
  });
});

describe('a saved daily', () => {
  it('from the archive comes back on a reload, but not in place of the next day’s', async () => {
    const world = browser();
    const tab = await world.tab(DAILY);
    await tab.start({ ...DAILY, seed: '2027-03-01' });
    tab.move('flip');
    expect((await world.tab(DAILY)).state.seed).to.equal('2027-03-01');
    world.pass(24 * 3600_000);
    tab.watch(false);
    expect((await world.tab(DAILY)).state.seed).to.equal('2027-03-11');
  });

  it('is one game on all pages', async () => {
    const world = browser();
    const here = await world.tab(DAILY);
    here.move('flip');
    const there = await world.tab(DAILY, { page: 'there' });
    expect(there.state.stockLeft).to.equal(15);
    finishHole(there);
    here.catchUp();
    expect(here.state.over).to.equal(true);
    await here.start(DAILY);
    expect([here.state.over, here.records.holes]).to.eql([true, 1]);
  });

  it('counts for the day that it began, after a reload too, and leaves the next to play', async () => {
    const world = browser();
    (await world.tab(DAILY)).move('flip');
    world.pass(DAY / 2 + 1000);
    const tab = await world.tab(DAILY);
    finishHole(tab);
    expect([tab.state.seed, tab.records.streak]).to.eql(['2027-03-10', 1]);
    expect((await world.tab(DAILY)).state).to.include({ seed: '2027-03-11', over: false });
  });

  it('leaves the streak alone on a past or distant date, which can still be played on its day', async () => {
    const world = browser();
    for (const seed of ['2027-03-09', '2027-03-12'])
      finishHole(await world.tab({ ...DAILY, seed }));
    world.pass(2 * DAY);
    const tab = await world.tab(DAILY);
    expect([tab.records.bestStreak, tab.state.over]).to.eql([0, false]);
    finishHole(tab);
    expect(tab.records.streak).to.equal(1);
  });

  it('stays finished however many games follow it', async () => {
    const world = browser();
    finishHole(await world.tab(DAILY));
    await crowdOut(world);
    expect((await world.tab(DAILY)).state.over).to.equal(true);
  });

  it('from yesterday stays on offer after today’s', async () => {
    const world = browser();
    const tab = await world.tab(DAILY);
    tab.move('flip');
    world.pass(DAY);
    await tab.start(DAILY);
    finishHole(tab);
    expect(tab.offers).to.have.length(1);
    expect(tab.offers[0]).to.include({ seed: '2027-03-10', played: 1 });
  });

  it('stays on offer for 30 days or until it is discarded, and then still opens where it was left', async () => {
    const world = browser();
    const tab = await world.tab(DAILY);
    tab.move('flip');
    tab.close();
    world.pass(30 * DAY);
    const [{ id }] = tab.offers;
    world.pass(DAY);
    expect(tab.offers).to.eql([]);
    world.pass(-DAY);
    tab.discard(id);
    await crowdOut(world);
    const later = await world.tab();
    expect(later.offers).to.eql([]);
    await later.start({ ...DAILY, seed: '2027-03-10' });
    expect(later.state.stockLeft).to.equal(15);
  });

  it('that was only looked at on its day leaves the streak alone on the next', async () => {
    const world = browser();
    const tab = await world.tab();
    await tab.start(DAILY);
    world.pass(DAY);
    await tab.start({ ...DAILY, seed: '2027-03-10' });
    finishHole(tab);
    expect(tab.records).to.include({ holes: 1, streak: 0 });
  });

  it('of a series marks that series’ streak, on whichever page it is finished', async () => {
    const world = browser();
    const harbour = () =>
      world.tab({ ...DAILY, series: 'harbour' }, { daily: { series: 'harbour' } });
    (await harbour()).move('flip');
    const other = await world.tab({}, { page: 'there' });
    other.reopen(other.offers[0].id);
    finishHole(other);
    expect([other.records.streak, (await harbour()).records.streak]).to.eql([0, 1]);
  });
});

describe('a round on a page with no menu that has moved', () => {
  const disabled = ['menu'];

  it('opens where it was left if the page names its seed', async () => {
    const [world, choices] = [browser(), { mode: 'round', seed: 'cup' }];
    (await world.tab(choices, { disabled })).move('flip');
    expect((await world.tab(choices, { disabled, page: 'moved' })).state.stockLeft).to.equal(15);
  });

  it('is otherwise offered there, but not by a page with another rule', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'round' }, { disabled });
    tab.move('flip');
    const offersOf = async (rule) =>
      (await world.tab({ mode: 'round', rule }, { disabled, page: 'moved' })).offers.map(
        ({ id }) => id,
      );
    expect([await offersOf('standard'), await offersOf('wrap')]).to.eql([[tab.game.log.id], []]);
  });
});

describe('a friend’s link under Casino', () => {
  const selected = ({ journal, context: { seat }, game, now }) =>
    selectionOf({ journal, seat, pageSince: now, onTable: game.log, hasMenu: true }).scoring;
  const link = { ...DAILY, seed: '2027-03-10', scoring: 'casino' };

  it('opens a daily under the page’s scoring, or else the player’s', async () => {
    const world = browser();
    const scoringOn = async (page) => (await world.tab(page, { link })).state.scoring;
    expect(await scoringOn({})).to.equal('golf');
    (await world.tab()).choose({ scoring: 'points' });
    for (const [page, scoring] of [
      [{}, 'points'],
      [{ scoring: 'golf' }, 'golf'],
      [DAILY, 'golf'],
    ]) {
      expect(await scoringOn(page)).to.equal(scoring);
    }
  });

  it('chooses nothing for the games that follow', async () => {
    const tab = await browser().tab({}, { link: { ...DEAL_2, scoring: 'casino' } });
    expect([tab.state.scoring, selected(tab)]).to.eql(['casino', 'golf']);
    await tab.start({ ...DAILY, scoring: 'golf' });
    expect(selected(tab)).to.equal('golf');
  });

  it('nor when its round is taken up again at the plain address', async () => {
    const world = browser();
    finishHole(await world.tab({}, { link: { mode: 'round', seed: 'cup', scoring: 'casino' } }));
    world.pass(1000);
    const tab = await world.tab();
    tab.reopen(tab.offers[0].id);
    expect([tab.state.scoring, selected(tab)]).to.eql(['casino', 'golf']);
  });
});

describe('the streak', () => {
  const dates = ['2026-12-30', '2026-12-31', '2027-01-01', '2028-02-28', '2028-02-29'];
  for (const [today, current] of Object.entries({
    '2028-02-28': 2,
    '2028-02-29': 2,
    '2028-03-01': 2,
    '2028-03-02': 0,
    '2027-01-02': 3,
    '2027-06-01': 0,
  })) {
    it(`is ${current} on ${today}`, () =>
      expect(streakOf(dates, today)).to.eql({ current, best: 3 }));
  }
});
