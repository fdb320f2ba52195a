import { expect } from '@open-wc/testing';
import {
  click,
  column,
  find,
  heard,
  keys,
  mount,
  part,
  playGreedily,
  textOf,
  until,
} from '../support/element.js';

describe('a refusal', () => {
  it('follows the page into another language', async () => {
    const game = await mount();
    game.constructor.addMessages('nl', { stock: 'Op.' });
    for (let flip = 0; flip < 16; flip++) game.move('flip');
    await game.updateComplete;
    await click(part(game, 'stock'));
    await until(() => textOf(find(game, '.remark')).startsWith('Stock: 0'));
    game.lang = 'nl';
    await until(() => textOf(find(game, '.remark')) === 'Op.');
  });
});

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
    expect(textOf(find(game, '.remark'))).to.match(/^Peeking finds a clear: /);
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
    for (let hint; (hint = await game.hint()); game.move(hint.move)) {
      reasons.add(hint.reason);
      await game.updateComplete;
      expect(textOf(find(game, '.remark'))).to.match(/^No clear is possible/);
    }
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
