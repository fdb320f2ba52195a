import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { standingOf } from '../../src/play/journal/totals.ts';
import { finishedHole } from '../support/arbitraries.js';
import { vectors } from '../support/expected.js';
import { browser, finishHole, play, sent } from '../support/session.js';

const DEAL_2 = { seed: '2' };
const CLEAR = vectors.holes[0].moves;

describe('a move', () => {
  it('leaves the other columns as the same arrays, which the board then skips', async () => {
    const tab = await browser().tab(DEAL_2);
    tab.move(2);
    const { columns } = tab.game.position;
    tab.move('flip');
    expect(tab.game.position.columns[2]).to.have.length(4).and.equal(columns[2]);
  });
});

describe('first-move', () => {
  const starts = (tab) => sent(tab, 'first-move').map(({ hole, moves }) => [hole, moves]);

  it('comes once, before the move’s score, and not for help or an illegal move', async () => {
    const tab = await browser().tab(DEAL_2);
    tab.dispatch({ type: 'help', from: 'hint' });
    expect(tab.move([0, 1, 3].find((move) => !tab.state.playable.includes(move)))).to.equal(false);
    tab.events.length = 0;
    play(tab, [2, 'flip']);
    expect(tab.events.slice(0, 2).map(([type]) => type)).to.eql(['first-move', 'score-change']);
    expect(starts(tab)).to.eql([[1, [2]]]);
  });

  it('does not come again after undo, redo, Restart, a reload or a retry, or in another tab', async () => {
    const world = browser();
    const daily = { mode: 'daily' };
    const [tab, other] = [await world.tab(daily), await world.tab(daily)];
    tab.move('flip');
    other.catchUp();
    expect(other.state.moves).to.eql(['flip']);
    expect([tab.undo(), tab.redo(), tab.restart(), tab.move('flip')]).not.to.include(false);
    tab.undo();
    const reloaded = await world.tab(daily);
    finishHole(reloaded);
    expect([reloaded.retry(), reloaded.move('flip')]).not.to.include(false);
    expect([tab, other, reloaded].map(starts)).to.eql([[[1, ['flip']]], [], []]);
  });

  it('comes for each hole of a round', async () => {
    const tab = await browser().tab({ mode: 'round', seed: '1' });
    finishHole(tab);
    await tab.nextHole();
    tab.move('flip');
    expect(starts(tab).map(([hole]) => hole)).to.eql([1, 2]);
  });
});

describe('undo', () => {
  it('inverts every move, and redo makes it again', async () => {
    const check = async ({ deal, rule, moves }) => {
      const tab = await browser().tab({ seed: `${deal.number}`, rule, scoring: 'points' });
      for (const move of moves.slice(0, -1)) {
        const before = tab.state;
        tab.move(move);
        const after = tab.state;
        tab.undo();
        const undos = before.undos + 1;
        expect(tab.state).to.eql({ ...before, canRedo: true, undos });
        tab.redo();
        expect(tab.state).to.eql({ ...after, undos });
      }
    };
    await fc.assert(fc.asyncProperty(finishedHole, check), { seed: 617, numRuns: 15 });
  });
});

describe('the clock', () => {
  it('starts at the first move, stands still unwatched, and is not refunded', async () => {
    const world = browser();
    const tab = await world.tab({ ...DEAL_2, scoring: 'points' });
    world.pass(60_000);
    tab.move(2);
    world.pass(14_000);
    tab.watch(false);
    world.pass(600_000);
    tab.watch(true);
    tab.tick();
    expect(tab.state).to.include({ seconds: 14, score: 10 });
    world.pass(1000);
    tab.tick();
    tab.tick();
    expect(sent(tab, 'score-change').map(({ score }) => score)).to.eql([10, 8]);
    tab.restart();
    world.pass(15_000);
    expect(tab.state).to.include({ seconds: 30, score: -4 });
  });

  it('stops at the last move, and starts afresh on Try again', async () => {
    const world = browser();
    const tab = await world.tab(DEAL_2);
    tab.move('flip');
    world.pass(5000);
    finishHole(tab);
    world.pass(5000);
    expect(tab.state.seconds).to.equal(5);
    tab.retry();
    expect(tab.state).to.include({ seconds: 0, attempt: 2, canRedo: false });
  });

  it('is not refunded by going on in a tab that was hidden', async () => {
    const world = browser();
    const first = await world.tab(DEAL_2);
    first.move('flip');
    const second = await world.tab(DEAL_2);
    second.watch(false);
    world.pass(60_000);
    first.watch(false);
    second.watch(true);
    expect(second.move('flip')).to.equal(true);
    expect(second.state.seconds).to.equal(60);
  });
});

describe('a result', () => {
  it('is counted once, whatever follows', async () => {
    const world = browser();
    const tab = await world.tab(DEAL_2);
    finishHole(tab);
    tab.undo();
    tab.redo();
    tab.retry();
    play(tab, CLEAR);
    expect(sent(tab, 'hole-complete').map(({ attempt }) => attempt)).to.eql([1, 2, 3]);
    const reloaded = await world.tab(DEAL_2);
    expect(reloaded.state).to.include({ over: true, attempt: 3 });
    expect(reloaded.state.results).to.eql(sent(tab, 'hole-complete').slice(0, 1));
    expect(sent(reloaded, 'hole-complete')).to.eql([]);
    expect(standingOf(reloaded.journal)).to.eql({ holes: 1, clears: 0, bestHole: 4 });
  });

  it('is counted on a page that has replaced Math.random with a seeded one', async () => {
    const [world, { random }] = [browser(), Math];
    Math.random = () => 0.5;
    try {
      for (const page of ['here', 'there']) finishHole(await world.tab(DEAL_2, { page }));
    } finally {
      Math.random = random;
    }
    expect((await world.tab()).records.holes).to.equal(2);
  });
});

describe('data-change', () => {
  it('comes with every change to what an export gives, and carries the records', async () => {
    const world = browser();
    const tab = await world.tab({ mode: 'round', seed: '1', scoring: 'casino' });
    const changes = {
      move: () => tab.move('flip'),
      undo: () => tab.undo(),
      redo: () => tab.redo(),
      hint: () => tab.dispatch({ type: 'help', from: 'hint' }),
      pause: () => [false, true].forEach((watched) => tab.watch(watched)),
      finish: () => finishHole(tab),
      nextHole: () => tab.nextHole(),
      setting: () => tab.choose({ glow: false }),
      resetBalance: () => tab.resetBalance(),
      daily: () => tab.start({ mode: 'daily' }),
      'move in it': () => tab.move('flip'),
      'leave it with the clock running': () => tab.reopen(tab.offers.at(-1).id),
      'move again': () => tab.move('flip'),
      'close with the clock running': () => tab.close(),
      erase: () => tab.eraseRecords(),
    };
    for (const [name, change] of Object.entries(changes)) {
      const before = tab.exportData();
      tab.events.length = 0;
      world.pass(1000);
      await change();
      expect(tab.exportData(), name).not.to.equal(before);
      expect(sent(tab, 'data-change').at(-1), name).to.eql(tab.records);
    }
  });

  it('does not come for a page that loads, a refused move, or another tab’s play', async () => {
    const world = browser();
    const daily = { mode: 'daily', scoring: 'casino' };
    const tab = await world.tab(daily);
    tab.undo();
    tab.watch(false);
    finishHole(await world.tab(daily));
    tab.catchUp();
    expect([tab.state.over, sent(tab, 'data-change')]).to.eql([true, []]);
  });
});
