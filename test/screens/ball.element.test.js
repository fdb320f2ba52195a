import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  centreOf,
  CLEARING_LINE,
  find,
  findAll,
  mount,
  playAll,
  settled,
  textOf,
  until,
} from '../support/element.js';

const leftOf = (game, selector) => find(game, selector).getBoundingClientRect().left;

/** Plays on to the end of a chain, and resolves to how high the ball is then sent. */
async function shot(game, from, to) {
  playAll(game, CLEARING_LINE.slice(from, to));
  await game.updateComplete;
  const frames = find(game, '.lie').getAnimations()[0].effect.getKeyframes();
  // Firefox leaves out a height of 0.
  return Math.max(...frames.map(({ transform }) => -parseFloat(transform.split(',')[1] ?? 0)));
}

describe('the ball', () => {
  it('waits while a chain grows, and then goes farther and higher for a longer one', async () => {
    const game = await mount();
    const tee = leftOf(game, '.lie');
    const lowPeak = await shot(game, 0, 2);
    await settled(game);
    const short = leftOf(game, '.lie') - tee;
    playAll(game, CLEARING_LINE.slice(2, 16));
    await game.updateComplete;
    await settled(game);
    const start = leftOf(game, '.lie');

    playAll(game, CLEARING_LINE.slice(16, 20));
    await game.updateComplete;
    expect(leftOf(game, '.lie')).to.equal(start);
    const { right: aimedAt } = find(game, '.aim').getBoundingClientRect();
    expect(aimedAt - start).to.be.closeTo(4 * short, 1);

    expect(await shot(game, 20, 29)).to.be.above(5 * lowPeak);
    await settled(game);
    expect(short).to.be.above(5);
    expect(leftOf(game, '.lie') - start).to.be.closeTo(12 * short, 1);
    while (game.undo());
    await game.updateComplete;
    expect(leftOf(game, '.lie')).to.equal(tee);
  });

  it('drops into the cup on a clear, whose show a press ends', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE);
    await game.updateComplete;
    // Held still, so that only the press can end them.
    const show = find(game, '.scrim').getAnimations({ subtree: true });
    for (const animation of show) animation.pause();
    expect(findAll(game, '.confetti i')).not.to.be.empty;
    await sendMouse({ type: 'click', position: centreOf(find(game, '.result .primary')) });
    await until(() => !find(game, '.confetti i'));
    await settled(game);
    expect(game.state.over).to.equal(true);
    expect(leftOf(game, '.lie')).to.be.closeTo(centreOf(find(game, '.fairway .flag'))[0], 1);
    expect(textOf(find(game, '.milestones'))).to.equal('Your first clear!');
  });
});
