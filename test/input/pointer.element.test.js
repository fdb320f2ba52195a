import { aTimeout, expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { verifyReplay } from '../../dist/golf-solitaire.js';
import {
  buttonNamed,
  centreOf,
  CLEARING_LINE,
  click,
  column,
  drag,
  drawn,
  findAll,
  freeCard,
  heard,
  keys,
  mount,
  part,
  playAll,
  press,
  settled,
  textOf,
  typesHeard,
  until,
} from '../support/element.js';

/** A click whose time the test sets, since a real one comes when the machine gets to it. */
function clickAt(node, timeStamp) {
  const event = new MouseEvent('click', { bubbles: true });
  node.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
}

describe('the mouse', () => {
  it('plays a whole hole, and the page hears every move and the result', async () => {
    const game = await mount();
    for (const [index, move] of CLEARING_LINE.entries()) {
      if (move !== 'flip' && move === CLEARING_LINE[index - 1]) await aTimeout(310);
      await click(move === 'flip' ? part(game, 'stock') : column(game, move));
      await until(() => heard(game, 'score-change').length > index, `move ${index + 1} was lost`);
    }
    expect(typesHeard(game)).to.eql([
      'hole-start',
      ...CLEARING_LINE.map(() => 'score-change'),
      'hole-complete',
    ]);
    const [result] = heard(game, 'hole-complete');
    expect(result).to.include({ strokes: -5, score: -5, result: 'hole-in-one', longestChain: 12 });
    expect(verifyReplay(result.replay).moves).to.eql(CLEARING_LINE);
    await until(() => part(game, 'result'), 'no result');
    expect(textOf(part(game, 'result'))).to.match(
      /-5\s*Strokes.*Hole in one.*Cleared, with 5 flips to spare/,
    );

    await press(game, 'Try again');
    expect(game.state).to.include({ attempt: 2, cardsLeft: 35, deal: 2 });
  });

  it('takes the free card when a covered one is clicked', async () => {
    const game = await mount();
    const { x, y } = column(game, 2).getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 25), Math.round(y + 8)] });
    expect(game.state.waste).to.equal('AC');
  });

  it('refuses a card that does not fit, and says why', async () => {
    const game = await mount();
    await click(column(game, 0));
    expect(game.state.cardsLeft).to.equal(35);
    expect(textOf(findAll(game, '[role=status]')[0])).to.include('does not fit');
  });

  it('takes a card dragged onto the waste', async () => {
    const game = await mount();
    await drag(centreOf(freeCard(game, 2)), centreOf(part(game, 'waste')));
    expect(game.state).to.include({ waste: 'AC', cardsLeft: 34 });
  });

  for (const [name, from, target, interrupt] of [
    ['let go on the stock', 2, (game) => part(game, 'stock')],
    ['let go on another column', 2, (game) => column(game, 5)],
    ['of a card that does not fit', 0, (game) => part(game, 'waste')],
    ['overtaken by a key', 2, (game) => part(game, 'waste'), () => keys(' ', 'z')],
  ]) {
    it(`puts back a drag ${name}`, async () => {
      const game = await mount();
      const home = centreOf(freeCard(game, from));
      await drag(home, centreOf(target(game)), async () => {
        expect(centreOf(freeCard(game, from))).not.to.eql(home);
        await interrupt?.();
      });
      await settled(game);
      expect(game.state).to.include({ cardsLeft: 35, stockLeft: 16 });
      expect(centreOf(freeCard(game, from))).to.eql(home);
    });
  }

  it('counts a press that wobbles as a click', async () => {
    const game = await mount();
    const [x, y] = centreOf(freeCard(game, 2));
    await drag([x, y], [x + 5, y - 4]);
    expect(game.state.cardsLeft).to.equal(34);
  });

  it('undoes, redoes and restarts by button', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE.slice(0, 3));
    await press(game, 'Undo');
    expect(game.state).to.include({ cardsLeft: 34, canRedo: true });
    await press(game, 'Redo');
    expect(game.state).to.include({ cardsLeft: 33, canRedo: false });
    await press(game, 'Restart');
    expect(game.state).to.include({ cardsLeft: 35, stockLeft: 16, attempt: 1 });
  });

  it('takes a restart back with Undo', async () => {
    const game = await mount();
    expect(buttonNamed(game, 'Undo')).to.have.attribute('aria-disabled', 'true');
    playAll(game, CLEARING_LINE.slice(0, 7));
    const { columns, waste, stockLeft, chain } = game.state;
    await press(game, 'Restart');
    await press(game, 'Undo');
    expect(game.state).to.deep.include({ columns, waste, stockLeft, chain });
  });

  it('reaches a column that a card in flight is crossing', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE.slice(0, 5));
    await game.updateComplete;
    await settled(game);
    const place = centreOf(freeCard(game, 3));
    game.move(3);
    await game.updateComplete;
    const [flight] = part(game, 'waste').lastElementChild.getAnimations();
    flight.pause();
    flight.currentTime = 0;
    await sendMouse({ type: 'click', position: place });
    expect(game.state.chain).to.equal(3);
  });

  it('leaves the screen equal to the state after a burst of input during motion', async () => {
    const game = await mount();
    for (const move of CLEARING_LINE.slice(0, 12)) {
      game.move(move);
      await game.updateComplete;
      game.undo();
      await game.updateComplete;
      game.redo();
    }
    await click(part(game, 'stock'));
    await keys('z', 'z', ' ', '1', '4', 'z', 'y', '7', ' ');
    await click(part(game, 'undo'));
    await settled(game);
    const { columns, waste, stockLeft } = game.state;
    expect(drawn(game)).to.eql({ columns, waste, stockLeft });
    const cards = findAll(game, '[part=card]');
    expect(new Set(cards.map((card) => card.dataset.card)).size).to.equal(cards.length);
    for (const card of cards)
      expect(centreOf(card)[0]).to.be.closeTo(centreOf(card.parentNode)[0], 1);
  });
});

describe('a double click', () => {
  /** Column 3 now has two cards that can be taken one after the other. */
  async function beforePair() {
    const game = await mount();
    playAll(game, CLEARING_LINE.slice(0, 5));
    await game.updateComplete;
    return [game, game.state.cardsLeft];
  }

  it('takes one card, though the one under it fits', async () => {
    const [game, before] = await beforePair();
    clickAt(column(game, 3), 1000);
    clickAt(column(game, 3), 1299);
    expect(game.state.playable).to.include(3);
    expect(game.state.cardsLeft).to.equal(before - 1);
    clickAt(column(game, 3), 1300);
    expect(game.state.cardsLeft).to.equal(before - 2);
  });

  it('is not seen in quick presses on different columns, on the stock or round an undo', async () => {
    const [game, before] = await beforePair();
    clickAt(column(game, 3), 1000);
    await game.updateComplete;
    game.undo();
    await game.updateComplete;
    clickAt(column(game, 3), 1010);
    clickAt(column(game, 6), 1020);
    clickAt(column(game, 3), 1030);
    expect(game.state.cardsLeft).to.equal(before - 2);
    clickAt(part(game, 'stock'), 1040);
    clickAt(part(game, 'stock'), 1050);
    expect(game.state.stockLeft).to.equal(12);
  });
});
