import { aTimeout, expect } from '@open-wc/testing';
import { advise, analyseReplay, deal, scoreHole } from '../../dist/golf-solitaire.js';
import { fingerprint } from '../../src/play/journal/facts.ts';
import {
  buttonNamed,
  centreOf,
  find,
  mount,
  part,
  playGreedily,
  press,
  settled,
  textOf,
  until,
} from '../support/element.js';

const verdictOf = async (game) => {
  await until(() => find(game, '.verdict[aria-busy=false]'));
  return textOf(find(game, '.verdict'));
};

function caddiesStrokes(cards) {
  const moves = [];
  for (let best; ([best] = advise(cards, 'standard', moves))[0];) moves.push(best.move);
  return scoreHole({ deal: cards, rule: 'standard', moves, seconds: 0 }).strokes;
}

describe('the caddie’s verdict on a result', () => {
  it('comes without moving the buttons', async () => {
    const game = await mount();
    playGreedily(game);
    await game.updateComplete;
    expect(find(game, '.verdict').ariaBusy).to.equal('true');
    const before = centreOf(buttonNamed(game, 'Review'));
    const [, you, caddie, lost] =
      /^You (.+), the caddie (\S+) (\S+) strokes given away, on average$/.exec(
        await verdictOf(game),
      );
    expect(centreOf(buttonNamed(game, 'Review'))).to.eql(before);
    const [{ replay, strokes }] = game.state.results;
    expect([you, caddie].map(Number)).to.eql([strokes, caddiesStrokes(deal(2))]);
    expect(Number(lost)).to.be.closeTo(analyseReplay(replay).lost, 0.051);
  });

  it('adds up the figures that a round’s holes showed, in strokes under any scoring', async () => {
    const round = 'mode="round" seed="club night" scoring="points"';
    const played = await mount(round);
    playGreedily(played);
    while (played.state.hole < 9) {
      await played.nextHole();
      playGreedily(played);
    }
    const { results } = played.state;
    played.remove();
    // Stored verdicts spare the test nine holes of thinking.
    const rows = results.map(({ replay }, index) => [fingerprint(replay), 1.24, index]);
    localStorage.setItem('golf-solitaire:verdicts', JSON.stringify(rows));
    const you = results.reduce((sum, { strokes }) => sum + strokes, 0);
    expect(await verdictOf(await mount(round))).to.equal(
      `Strokes: you ${you}, the caddie 36 10.8 strokes given away, on average`,
    );
  });

  it('is left out where the review is', async () => {
    const game = await mount('seed="2" disable="review"');
    playGreedily(game);
    await game.updateComplete;
    expect(textOf(part(game, 'result'))).not.to.include('caddie');
  });
});

describe('help', () => {
  const ALL_THREE = 'With help: 1 hint · caddie once · 1 undo';

  async function sharedBy(game) {
    let text;
    const keep = (event) => {
      event.preventDefault();
      text = event.detail.text;
    };
    game.addEventListener('golf-share', keep, { once: true });
    await press(game, 'Share');
    return text;
  }

  async function helped() {
    const game = await mount();
    for (let flip = 0; flip < 12; flip++) game.move('flip');
    await game.hint();
    await game.advise();
    game.undo();
    playGreedily(game);
    await game.updateComplete;
    return game;
  }

  it('shows on the result and in the shared text, which a clean retry does not wash', async () => {
    const game = await helped();
    expect(textOf(part(game, 'result'))).to.include(ALL_THREE);
    expect(await sharedBy(game)).to.include(ALL_THREE);
    await press(game, 'Try again');
    playGreedily(game);
    await settled(game);
    expect(textOf(part(game, 'result'))).not.to.include('With help');
    expect(await sharedBy(game)).to.include(ALL_THREE);
  });

  it('stays with the moves that Play from here keeps', async () => {
    const game = await helped();
    for (const name of ['Review', 'Step through', 'Play from here']) {
      await aTimeout(420);
      // The review's buttons move when its mistakes are known.
      await until(() => !find(game, '.sums[aria-busy=true]'));
      await press(game, name);
    }
    playGreedily(game);
    await game.updateComplete;
    expect(game.state.attempt).to.equal(2);
    expect(textOf(part(game, 'result'))).to.include(ALL_THREE);
  });
});
