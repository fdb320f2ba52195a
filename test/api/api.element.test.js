import { aTimeout, expect, fixture } from '@open-wc/testing';
import { deal } from '../../dist/golf-solitaire.js';
import {
  CLEARING_LINE,
  heard,
  listen,
  mount,
  part,
  playAll,
  playGreedily,
  typesHeard,
  until,
} from '../support/element.js';

const vectors = await (await fetch('/test/data/vectors.json')).json();

const { warn } = console;
let warnings;
beforeEach(() => {
  warnings = [];
  console.warn = (message) => warnings.push(message);
});
afterEach(() => (console.warn = warn));

describe('state', () => {
  it('is null on the title screen, where the methods do nothing', async () => {
    const game = await mount('');
    expect(game.state).to.equal(null);
    expect([game.move('flip'), game.undo(), game.redo(), await game.hint()]).to.eql([
      false,
      false,
      false,
      null,
    ]);
    await game.nextHole();
    expect(game.events).to.eql([]);
  });

  it('has exactly the documented fields, and is a snapshot', async () => {
    const game = await mount('rule="wrap" seed="#617"');
    game.state.columns[0].pop();
    expect(game.state).to.eql({
      mode: 'single',
      rule: 'wrap',
      scoring: 'golf',
      deals: 'any',
      difficulty: 'any',
      series: null,
      edition: null,
      seed: '617',
      deal: 617,
      hole: 1,
      holes: 1,
      columns: deal(617).columns,
      waste: '9H',
      stockLeft: 16,
      cardsLeft: 35,
      playable: [0],
      chain: 0,
      longestChain: 0,
      score: 35,
      strokes: 35,
      seconds: 0,
      attempt: 1,
      undos: 0,
      hints: 0,
      balance: 0,
      over: false,
      canUndo: false,
      canRedo: false,
      results: [],
      moves: [],
      rivals: [],
    });
  });
});

describe('attributes', () => {
  for (const [name, first, second] of [
    ['seed', '1', '2'],
    ['mode', 'round', 'daily'],
  ]) {
    it(`resume each game as it was left, when ${name} goes to and fro`, async () => {
      const game = await mount(`${name}="${first}"`);
      const change = async (value) => {
        game[name] = value;
        await game.updateComplete;
        return [game.state.deal, game.state.stockLeft];
      };
      const flip = async (times) => {
        playAll(game, Array(times).fill('flip'));
        // Leaving a game saves its clock, which must have moved.
        await aTimeout(20);
        return [game.state.deal, game.state.stockLeft];
      };
      const one = await flip(2);
      await change(second);
      const other = await flip(1);
      expect([await change(first), await change(second)]).to.eql([one, other]);
    });
  }

  it('start one game, however many change together, and are never written', async () => {
    const game = await mount();
    Object.assign(game, { mode: 'round', rule: 'wrap', seed: 'Club Night' });
    await game.updateComplete;
    expect(heard(game, 'hole-start').map((state) => state.deal)).to.eql([
      2,
      vectors.rounds[1].deals[0],
    ]);
    expect(game.getAttributeNames()).to.eql(['seed', 'style']);
  });

  it('leave the game alone when the value is the same, or is not about the game', async () => {
    const game = await mount();
    game.move('flip');
    Object.assign(game, {
      seed: 2,
      rule: 'Standard',
      sound: false,
      disable: 'hint',
      shareUrl: 'https://example.com/',
      lang: 'xx',
    });
    await game.updateComplete;
    expect(typesHeard(game)).to.eql(['hole-start', 'score-change']);
  });

  it('return to their defaults when removed', async () => {
    const game = await mount('seed="2" rule="wrap"');
    game.removeAttribute('rule');
    await game.updateComplete;
    expect(game.state.rule).to.equal('standard');
    game.seed = '';
    await game.updateComplete;
    expect(game.state).to.equal(null);
  });

  it('fall back with one error and one warning that name the value and the choices', async () => {
    const game = await mount('seed="2" rule="<b>easy</b>"');
    game.sound = 'off';
    await until(() => heard(game, 'golf-error').length);
    await aTimeout(20);
    const message = 'Invalid rule "<b>easy</b>": expected king-stop, standard, ace-on-king, wrap.';
    expect(heard(game, 'golf-error')).to.eql([{ code: 'attribute', message }]);
    expect(warnings).to.eql([`<golf-solitaire>: ${message}`]);
    expect(game.state.rule).to.equal('standard');
  });

  it('deal winnable and daily games', async () => {
    const winnable = await mount('seed="11" rule="wrap" deals="winnable"');
    expect(winnable.state).to.include({ seed: '11', deal: 387165898 });
    const daily = await mount('mode="daily" rule="wrap" seed="2027/3/14"');
    expect(daily.state).to.include({ seed: '2027-03-14', deal: 857941194, rule: 'standard' });
  });

  it('draw a deal number as the seed when there is none', async () => {
    const [one, other] = [await mount('mode="single"'), await mount('mode="single"')];
    expect(one.state.seed).to.equal(`${one.state.deal}`);
    expect(one.state.deal).not.to.equal(other.state.deal);
  });
});

describe('methods', () => {
  it('refuse what is not legal, with no change and no event', async () => {
    const game = await mount();
    for (const move of [0, 7, -1, 1.5, '2', 'Flip', null, undefined, {}])
      expect(game.move(move)).to.equal(false);
    expect([game.undo(), game.redo()]).to.eql([false, false]);
    expect(typesHeard(game)).to.eql(['hole-start']);
  });

  it('take the rest of a new game from the attributes', async () => {
    const game = await mount('seed="2" rule="wrap"');
    await game.newGame({ seed: 617, scoring: 'Points' });
    expect(game.state).to.include({ deal: 617, rule: 'wrap', scoring: 'points' });
    game.move('flip');
    await game.newGame();
    expect(game.state).to.include({ deal: 2, scoring: 'golf', stockLeft: 16 });
  });

  it('let the last new game win, and resolve those that it overtakes', async () => {
    const game = await mount();
    const slow = game.newGame({ seed: 1, deals: 'winnable', rule: 'king-stop' });
    await Promise.resolve();
    game.rule = 'wrap';
    await Promise.all([slow, game.newGame({ seed: 5 }), game.newGame({ seed: 6 })]);
    await game.updateComplete;
    expect(heard(game, 'hole-start').map(({ deal, rule }) => [deal, rule])).to.eql([
      [2, 'standard'],
      [6, 'wrap'],
    ]);
  });

  it('deal before the element is in the page, and keep that game', async () => {
    const game = listen(document.createElement('golf-solitaire'));
    game.seed = 2;
    await game.newGame({ seed: 5 });
    (await fixture('<div></div>')).append(game);
    await game.updateComplete;
    expect(heard(game, 'hole-start').map((state) => state.deal)).to.eql([5]);
  });
});

describe('events', () => {
  it('bubble, are composed and carry plain JSON', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE);
    for (const { bubbles, composed, detail } of game.events) {
      expect([bubbles, composed, JSON.parse(JSON.stringify(detail))]).to.eql([true, true, detail]);
    }
    expect(heard(game, 'hole-complete')[0]).to.have.all.keys(
      ...'mode rule scoring deals seed deal hole score balance strokes par toPar result cleared'.split(
        ' ',
      ),
      ...'cardsLeft stockLeft longestChain seconds undos hints attempt replay'.split(' '),
      ...'series edition difficulty rivals'.split(' '),
    );
  });

  it('report the last card, taken with an empty stock, as a clear', async () => {
    const game = await mount('seed="2" rule="king-stop"');
    playAll(game, vectors.holes[2].moves);
    expect(heard(game, 'hole-complete')[0]).to.include({ cleared: true, strokes: 0, stockLeft: 0 });
    await game.updateComplete;
    expect(part(game, 'result').textContent).to.include('Hole in one');
  });

  it('keep their order when a listener makes a move', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE.slice(0, -1));
    game.events.length = 0;
    game.addEventListener('score-change', () => game.undo(), { once: true });
    game.move(CLEARING_LINE.at(-1));
    expect(game.events.map(({ type, detail }) => `${type} ${detail.attempt}`)).to.eql([
      'score-change 1',
      'hole-complete 1',
      'hole-start 2',
      'score-change 2',
    ]);
  });

  it('end a round once, with the totals of its first attempts', async () => {
    const game = await mount('mode="round" seed="1"');
    for (let hole = 1; hole <= 9; hole++) {
      await game.nextHole();
      expect(game.state).to.include({ hole, deal: vectors.rounds[0].deals[hole - 1] });
      playGreedily(game);
      game.undo();
      game.redo();
    }
    await game.nextHole();
    const results = heard(game, 'hole-complete').filter(({ attempt }) => attempt === 1);
    const strokes = results.reduce((sum, result) => sum + result.strokes, 0);
    expect(heard(game, 'round-complete')).to.eql([
      {
        rule: 'standard',
        scoring: 'golf',
        deals: 'any',
        seed: '1',
        results,
        strokes,
        par: 45,
        toPar: strokes - 45,
        score: strokes,
      },
    ]);
    expect(game.state.hole).to.equal(9);
  });
});
