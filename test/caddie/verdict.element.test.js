import { aTimeout, expect } from '@open-wc/testing';
import { advise, analyseReplay, deal, scoreHole } from '../../dist/golf-solitaire.js';
import { VerdictCache } from '../../src/play/storage/verdict-cache.ts';
import {
  buttonNamed,
  centreOf,
  find,
  findAll,
  heard,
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

function storeVerdicts(results, verdictAt) {
  const cache = new VerdictCache(() => localStorage);
  results.forEach(({ replay }, index) => cache.set(replay, verdictAt(index)));
  cache.save();
}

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
    const verdict = await verdictOf(game);
    expect(centreOf(buttonNamed(game, 'Review'))).to.eql(before);
    const [you, caddie] = [game.state.strokes, caddiesStrokes(deal(2))];
    expect(verdict).to.equal(`The caddie won by ${you - caddie} You ${you}, the caddie ${caddie}`);
  });

  it('says by how many whole strokes the player beat the caddie, or that they tied', async () => {
    const played = await mount();
    playGreedily(played);
    const { results, strokes } = played.state;
    played.remove();
    for (const [margin, outcome] of [
      [2, 'You beat the caddie by 2'],
      [0, 'You tied with the caddie'],
    ]) {
      const caddie = strokes + margin;
      storeVerdicts(results, () => ({ lost: 3.2, caddie, faults: [] }));
      const game = await mount();
      expect(await verdictOf(game)).to.equal(`${outcome} You ${strokes}, the caddie ${caddie}`);
      game.remove();
    }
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
    storeVerdicts(results, (index) => ({ lost: 1.24, caddie: index, faults: [] }));
    const you = results.reduce((sum, { strokes }) => sum + strokes, 0);
    const game = await mount(round);
    const [outcome, scores] = [
      `The caddie won by ${you - 36}`,
      `Strokes: you ${you}, the caddie 36`,
    ];
    expect(await verdictOf(game)).to.equal(`${outcome} ${scores}`);

    await press(game, 'Try again');
    playGreedily(game);
    await game.updateComplete;
    expect(await verdictOf(game)).to.equal(`${outcome} 9 hole round · ${scores}`);
  });

  it('is left out where the review is', async () => {
    const game = await mount('seed="2" disable="review"');
    playGreedily(game);
    await game.updateComplete;
    expect(textOf(part(game, 'result'))).not.to.include('caddie');
  });
});

describe('the handicap', () => {
  /** Greedy holes of deals 3 and on, with these strokes given away, and then deal 2 on the table. */
  async function afterHoles(losses) {
    const earlier = await mount();
    for (const seed of losses.keys()) {
      await earlier.newGame({ seed: seed + 3 });
      playGreedily(earlier);
    }
    await earlier.updateComplete;
    earlier.remove();
    storeVerdicts(heard(earlier, 'hole-complete'), (at) => ({
      lost: losses[at],
      caddie: 0,
      faults: [],
    }));
    return mount();
  }

  async function statisticsOf(game) {
    await press(game, 'Menu');
    await aTimeout(420);
    await press(game, 'Statistics');
    await until(() => find(game, '.handicap[aria-busy=false]'));
    return textOf(find(game, '.handicap'));
  }

  it('needs five holes without help, and says how many are left', async () => {
    const game = await afterHoles([1, 1, 1, 1]);
    game.move('flip');
    game.undo();
    playGreedily(game);
    expect(await game.handicap()).to.equal(null);
    expect(await statisticsOf(game)).to.include('Play 1 more new deal without');
  });

  it('is told on the result and in Statistics, which offers the costliest habit to try', async () => {
    const game = await afterHoles([0, 1, 0, 1, 0.5]);
    expect(await game.handicap()).to.equal(5);
    playGreedily(game);
    await game.updateComplete;
    const before = centreOf(buttonNamed(game, 'Review'));
    const handicap = await game.handicap();
    const { lost, moves } = analyseReplay(game.state.results[0].replay);
    expect(handicap).to.equal(Math.round((9 * (2.5 + lost)) / 6));
    await until(() => textOf(find(game, '.news')));
    expect(textOf(find(game, '.news'))).to.equal(`Handicap up from 5 to ${handicap}`);
    expect(centreOf(buttonNamed(game, 'Review'))).to.eql(before);

    expect(await statisticsOf(game)).to.include(`of the ${(2.5 + lost).toFixed(1)} strokes`);
    expect(find(game, '.trend').ariaLabel).to.equal(`From oldest to latest: 5; ${handicap}`);
    const [offer] = findAll(game, '.handicap button');
    const move = Number(/move (\d+)$/.exec(textOf(offer))[1]);
    expect(moves[move - 1].cost).to.be.at.least(0.2);
    offer.click();
    await until(() => buttonNamed(game, 'Show me'));
    expect(textOf(find(game, '.caption'))).to.include(`Move ${move}:`);

    game.setAttribute('disable', 'review');
    expect(await game.handicap()).to.equal(null);
  });

  it('is not earned by playing one deal five times', async () => {
    const game = await mount();
    for (let time = 0; time < 5; time++) {
      await game.newGame({ seed: 2 });
      playGreedily(game);
    }
    expect(await game.handicap()).to.equal(null);
    expect(await statisticsOf(game)).to.include('Play 4 more new deals without');
  });

  it('comes from the holes that Statistics counts under All games, whatever their rules', async () => {
    const game = await afterHoles([0, 0, 0, 0]);
    await game.newGame({ seed: 2, rule: 'wrap' });
    playGreedily(game);
    await game.handicap();
    expect(await statisticsOf(game)).to.include('from your last 5 new deals');
    expect(textOf(find(game, '.headline dd'))).to.equal('5');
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
      await press(game, name);
    }
    playGreedily(game);
    await game.updateComplete;
    expect(game.state.attempt).to.equal(2);
    expect(textOf(part(game, 'result'))).to.include(ALL_THREE);
  });
});
