import { aTimeout, expect } from '@open-wc/testing';
import { advise, deal } from '../../dist/golf-solitaire.js';
import {
  buttonNamed,
  CLEARING_LINE,
  click,
  column,
  drawn,
  find,
  heard,
  keys,
  mount,
  part,
  press,
  textOf,
  typesHeard,
  until,
} from '../support/element.js';

const replayOf = (moves) => `g1-s-2-95-${moves.map((move) => `${move}`[0]).join('')}`;
const WHOLE = replayOf(CLEARING_LINE);
const captionOf = (game) => textOf(find(game, '.caption'));
const screensOf = (game) => heard(game, 'screen-change').map(({ screen }) => screen);

describe('a finished replay', () => {
  it('outranks the game, counts for nothing, and gives way to it when taken away', async () => {
    const game = await mount(`seed="617" replay=" “${WHOLE}” "`);
    expect(textOf(find(game, 'h2'))).to.equal('Deal 2: -5 strokes');
    await press(game, 'Step through');
    await keys('m', 'Escape', 'ArrowRight');
    expect(captionOf(game)).to.include('Move 2:');
    expect([game.state, game.move('flip'), buttonNamed(game, 'Close')]).to.eql([
      null,
      false,
      undefined,
    ]);
    expect([localStorage.length, typesHeard(game)]).to.eql([0, []]);
    game.replay = null;
    await game.updateComplete;
    expect([game.state.deal, screensOf(game)]).to.eql([617, ['review', 'table']]);
  });

  it('opens at the move in `at`, and offers that position to copy', async () => {
    const game = await mount(`replay="${WHOLE}" at="40"`);
    expect(captionOf(game)).to.include('Move 41:');
    game.at = 3;
    await press(game, 'Copy this position');
    await until(() => find(game, '.notice'));
    expect(textOf(find(game, '.notice'))).to.match(/: g1-s-2-95-2f1$/);
  });

  it('thinks only once it is in view', async () => {
    const game = await mount(`replay="${WHOLE}" style="margin-top: 400vh; height: 420px"`);
    await aTimeout(500);
    expect(find(game, 'progress').value).to.equal(0);
    game.scrollIntoView();
    await until(() => find(game, 'progress')?.value !== 0);
  });

  it('names the cause when it is bad', async () => {
    const game = await mount('replay="g1-s-2-0-2f0"');
    await until(() => heard(game, 'golf-error').length);
    expect(textOf(find(game, '.notice'))).to.include('move 3 is not legal');
    expect(heard(game, 'golf-error').map(({ code }) => code)).to.eql(['attribute']);
  });
});

describe('a puzzle', () => {
  const played = CLEARING_LINE.slice(0, 29);
  const choices = advise(deal(2), 'standard', played);
  const [best, worst] = [choices[0], choices.at(-1)];
  const targetOf = (game, move) => (move === 'flip' ? part(game, 'stock') : column(game, move));

  it('tells what a move cost, takes another, and says why the best is best', async () => {
    const game = await mount(`replay="${replayOf(played)}"`);
    const before = drawn(game);
    await click(targetOf(game, worst.move));
    await until(() => captionOf(game).endsWith('Try another move.'));
    await keys(best.move === 'flip' ? ' ' : `${best.move + 1}`);
    await until(() => captionOf(game).startsWith('That’s it! Caddie:'));
    expect(heard(game, 'puzzle-answer')).to.eql([
      { move: worst.move, cost: worst.strokes - best.strokes, correct: false },
      { move: best.move, cost: 0, correct: true },
    ]);
    expect([drawn(game), screensOf(game), localStorage.length]).to.eql([before, ['puzzle'], 0]);
  });

  it('plays out a wrong answer beside the right one, which ends the guessing', async () => {
    const game = await mount(`replay="${replayOf(played)}"`);
    expect(buttonNamed(game, 'Why?')).to.equal(undefined);
    await click(targetOf(game, worst.move));
    await until(() => buttonNamed(game, 'Why?'));
    await press(game, 'Why?');
    await keys('ArrowDown');
    expect(textOf(find(game, '.way[aria-pressed=true]'))).to.match(/^Your way .+ Takes nothing$/);
    await keys('Escape', `${best.move + 1}`);
    expect(find(game, '.suggested')).to.equal(targetOf(game, best.move));
    expect(heard(game, 'puzzle-answer').map(({ correct }) => correct)).to.eql([false]);
  });

  it('can be shown, which is no answer, and tried again', async () => {
    const game = await mount(`replay="${replayOf(played)}"`);
    await press(game, 'Show me');
    await until(() => find(game, '.suggested') === targetOf(game, best.move));
    await aTimeout(420);
    await press(game, 'Try again');
    expect([find(game, '.suggested'), heard(game, 'puzzle-answer')]).to.eql([null, []]);
  });

  it('says so when there is one legal move', async () => {
    const game = await mount(`replay="${replayOf(played)}" at="28"`);
    expect(captionOf(game)).to.equal('There is only one legal move here: flip.');
  });
});
