import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  column,
  find,
  keys,
  mount,
  part,
  playGreedily,
  press,
  unfold,
} from '../support/element.js';

async function finished(attributes) {
  const game = await mount(attributes);
  playGreedily(game);
  await unfold(game);
  return game;
}

const offered = (game, names) => names.filter((name) => buttonNamed(game, name));
const ON_RESULT = ['New deal', 'Review', 'Try again', 'Share', 'Picture', 'Undo'];

describe('disable', () => {
  it('takes nothing when absent', async () => {
    expect(offered(await finished('seed="2"'), ON_RESULT)).to.eql(ON_RESULT);
  });

  for (const [feature, gone] of Object.entries({
    review: ['Review'],
    share: ['Share', 'Picture'],
    retry: ['Try again', 'Undo'],
    undo: ['Undo'],
    menu: ['New deal'],
  })) {
    it(`${feature} takes ${gone.join(' and ')} from the result`, async () => {
      const game = await finished(`seed="2" disable="${feature}"`);
      expect(offered(game, ON_RESULT)).to.eql(ON_RESULT.filter((name) => !gone.includes(name)));
    });
  }

  it('undo, hint and sound take the button, the key and the method', async () => {
    const game = await mount('seed="2" disable="undo, hint, sound"');
    column(game, 0).focus();
    await keys(' ', 'z', 'h', 'm');
    expect([game.undo(), await game.hint()]).to.eql([false, null]);
    expect(game.state).to.include({ stockLeft: 15, canUndo: false });
    expect(offered(game, ['Undo', 'Redo', 'Restart', 'Hint', 'Sound', 'Menu'])).to.eql(['Menu']);
    expect(localStorage.getItem('golf-solitaire:settings')).to.equal(null);
  });

  it('retry keeps a finished game finished', async () => {
    const game = await finished('seed="2" disable="retry"');
    expect(game.undo()).to.equal(false);
    await game.newGame();
    expect(game.state).to.include({ over: true, attempt: 1 });
    await press(game, 'Review');
    await press(game, 'Close');
    expect(part(game, 'result')).to.exist;
  });

  it('menu leaves no way to change the mode, the rule or the scoring', async () => {
    const game = await mount('disable="menu"');
    expect(game.state.mode).to.equal('single');
    await press(game, 'Options');
    const choices = ['Continue', 'New deal', '9 hole round', 'Single deal', 'Daily deal', 'Open'];
    expect(offered(game, choices)).to.eql(['Continue', 'New deal']);
    expect(find(game, 'input')).to.equal(null);
    await press(game, 'Settings');
    expect(find(game, '[type=radio]:not([name=Theme])')).to.equal(null);
    expect(find(game, '[role=switch]')).to.exist;
  });

  it('closes a hint or a review that is open', async () => {
    const game = await mount();
    await game.hint();
    game.disable = 'hint';
    await game.updateComplete;
    expect(find(game, '.suggested')).to.equal(null);
    playGreedily(game);
    await press(game, 'Review');
    game.disable = 'review';
    await game.updateComplete;
    expect([!!find(game, '.review'), !!part(game, 'result')]).to.eql([false, true]);
  });

  it('storage keeps everything in memory', async () => {
    const game = await finished('seed="2" scoring="casino" disable="storage"');
    const { balance } = game.state;
    await game.newGame();
    expect(game.state.balance).to.equal(balance - 52);
    expect(localStorage.length).to.equal(0);
  });
});
