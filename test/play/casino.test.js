import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/shared/dates.ts';
import { vectors } from '../support/expected.js';
import { browser, finishHole, play } from '../support/session.js';

const CASINO = { seed: '2', scoring: 'casino' };
const CLEAR = vectors.holes[0].moves;

describe('the casino', () => {
  it('charges at once, but writes nothing for a deal that nobody touches', async () => {
    const world = browser();
    expect((await world.tab(CASINO)).state).to.include({ score: -52, balance: -52 });
    expect(world.items).to.eql({});
    const tab = await world.tab(CASINO);
    for (const balance of [-52, -104]) {
      await tab.newGame(CASINO);
      expect([tab.state.balance, world.items]).to.eql([balance, {}]);
    }
    tab.move('flip');
    expect((await world.tab()).records.balance).to.equal(-104);
  });

  it('keeps the stake of an abandoned deal, and does not charge a resumed one again', async () => {
    const world = browser();
    (await world.tab(CASINO)).move('flip');
    const tab = await world.tab(CASINO);
    tab.move('flip');
    expect(tab.state).to.include({ stockLeft: 14, balance: -52 });
    await tab.start(CASINO);
    expect((await world.tab(CASINO)).state).to.include({ stockLeft: 16, balance: -104 });
  });

  it('charges once for a daily that is open twice', async () => {
    const world = browser();
    const daily = { mode: 'daily', scoring: 'casino' };
    const tabs = [await world.tab(daily), await world.tab(daily)];
    for (const tab of [...tabs, tabs[1]]) tab.move('flip');
    expect(tabs[1].state).to.include({ stockLeft: 14, balance: -52 });
  });

  it('pays each net of the worked examples, on first attempts only', async () => {
    const tab = await browser().tab();
    let balance = 0;
    for (const hole of vectors.holes.filter(({ expect }) => expect.over)) {
      await tab.start({ seed: `${hole.deal}`, rule: hole.rule, scoring: 'casino' });
      play(tab, hole.moves);
      balance += hole.expect.casino;
      tab.undo();
      tab.redo();
      expect(tab.state).to.include({ score: hole.expect.casino, balance });
    }
  });

  it('pays 52 for a win, not 104, after the balance was reset in mid-deal', async () => {
    const tab = await browser().tab(CASINO);
    play(tab, CLEAR.slice(0, 9));
    tab.resetBalance();
    expect(tab.state.balance).to.equal(0);
    play(tab, CLEAR.slice(9));
    expect(tab.state.balance).to.equal(52);
  });

  it('goes on counting after a reset that was made while the clock was wrong', async () => {
    const world = browser();
    const tab = await world.tab(CASINO);
    world.now += 400 * DAY;
    finishHole(tab);
    tab.resetBalance();
    world.now -= 400 * DAY;
    await tab.start(CASINO);
    play(tab, CLEAR);
    expect(tab.records.balance).to.equal(52);
    tab.resetBalance();
    expect(tab.records.balance).to.equal(0);
  });
});

describe('the scoring of a daily', () => {
  const under = (scoring) => ({ mode: 'daily', scoring });

  it('costs nothing until the first move, however often it changes', async () => {
    const world = browser();
    const tab = await world.tab();
    for (const scoring of ['golf', 'casino', 'golf', 'casino']) {
      await tab.start(under(scoring));
      tab.dispatch({ type: 'help', from: 'hint' });
      expect([tab.state.scoring, tab.records.balance]).to.eql([scoring, 0]);
    }
    tab.move('flip');
    expect((await world.tab()).records.balance).to.equal(-52);
  });

  for (const [first, second, balance] of [
    ['golf', 'casino', 0],
    ['casino', 'golf', -52],
  ]) {
    it(`stays ${first} once a move is made, though it is undone`, async () => {
      const world = browser();
      const tab = await world.tab(under(first));
      const waiting = await world.tab(under(second), { page: 'there' });
      tab.move('flip');
      tab.undo();
      waiting.catchUp();
      for (const other of [waiting, await world.tab(under(second), { page: 'there' })]) {
        expect(other.state).to.include({ scoring: first, balance });
      }
      finishHole(waiting);
      const { state, records } = await world.tab(under(second));
      expect(state).to.include({ scoring: first, over: true });
      expect(records).to.include({ holes: 1, balance: first === 'casino' ? state.score : 0 });
    });
  }
});
