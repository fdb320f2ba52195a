import { expect } from '@open-wc/testing';
import { DAY, streakOf } from '../../src/play/calendar.ts';
import { standingOf } from '../../src/play/storage/records.ts';
import { finishedHole, holds } from '../support/arbitraries.js';
import { vectors } from '../support/expected.js';
import { browser, finishHole, sent } from '../support/session.js';

const DEAL_2 = { seed: '2' };
const CLEAR = vectors.holes[0].moves;
const holesPlayed = (session) => standingOf(session.store.records.read(), 'standard').holes;

describe('undo', () => {
  it('inverts every move, and redo makes it again', async () => {
    const session = await browser().tab(DEAL_2);
    const { record } = session.game;
    holds(
      finishedHole,
      ({ deal, rule, moves }) => {
        session.resume({
          ...record,
          id: `${Math.random()}`,
          deal: deal.number,
          rule,
          scoring: 'points',
        });
        for (const move of moves.slice(0, -1)) {
          const before = session.state;
          session.move(move);
          const after = session.state;
          session.undo();
          expect(session.state).to.eql({ ...before, canRedo: true });
          session.redo();
          expect(session.state).to.eql(after);
        }
      },
      15,
    );
  });
});

describe('the clock', () => {
  it('starts at the first move, stands still unwatched, and is not refunded', async () => {
    const world = browser();
    const session = await world.tab({ ...DEAL_2, scoring: 'points' });
    world.pass(60_000);
    session.move(2);
    world.pass(14_000);
    session.watched = false;
    world.pass(600_000);
    session.watched = true;
    session.tick();
    expect(session.state).to.include({ seconds: 14, score: 10 });
    world.pass(1000);
    session.tick();
    session.tick();
    expect(sent(session, 'score-change').map(({ score }) => score)).to.eql([10, 8]);
    session.restart();
    world.pass(15_000);
    expect(session.state).to.include({ seconds: 30, score: -4 });
  });

  it('stops at the last move, and starts afresh on Try again', async () => {
    const world = browser();
    const session = await world.tab(DEAL_2);
    session.move('flip');
    world.pass(5000);
    finishHole(session);
    world.pass(5000);
    expect(session.state.seconds).to.equal(5);
    session.retry();
    expect(session.state).to.include({ seconds: 0, attempt: 2, canRedo: false });
  });
});

describe('a result', () => {
  it('is counted once, whatever follows', async () => {
    const world = browser();
    const session = await world.tab(DEAL_2);
    finishHole(session);
    session.undo();
    session.redo();
    session.retry();
    CLEAR.forEach((move) => session.move(move));
    expect(sent(session, 'hole-complete').map(({ attempt }) => attempt)).to.eql([1, 2, 3]);
    const reloaded = await world.tab(DEAL_2);
    expect(reloaded.state).to.include({ over: true, attempt: 3 });
    expect(reloaded.state.results).to.eql(sent(session, 'hole-complete').slice(0, 1));
    expect(sent(reloaded, 'hole-complete')).to.eql([]);
    expect(standingOf(reloaded.store.records.read(), 'standard')).to.eql({
      holes: 1,
      clears: 0,
      bestHole: 4,
      bestRound: null,
    });
  });

  it('is not lost when two tabs finish holes in turn', async () => {
    const world = browser();
    const tabs = [await world.tab({ mode: 'single' }), await world.tab({ mode: 'single' })];
    for (const tab of [...tabs, ...tabs]) {
      finishHole(tab);
      await tab.start({});
    }
    expect(tabs.map(holesPlayed)).to.eql([4, 4]);
  });

  it('stands when a second tab finishes the same game', async () => {
    const world = browser();
    const first = await world.tab(DEAL_2);
    first.move(CLEAR[0]);
    const second = await world.tab(DEAL_2);
    finishHole(first);
    CLEAR.slice(1).forEach((move) => second.move(move));
    expect(sent(second, 'hole-complete')[0]).to.include({ attempt: 2, cleared: true });
    expect(second.state.results).to.eql(first.state.results);
    expect(holesPlayed(second)).to.equal(1);
  });
});

describe('the casino', () => {
  const CASINO = { ...DEAL_2, scoring: 'casino' };

  it('charges at once, but writes nothing for a deal that nobody touches', async () => {
    const world = browser();
    expect((await world.tab(CASINO)).state).to.include({ score: -52, balance: -52 });
    expect(world.items).to.eql({});
    const session = await world.tab(CASINO);
    await session.start(CASINO);
    expect(session.state.balance).to.equal(-52);
    await session.start(CASINO);
    expect(session.state.balance).to.equal(-104);
  });

  it('keeps the stake of an abandoned deal, and does not charge a resumed one again', async () => {
    const world = browser();
    (await world.tab(CASINO)).move('flip');
    const session = await world.tab(CASINO);
    session.move('flip');
    expect(session.state).to.include({ stockLeft: 14, balance: -52 });
    await session.start(CASINO);
    expect((await world.tab(CASINO)).state).to.include({ stockLeft: 16, balance: -104 });
  });

  it('charges once for a daily that is open twice', async () => {
    const world = browser();
    const daily = { mode: 'daily', scoring: 'casino' };
    const tabs = [await world.tab(daily), await world.tab(daily)];
    for (const tab of tabs) tab.move('flip');
    expect(tabs[1].state.balance).to.equal(-52);
  });

  it('pays each net of the worked examples, on first attempts only', async () => {
    const session = await browser().tab();
    let balance = 0;
    for (const hole of vectors.holes.filter(({ expect }) => expect.over)) {
      await session.start({ seed: `${hole.deal}`, rule: hole.rule, scoring: 'casino' });
      hole.moves.forEach((move) => session.move(move));
      balance += hole.expect.casino;
      session.undo();
      session.redo();
      expect(session.state).to.include({ score: hole.expect.casino, balance });
    }
  });
});

describe('the daily', () => {
  const DAILY = { mode: 'daily' };
  const dailies = (session) => session.store.records.read().dailies;

  it('is one game on all pages, scored as each page asks', async () => {
    const world = browser();
    const here = await world.tab(DAILY);
    here.move('flip');
    world.pass(1000);
    const there = await world.tab({ ...DAILY, scoring: 'points' }, { slot: 'there' });
    expect(there.state).to.include({ stockLeft: 15, scoring: 'points' });
    finishHole(there);
    here.catchUp();
    expect(here.state).to.include({ over: true, scoring: 'golf' });
    await here.start(DAILY);
    expect([here.state.over, holesPlayed(here)]).to.eql([true, 1]);
  });

  it('counts for the day that it began, after a reload too, and leaves the next to play', async () => {
    const world = browser();
    (await world.tab(DAILY)).move('flip');
    world.pass(DAY / 2 + 1000);
    const session = await world.tab(DAILY);
    finishHole(session);
    expect(dailies(session)).to.eql(['2027-03-10']);
    expect((await world.tab(DAILY)).state).to.include({ seed: '2027-03-11', over: false });
  });

  it('leaves the streak alone on any other date, which can still be played on its day', async () => {
    const world = browser();
    for (const seed of ['2027-03-09', '2027-03-11'])
      finishHole(await world.tab({ ...DAILY, seed }));
    world.pass(DAY);
    const session = await world.tab(DAILY);
    expect([dailies(session), session.state.over]).to.eql([[], false]);
    finishHole(session);
    expect(dailies(session)).to.eql(['2027-03-11']);
  });

  it('stays finished however many games follow it', async () => {
    const session = await browser().tab(DAILY);
    finishHole(session);
    for (let seed = 1; seed <= 40; seed++) await session.start({ seed: `${seed}` });
    await session.start(DAILY);
    expect(session.state.over).to.equal(true);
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

describe('saved games', () => {
  it('come back with their undo, redo and clock', async () => {
    const world = browser();
    const session = await world.tab({ mode: 'single' });
    for (const move of ['flip', 'flip', 'flip']) session.move(move);
    session.undo();
    world.pass(7000);
    session.watched = false;
    expect((await world.tab({ mode: 'single' })).state)
      .to.eql(session.state)
      .and.include({ seconds: 7, canRedo: true });
    expect((await world.tab({ mode: 'single' }, { slot: 'there' })).state.stockLeft).to.equal(16);
  });

  it('give way to the page’s own deal once another is finished', async () => {
    const world = browser();
    const session = await world.tab(DEAL_2);
    await session.start({ seed: '3' });
    session.move('flip');
    expect((await world.tab(DEAL_2)).state.deal).to.equal(3);
    finishHole(session);
    expect((await world.tab(DEAL_2)).state.deal).to.equal(2);
  });

  it('keep a round on offer while other games are played', async () => {
    const session = await browser().tab({ mode: 'round', seed: '1' });
    finishHole(session);
    await session.start({ mode: 'daily' });
    finishHole(session);
    expect(session.underWay).to.include({ mode: 'round', hole: 1 });
  });

  it('give way to the page’s own deal when another was dealt but never touched', async () => {
    const world = browser();
    const session = await world.tab(DEAL_2);
    finishHole(session);
    await session.start({});
    expect((await world.tab(DEAL_2)).state).to.include({ deal: 2, over: true });
  });

  it('bring back a round that was left for the daily', async () => {
    const world = browser();
    const session = await world.tab({ mode: 'round' });
    finishHole(session);
    const { seed } = session.state;
    await session.start({ mode: 'daily' });
    finishHole(session);
    expect((await world.tab({ mode: 'round' })).state).to.include({ seed, over: true });
  });

  it('keep yesterday’s daily on offer after today’s', async () => {
    const world = browser();
    const session = await world.tab({ mode: 'daily' });
    session.move('flip');
    world.pass(DAY);
    await session.start({ mode: 'daily' });
    finishHole(session);
    expect(session.underWay).to.include({ seed: '2027-03-10', played: 1 });
  });

  for (const [choices, disabled] of [
    [{ mode: 'round', seed: '1' }, []],
    [DEAL_2, ['retry']],
  ]) {
    it(`are not wiped by an idle tab on the same ${choices.mode ?? 'deal with no retry'}`, async () => {
      const world = browser();
      const [busy, idle] = [
        await world.tab(choices, { disabled }),
        await world.tab(choices, { disabled }),
      ];
      finishHole(busy);
      idle.move('flip');
      expect((await world.tab(choices)).state).to.deep.include({
        attempt: 2,
        results: busy.state.results,
      });
    });
  }

  it('are pruned by number and by age', async () => {
    const world = browser();
    const session = await world.tab();
    session.playerHasActed = true;
    for (let seed = 1; seed <= 35; seed++) await session.start({ seed: `${seed}` });
    expect(session.store.saved.read().games).to.have.length(30);
    world.pass(90 * DAY);
    session.move('flip');
    expect(session.store.saved.read().games.map(({ deal }) => deal)).to.eql([35]);
  });
});
