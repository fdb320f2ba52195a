// What a result says and shares, worked out with no element.
import assert from 'node:assert/strict';
import { describe, it } from 'vitest';
import { deal, solve } from '../../src/engine.ts';
import { describeMilestone } from '../../src/ui/messages/milestone.ts';
import { shareTextOf } from '../../src/ui/messages/share-text.ts';
import { Words } from '../../src/ui/messages/words.ts';
import { milestonesOf } from '../../src/ui/state/milestones.ts';
import { standingsOf } from '../../src/ui/state/standings.ts';
import { playGreedily } from '../support/greedy.js';
import { browser } from '../support/session.js';

const DAY = 864e5;

const viewOf = ({ journal, context }) => ({ journal, daily: context.daily });
const milestones = (tab) => milestonesOf(viewOf(tab), tab.snapshot).map(({ name }) => name);

/** Each wasted flip makes the score worse. */
function finish(tab, wasted = 0) {
  for (let flip = 0; flip < wasted; flip++) tab.move('flip');
  playGreedily(tab);
}

function clear(tab) {
  for (const move of solve(deal(2), 'standard').moves) tab.move(move);
}

async function playRound(world, tab, wasted) {
  await tab.start({ mode: 'round', seed: 'club night' });
  for (let hole = 1; hole <= 9; hole++) {
    world.pass(1000);
    await tab.nextHole();
    finish(tab, wasted);
  }
}

describe('milestones', () => {
  it('mark a hole that beats all earlier ones, and the first clear, once each', async () => {
    const world = browser();
    const tab = await world.tab();
    const seen = [];
    for (const play of [(tab) => finish(tab, 16), finish, finish, clear, clear]) {
      world.pass(1000);
      await tab.start({ seed: '2' });
      play(tab);
      seen.push(milestones(tab));
    }
    assert.deepEqual(seen, [[], ['bestHoleYet'], [], ['firstClear'], []]);
  });

  it('do not come from a second attempt', async () => {
    const tab = await browser().tab({ seed: '2' });
    clear(tab);
    assert.deepEqual(milestones(tab), ['firstClear']);
    tab.retry();
    clear(tab);
    assert.deepEqual(milestones(tab), []);
  });

  it('mark a round that beats all earlier ones', async () => {
    const world = browser();
    const tab = await world.tab();
    const seen = [];
    for (const wasted of [16, 0, 0]) {
      await playRound(world, tab, wasted);
      seen.push(milestones(tab).includes('bestRoundYet'));
    }
    assert.deepEqual(seen, [false, true, false]);
  });

  it('name their hole under a round’s total, and nowhere else', async () => {
    const world = browser();
    const tab = await world.tab({ seed: '2' });
    const said = (name) => describeMilestone({ words: new Words('en') }, tab.snapshot, { name });
    finish(tab);
    assert.equal(said('bestHoleYet'), 'Your best hole yet!');
    await playRound(world, tab);
    assert.equal(said('bestHoleYet'), 'Hole 9 of 9: Your best hole yet!');
    assert.equal(said('firstClear'), 'Hole 9 of 9: Your first clear!');
    assert.equal(said('bestRoundYet'), 'Your best round yet!');
  });

  it('mark days 7, 30 and 100 of a streak, and not a later hole on those days', async () => {
    const world = browser();
    const tab = await world.tab();
    const marked = [];
    const note = () =>
      marked.push(
        ...milestonesOf(viewOf(tab), tab.snapshot).filter(({ name }) => name === 'streakReached'),
      );
    for (let day = 1; day <= 101; day++) {
      world.pass(DAY);
      await tab.start({ mode: 'daily' });
      finish(tab, 16);
      note();
      if (day !== 7) continue;
      await tab.start({ mode: 'daily', seed: '2026-01-01' });
      finish(tab, 16);
      note();
    }
    assert.deepEqual(
      marked.map(({ n }) => n),
      [7, 30, 100],
    );
  });
});

it('a score’s label agrees with its figure, and is plural as a heading', () => {
  const { scoreName } = new Words('en');
  const labels = [1, 2, undefined].map((score) => scoreName('golf', score));
  assert.deepEqual(labels, ['Stroke', 'Strokes', 'Strokes']);
});

describe('a round', () => {
  it('is still compared as a whole after a second try at its last hole', async () => {
    const world = browser();
    const tab = await world.tab();
    await playRound(world, tab);
    const before = standingsOf(tab.snapshot);
    assert.equal(before[0].replays.length, 9);
    tab.retry();
    finish(tab, 16);
    assert.deepEqual(standingsOf(tab.snapshot), before);
  });

  for (const [daily, title] of [
    [{ series: 'harbour golf', name: 'Harbour Golf' }, 'Harbour Golf'],
    [undefined, 'Golf Solitaire'],
  ]) {
    it(`is shared under the name ${title}`, async () => {
      const world = browser();
      const tab = await world.tab({ series: daily?.series }, { daily });
      await playRound(world, tab);
      const text = shareTextOf({ ...viewOf(tab), words: new Words('en') }, tab.snapshot);
      const [heading, marks, total] = text.split('\n');
      assert.equal(heading, `⛳ ${title} · 9 hole round · Standard`);
      assert.match(marks, /^[⭐🟢⚪🟧]{9}$/u);
      assert.match(total, /^Strokes: \d+ \([+-]\d+\)$/);
    });
  }
});
