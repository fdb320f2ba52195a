import { describe, expect, it } from 'vitest';
import { vectors } from '../support/expected.js';
import { browser, finishHole, play, playDeals, sent } from '../support/session.js';
import { laggingStorage } from '../support/storage.js';

const DEAL_2 = { seed: '2' };
const CLEAR = vectors.holes[0].moves;

describe('two tabs', () => {
  it('lose no result when they finish holes in turn', async () => {
    const world = browser();
    const tabs = [await world.tab({ mode: 'single' }), await world.tab({ mode: 'single' })];
    for (const tab of [...tabs, ...tabs]) {
      finishHole(tab);
      await tab.start({});
    }
    tabs[0].catchUp();
    expect(tabs.map((tab) => tab.records.holes)).to.eql([4, 4]);
  });

  it('lose no result when neither hears of the other’s writes, and both tidy', async () => {
    const world = browser();
    await playDeals(world, await world.tab(), [1, 3]);
    const connect = laggingStorage(world.items);
    const tabs = [
      await world.tab({}, { storage: connect() }),
      await world.tab({}, { storage: connect() }),
    ];
    for (const tab of tabs) await playDeals(world, tab, [1, 90]);
    expect((await world.tab()).records.holes).to.equal(183);
    expect(Object.keys(world.items).length).to.be.within(2, 26);
  });

  it('refuse a move that was aimed at cards which the other has moved', async () => {
    const world = browser();
    const first = await world.tab(DEAL_2);
    first.move('flip');
    const second = await world.tab(DEAL_2);
    first.move('flip');
    expect([second.move('flip'), second.state.stockLeft]).to.eql([false, 14]);
    expect([second.move('flip'), second.state.stockLeft]).to.eql([true, 13]);
  });

  it('keep the earlier result when both finish one game before they hear of it', async () => {
    const world = browser();
    const casino = { ...DEAL_2, scoring: 'casino' };
    (await world.tab(casino)).move(CLEAR[0]);
    const storages = [0, 0].map(laggingStorage(world.items));
    const [first, second] = await Promise.all(
      storages.map((storage) => world.tab(casino, { storage })),
    );
    finishHole(first);
    const { state, records } = first;
    world.pass(5);
    play(second, CLEAR.slice(1));
    for (const storage of storages) storage.hear();
    for (const tab of [first, second, await world.tab(casino)]) {
      tab.catchUp();
      expect([tab.state, tab.records]).to.eql([state, records]);
    }
    expect(records).to.include({ holes: 1, clears: 0 });
  });

  it('pay once for a deal that one left two moves short and the other finished and reopened', async () => {
    const world = browser();
    const casino = { ...DEAL_2, scoring: 'casino' };
    const left = await world.tab(casino);
    play(left, CLEAR.slice(0, -2));
    const other = await world.tab(casino);
    play(other, CLEAR.slice(-2));
    await other.start(casino);
    play(left, CLEAR.slice(-2));
    expect(left.state).to.include({ over: true, attempt: 1 });
    expect(sent(left, 'hole-complete')).to.eql([]);
    expect(left.records).to.include({ holes: 1, balance: 52 - 52 });
  });

  for (const [choices, disabled] of [
    [{ mode: 'round', seed: '1' }, []],
    [DEAL_2, ['retry']],
  ]) {
    it(`are one game on the same ${choices.mode ?? 'deal with no retry'}, which the idle one cannot wipe`, async () => {
      const world = browser();
      const [busy, idle] = [
        await world.tab(choices, { disabled }),
        await world.tab(choices, { disabled }),
      ];
      finishHole(busy);
      expect(idle.move('flip')).to.equal(false);
      expect([idle.state, (await world.tab(choices, { disabled })).state]).to.eql([
        busy.state,
        busy.state,
      ]);
    });
  }

  it('do not bring back what one of them has erased', async () => {
    const world = browser();
    const busy = await playDeals(world, await world.tab(), [1, 2], { scoring: 'casino' });
    await busy.start({ mode: 'round', scoring: 'casino' });
    finishHole(busy);
    await busy.nextHole();
    busy.move('flip');
    (await world.tab()).eraseRecords();
    busy.move('flip');
    expect(busy.records).to.include({ holes: 0, balance: 0 });
    finishHole(busy);
    expect(busy.state.results).to.have.length(2);
    expect((await world.tab()).records).to.include({ holes: 1, balance: busy.state.score });
  });
});
