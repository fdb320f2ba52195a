import { expect, waitUntil } from '@open-wc/testing';
import { deal, solve, verifyReplay } from '../../dist/golf-solitaire.js';
import {
  buttonNamed,
  CLEARING_LINE,
  click,
  column,
  drawn,
  find,
  findAll,
  heard,
  keys,
  mount,
  part,
  playAll,
  playGreedily,
  press,
  textOf,
} from '../support/element.js';

const until = (condition) => waitUntil(condition, `never true: ${condition}`, { timeout: 20_000 });

describe('a hint', () => {
  it('comes from the button and the H key, points at its move and says why', async () => {
    const game = await mount();
    const { move } = await game.hint();
    game.move(move);
    game.undo();
    await click(part(game, 'hint'));
    await until(() => find(game, '.suggested'));
    expect(find(game, '.suggested')).to.equal(
      move === 'flip' ? part(game, 'stock') : column(game, move),
    );
    expect(textOf(find(game, '.toast'))).to.match(/^Best way to clear: /);
    await keys('ArrowDown');
    expect(find(game, '.suggested')).to.equal(null);
    await keys('h');
    await until(() => find(game, '.suggested'));
    await game.hint();
    playGreedily(game);
    expect(heard(game, 'hole-complete')[0]).to.include({ hints: 3, undos: 1 });
  });

  it('leads to the best score when followed', async () => {
    const game = await mount('seed="2" rule="wrap"');
    for (let hint; (hint = await game.hint());) game.move(hint.move);
    expect(game.state).to.include({ over: true, strokes: -7 });
  });

  it('falls back on the longest chain, and then the stock, when there is no clear', async () => {
    const game = await mount('seed="1"');
    const reasons = new Set();
    for (let hint; (hint = await game.hint()); game.move(hint.move)) reasons.add(hint.reason);
    expect([...reasons]).to.have.members(['chain', 'flip']);
  });

  it('is dropped when a move or another game overtakes it', async () => {
    const game = await mount();
    const overtaken = game.hint();
    game.move('flip');
    expect(await overtaken).to.equal(null);
    const fromLastDeal = game.hint();
    await game.newGame({ seed: 1 });
    await fromLastDeal;
    await game.updateComplete;
    expect(find(game, '.suggested')).to.equal(null);
    expect((await game.hint()).reason).not.to.equal('clear');
  });

  it('is right for each of several elements that ask at once', async () => {
    const games = [];
    for (const seed of [1, 2, 3, 4]) games.push(await mount(`seed="${seed}"`));
    const hints = await Promise.all(games.map((game) => game.hint()));
    expect(hints.map(({ reason }) => reason === 'clear')).to.eql([false, true, false, true]);
  });
});

describe('the review', () => {
  async function reviewed(play = playGreedily) {
    const game = await mount();
    play(game);
    await press(game, 'Review');
    const { moves } = verifyReplay(game.state.results[0].replay);
    await until(() => findAll(game, '.chip').length === moves.length);
    return game;
  }

  it('marks exactly the moves that cost strokes, and opens where the clear slipped away', async () => {
    const game = await reviewed();
    const { moves, strokes } = verifyReplay(heard(game, 'hole-complete')[0].replay);
    const best = [...moves, 0].map(
      (_, count) => solve(deal(2), 'standard', moves.slice(0, count)).strokes,
    );
    expect(textOf(find(game, 'h2'))).to.equal(`You scored ${strokes}. Best possible: -5.`);
    const costs = findAll(game, '.chip').map((chip) =>
      Number(chip.querySelector('b')?.dataset.cost ?? 0),
    );
    expect(costs).to.eql(moves.map((_, index) => best[index + 1] - best[index]));
    const slip = best.findIndex((score) => score > 0) - 1;
    expect(findAll(game, '.slip')).to.eql([findAll(game, '.chip')[slip]]);
    await until(() => find(game, '.suggested'));
    expect(textOf(find(game, '.caption'))).to.match(
      new RegExp(`^Move ${slip + 1}: .*slipped away.*Better: `),
    );
    expect(textOf(find(game, '.panel'))).to.include('knows the stock’s order');
  });

  it('marks nothing in a perfect hole', async () => {
    const game = await reviewed((game) => playAll(game, CLEARING_LINE));
    expect(textOf(find(game, 'h2'))).to.equal('You scored -5. Best possible: -5.');
    expect(findAll(game, '.chip b')).to.eql([]);
  });

  it('steps through the moves, and plays on from one as a new attempt', async () => {
    const game = await reviewed();
    const [first] = heard(game, 'hole-complete');
    await click(find(game, '[aria-current=true]'));
    await keys('ArrowLeft', 'ArrowLeft', 'ArrowRight');
    const shown = drawn(game);
    expect(game.state.over).to.equal(true);
    await press(game, 'Play from here');
    expect(game.state).to.deep.include({ ...shown, attempt: 2, over: false, results: [first] });
    for (let hint; (hint = await game.hint());) game.move(hint.move);
    expect(heard(game, 'hole-complete')[1]).to.include({ attempt: 2, cleared: true });
  });

  it('plays the best line out, and can be paused and stepped to its end', async () => {
    const game = await reviewed();
    await press(game, 'Best line');
    await until(() => /Best line: move [2-9]/.test(textOf(find(game, '.caption'))));
    await click(buttonNamed(game, 'Pause'));
    for (let step = 0; step < 51; step++) buttonNamed(game, 'Next move').click();
    await game.updateComplete;
    expect(drawn(game).columns.flat()).to.eql([]);
    expect(buttonNamed(game, 'Play from here')).to.equal(undefined);
  });
});
