// Which holes the handicap may count.
import { expect, it } from 'vitest';
import { firstSights } from '../../src/play/journal/first-sight.ts';
import { settle } from '../../src/play/journal/upkeep.ts';
import { browser, finishHole, playDeals } from '../support/session.js';
import { finishedGame, pastHoles } from '../support/past.js';

const newDeals = (journal) => firstSights(journal).map(({ ending }) => ending.deal);

async function newPlayer() {
  const world = browser();
  return [world, await world.tab()];
}

it('only the first hole on a deal counts, whatever the rule and scoring', async () => {
  const [world, tab] = await newPlayer();
  for (const choices of [{ rule: 'king-stop' }, {}, { rule: 'wrap' }, { scoring: 'casino' }]) {
    await playDeals(world, tab, [2, 2], choices);
  }
  await playDeals(world, tab, [3, 3]);
  expect(firstSights(tab.journal).map(({ seed, rule }) => `${seed} ${rule}`)).to.eql([
    '3 standard',
    '2 king-stop',
  ]);
});

it.each(['daily', 'round'])('the cards of a %s are not new as a single deal', async (mode) => {
  const [world, tab] = await newPlayer();
  await tab.start({ mode });
  finishHole(tab);
  const { deal } = tab.state;
  await playDeals(world, tab, [deal, deal]);
  expect(firstSights(tab.journal).map((fact) => fact.mode)).to.eql([mode]);
});

it.each([
  ['a flip', (tab) => tab.move('flip'), []],
  ['a flip that was undone', (tab) => tab.move('flip') && tab.undo(), []],
  ['a hint', (tab) => tab.dispatch({ type: 'help', from: 'hint' }), []],
  ['no move', () => {}, [2]],
])('a deal that was left after %s', async (_, begin, counted) => {
  const [world, tab] = await newPlayer();
  await tab.start({ seed: '2' });
  begin(tab);
  await playDeals(world, tab, [2, 2]);
  expect(newDeals(tab.journal)).to.eql(counted);
});

it('a repeat stays one when the abandoned game is no longer kept, and in an export', async () => {
  const [world, tab] = await newPlayer();
  await tab.start({ seed: '2' });
  tab.move('flip');
  const { id } = tab.game.log;
  await playDeals(world, tab, [2, 33]);
  const journal = settle(tab.journal);
  expect(journal.games.has(id)).to.equal(false);
  expect(newDeals(journal)).to.have.length(31).and.not.include(2);

  const [, elsewhere] = await newPlayer();
  elsewhere.importData(tab.exportData());
  expect(newDeals(elsewhere.journal)).to.eql(newDeals(journal));
});

it('a daily does not count if its stock was looked up in another game in mid-hole', async () => {
  const [world, tab] = await newPlayer();
  await tab.start({ mode: 'daily' });
  tab.move('flip');
  await playDeals(world, tab, [tab.state.deal, tab.state.deal]);
  await tab.start({ mode: 'daily' });
  finishHole(tab);
  expect(newDeals(tab.journal)).to.eql([]);
});

it('a hole still counts after Try again, or after its deal is begun again', async () => {
  const [world, tab] = await newPlayer();
  await playDeals(world, tab, [2, 2]);
  tab.retry();
  tab.move('flip');
  await tab.start({ seed: '2' });
  tab.move('flip');
  expect(newDeals(tab.journal)).to.eql([2]);
});

it('repeats that an earlier release stored count once, even with one time', () => {
  const games = [finishedGame({ deal: 2 })];
  expect(firstSights(pastHoles(games, 5, 1000)).map(({ at }) => at)).to.eql([1000]);
  expect(newDeals(pastHoles(games, 5, 1000, 0))).to.eql([2]);
});
