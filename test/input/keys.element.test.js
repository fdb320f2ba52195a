import { expect, fixture } from '@open-wc/testing';

import {
  buttonNamed,
  CLEARING_LINE,
  click,
  column,
  heard,
  keys,
  mount,
  part,
  playAll,
  press,
  playGreedily,
  until,
} from '../support/element.js';

/** Sends a key that no driver can type, and says whether the page was left to handle it. */
function passes(target, init) {
  let reachedPage = false;
  const hear = () => (reachedPage = true);
  document.addEventListener('keydown', hear);
  const event = new KeyboardEvent('keydown', {
    bubbles: true,
    composed: true,
    cancelable: true,
    ...init,
  });
  target.dispatchEvent(event);
  document.removeEventListener('keydown', hear);
  return reachedPage && !event.defaultPrevented;
}

async function focused(attributes) {
  const game = await mount(attributes);
  column(game, 0).focus();
  return game;
}

describe('the keyboard', () => {
  it('plays a whole hole', async () => {
    const game = await focused('seed="2" scoring="casino"');
    await keys(...CLEARING_LINE.map((move) => (move === 'flip' ? ' ' : `${move + 1}`)));
    expect(heard(game, 'score-change')).to.have.length(CLEARING_LINE.length);
    expect(heard(game, 'hole-complete')).to.have.length(1);
    expect(heard(game, 'hole-complete')[0]).to.include({ strokes: -5, score: 52, balance: 52 });
    await until(() => part(game, 'result'), 'no result');
    expect(part(game, 'result').contains(game.shadowRoot.activeElement)).to.equal(true);
  });

  it('picks a column with the arrows, takes with Enter and flips with down', async () => {
    const game = await focused();
    await keys('ArrowLeft');
    expect(game.shadowRoot.activeElement).to.equal(column(game, 6));
    await keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown');
    expect(game.state).to.include({ cardsLeft: 34, stockLeft: 15 });
  });

  it('undoes with Z, and redoes with Y or Shift+Z', async () => {
    const game = await focused();
    await keys(' ', ' ', 'z', 'z');
    expect(game.state.stockLeft).to.equal(16);
    await keys('y');
    passes(column(game, 0), { key: 'Z', shiftKey: true });
    expect(game.state.stockLeft).to.equal(14);
  });

  it('flips once while Space is held', async () => {
    const game = await focused();
    await keys(' ');
    expect(passes(column(game, 0), { key: ' ', repeat: true })).to.equal(false);

    expect(game.state.stockLeft).to.equal(15);
  });

  it('does only the job of a focused button', async () => {
    const game = await mount();
    playAll(game, ['flip', 'flip', 'flip']);
    part(game, 'undo').focus();
    await keys(' ', 'Enter');
    expect(game.state.stockLeft).to.equal(15);
    part(game, 'stock').focus();
    await keys(' ', 'Enter');
    expect(game.state.stockLeft).to.equal(13);
  });

  it('keeps its keys from the page, and passes all others', async () => {
    const game = await focused();
    const reached = [];
    const listeners = new AbortController();
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.addEventListener(type, ({ key }) => reached.push(key), listeners);
    }
    await keys('3', ' ', 'ArrowDown', 'ArrowRight', 'z', 'y', 'h', 'm', 'q');
    listeners.abort();
    expect([...new Set(reached)]).to.eql(['q']);
    const others = [
      { key: 'Tab' },
      { key: 'ArrowUp' },
      { key: '8' },
      { key: 'z', ctrlKey: true },
      { key: '1', metaKey: true },
      { key: 'ArrowLeft', altKey: true },
      { key: '/', code: 'Digit7', shiftKey: true },
    ];
    for (const init of others) expect(passes(column(game, 0), init), init.key).to.equal(true);
  });

  it('does not scroll the page with a flip too many', async () => {
    const game = await focused();
    playGreedily(game);
    await game.updateComplete;
    expect(passes(game.shadowRoot.activeElement, { key: ' ' })).to.equal(false);
  });

  it('works on layouts with other letters, or with symbols on the digits', async () => {
    const game = await focused();
    passes(column(game, 0), { key: '"', code: 'Digit3' });
    expect(game.state.cardsLeft).to.equal(34);
    passes(column(game, 0), { key: 'я', code: 'KeyZ' });
    expect(game.state.cardsLeft).to.equal(35);
  });

  it('takes no focus, and hears nothing until it is clicked', async () => {
    const field = await fixture('<input>');
    field.focus();
    const game = await mount();
    await keys('3');
    await game.newGame();
    await game.updateComplete;
    expect(document.activeElement).to.equal(field);
    expect([field.value, game.state.cardsLeft]).to.eql(['3', 35]);
    await click(part(game, 'waste'));
    await keys('3');
    expect(game.state.cardsLeft).to.equal(34);
  });

  it('opens a deal by its number, and names what is wrong with a bad one', async () => {
    const game = await mount('');
    await press(game, 'Rule and deal');
    const field = game.shadowRoot.querySelector('[type=text]');
    field.focus();
    await keys('m', 'Enter');
    expect(game.shadowRoot.textContent).to.include('Enter a deal number from 1 to 2,147,483,647');
    expect([field.value, game.state]).to.eql(['m', null]);
    const dealt = new Promise((resolve) => game.addEventListener('hole-start', resolve));
    await keys('s', '6', '1', '7', 'Enter');
    expect((await dealt).detail).to.include({ mode: 'single', deal: 617 });
    await game.updateComplete;
    expect(buttonNamed(game, 'Undo')).to.exist;
  });
});
