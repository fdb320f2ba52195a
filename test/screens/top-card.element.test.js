import { expect, nextFrame } from '@open-wc/testing';
import { centreOf, column, findAll, keys, mount, part, settled } from '../support/element.js';

/** Lets a hit test find cards in flight too, which presses pass through. */
function exposeCards(game) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('[part=card] { pointer-events: auto !important }');
  game.shadowRoot.adoptedStyleSheets = [...game.shadowRoot.adoptedStyleSheets, sheet];
}

/** At the middle of each card that should be uncovered, it is the one drawn on top, face and all. */
async function expectRightCardsOnTop(game) {
  await game.updateComplete;
  await settled(game);
  // A flight's end is reported in the frame after it.
  await nextFrame();
  await nextFrame();
  const { columns, waste } = game.state;
  const uncovered = [waste, ...columns.flatMap((cards) => cards.slice(-1))];
  const onTop = uncovered.map((name) => {
    const card = findAll(game, `[data-card="${name}"]`)[0];
    const found = game.shadowRoot.elementFromPoint(...centreOf(card)).closest('[part=card]');
    return found.querySelector('.emblem') ? 'a blank card' : found.dataset.card;
  });
  expect(onTop).to.eql(uncovered);
  expect(findAll(game, '[data-flying]')).to.have.length(0);
}

describe('the card on top', () => {
  it('is right after a hint is given to a card in flight', async () => {
    const game = await mount();
    exposeCards(game);
    column(game, 0).focus();
    await keys('3', ' ', '2', ' ', '6', '4', '4');
    await settled(game);
    game.undo();
    await game.hint();
    await expectRightCardsOnTop(game);
    await keys('z');
    await expectRightCardsOnTop(game);
  });

  it('is right after bursts of random moves, undos and hints', async () => {
    const game = await mount();
    exposeCards(game);
    let bits = 11;
    const pick = (list) => list[(bits = (bits * 48271) % 2147483647) % list.length];
    const move = () => game.move(game.state.playable[0] ?? 'flip');
    const inputs = [move, move, move, () => game.undo(), () => game.redo(), () => game.hint()];
    for (let burst = 0; burst < 6; burst++) {
      for (let step = 0; step < 8; step++) {
        await pick(inputs)();
        await game.updateComplete;
      }
      for (const animation of game.shadowRoot.getAnimations()) animation.playbackRate = 8;
      await expectRightCardsOnTop(game);
    }
    expect(part(game, 'result')).to.equal(null);
  });
});
