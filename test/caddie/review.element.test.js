import { aTimeout, expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { analyseReplay, deal, solve } from '../../dist/golf-solitaire.js';
import {
  buttonNamed,
  CLEARING_LINE,
  centreOf,
  click,
  column,
  drawn,
  find,
  findAll,
  heard,
  keys,
  mount,
  part,
  playAll,
  playGreedily,
  press,
  textOf,
  until,
} from '../support/element.js';

/** Longer than a double tap, whose second half the game ignores on a new screen. */
const PAUSE_MS = 420;

const caption = (game) => textOf(find(game, '.caption'));
const title = (game) => textOf(find(game, 'h2'));
const placeOf = (game, move) => (move === 'flip' ? part(game, 'stock') : column(game, move));
const judged = (game) => until(() => find(game, '.sums[aria-busy=false]'));

function setVisibility(value) {
  Object.defineProperty(document, 'visibilityState', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

async function choose(game, name) {
  await aTimeout(PAUSE_MS);
  await press(game, name);
}

async function opened(attributes, play = playGreedily) {
  const game = await mount(attributes);
  play(game);
  await press(game, 'Review');
  return game;
}

describe('the review', () => {
  let analysis;
  /** Of the one hole that these tests play. */
  const analysisOf = (game) => (analysis ??= analyseReplay(game.state.results[0].replay));
  const costing = (game, least) =>
    analysisOf(game).moves.flatMap((move, index) => (move.cost >= least ? { ...move, index } : []));

  it('opens on figures that add up, and a graph that leads to each marked move', async () => {
    const game = await opened();
    await judged(game);
    const { strokes, expected, lost, best, moves } = analysisOf(game);
    expect(title(game)).to.equal(`You scored ${strokes} strokes`);
    const [table, choices, luck, score] = findAll(game, '.sums dd').map((dd) => Number(textOf(dd)));
    expect(table).to.be.closeTo(expected, 0.051);
    expect(choices).to.be.closeTo(lost, 0.051);
    expect(table + choices + luck).to.be.closeTo(strokes, 1e-9);
    expect(score).to.equal(strokes);
    expect(textOf(find(game, '.sums .note'))).to.include(`the best possible was ${best}.`);
    expect(find(game, 'progress')).to.equal(null);

    expect(caption(game)).to.match(
      RegExp(`^The habit that cost most .* cost [\\d.]+ of the ${choices.toFixed(1)} strokes`),
    );
    const marked = costing(game, 0.2);
    expect(findAll(game, '.graph circle')).to.have.length(marked.length);
    for (const { index } of marked)
      expect(textOf(find(game, '.chart ul'))).to.include(`Move ${index + 1}:`);

    const { index, move, better } = marked.at(-1);
    find(game, '.graph').scrollIntoView({ block: 'nearest' });
    await aTimeout(PAUSE_MS);
    await sendMouse({ type: 'click', position: centreOf(findAll(game, '.graph circle').at(-1)) });
    expect(caption(game)).to.match(new RegExp(`Move ${index + 1}: .* It cost .*Caddie: `));
    expect(find(game, '.played')).to.equal(placeOf(game, move));
    expect(find(game, '.suggested')).to.equal(placeOf(game, better));

    const slider = find(game, '[role=slider]');
    await keys('Home', 'ArrowRight');
    expect(slider.ariaValueText).to.match(/^Move 2: .* Strokes expected: /);
    await keys('PageUp');
    expect(Number(slider.ariaValueNow)).to.equal(marked.find((m) => m.index > 1).index + 1);
    await keys('End');
    expect(Number(slider.ariaValueNow)).to.equal(moves.length + 1);
    expect(game.state).to.deep.include(drawn(game));
  });

  it('has the player find a better move for each mistake, and then says why', async () => {
    const game = await opened();
    await judged(game);
    const moveNamed = () => Number(/move (\d+):/i.exec(caption(game))[1]) - 1;
    const practised = [moveNamed()];
    const { move, better } = analysisOf(game).moves[practised[0]];
    expect(findAll(game, '.caption .way')).to.have.length(2);
    await choose(game, 'Try your mistakes');
    expect(moveNamed()).to.equal(practised[0]);
    const total = Number(/^Exercise 1 of (\d+)$/.exec(title(game))[1]);
    expect(find(game, '.suggested, .ask-why')).to.equal(null);
    await aTimeout(PAUSE_MS);
    await click(find(game, '.column:not(:has(.fits))'));
    expect(caption(game)).to.match(/fits on the|does not go on/);
    await click(placeOf(game, move));
    expect(caption(game)).to.match(/That gives up .* Try another move\.$/);
    await keys(better === 'flip' ? ' ' : `${better + 1}`);
    expect(caption(game)).to.match(/That’s it! Caddie: (Take the|Flip)/);
    await keys('w');
    expect(findAll(game, '.way-name b').map(textOf)).to.eql(['The caddie’s way', 'Your way']);
    await keys('Escape');
    expect(find(game, '.suggested')).to.equal(placeOf(game, better));
    for (let n = 2; n <= total; n++) {
      await choose(game, 'Next mistake');
      expect(title(game)).to.equal(`Exercise ${n} of ${total}`);
      practised.push(moveNamed());
      await choose(game, 'Show me');
      expect(find(game, '.suggested')).to.equal(
        placeOf(game, analysisOf(game).moves[moveNamed()].better),
      );
    }
    expect(practised).to.include.members(costing(game, 0.5).map(({ index }) => index));
    await choose(game, 'Back to the summary');
    expect(title(game)).to.match(/^You scored/);
    expect(game.state).to.include({ attempt: 1, over: true });
  });

  it('keeps its controls in place when the judging ends, and takes a press that spans it', async () => {
    const game = await mount();
    playGreedily(game);
    await game.updateComplete;
    // The caddie rests while the page is hidden.
    setVisibility('hidden');
    buttonNamed(game, 'Review').click();
    await game.updateComplete;
    const places = () => ['Step through', 'Best line'].map((b) => centreOf(buttonNamed(game, b)));
    const before = places();
    const { visibility } = getComputedStyle(find(game, '.graph'));
    await sendMouse({ type: 'move', position: before[0] });
    await sendMouse({ type: 'down' });
    setVisibility('visible');
    await judged(game);
    const after = places();
    await sendMouse({ type: 'up' });
    expect([after, visibility]).to.eql([before, 'hidden']);
    await game.updateComplete;
    expect(caption(game)).to.include('Move 1:');
  });

  it('shows progress and can be stepped while it fills, and stops when it is left', async () => {
    const game = await mount();
    playGreedily(game);
    await game.updateComplete;
    buttonNamed(game, 'Review').click();
    await game.updateComplete;
    expect(find(game, '.sums').ariaBusy).to.equal('true');
    expect(find(game, 'progress').value).to.equal(0);
    buttonNamed(game, 'Step through').click();
    await game.updateComplete;
    expect(caption(game)).to.match(/^Move 1: .* thinking/);
    await until(() => find(game, '.caption .grade'));
    buttonNamed(game, 'Close').click();
    await game.newGame({ seed: 1 });
    await game.updateComplete;
    let draws = 0;
    game.addController({ hostUpdated: () => draws++ });
    await aTimeout(500);
    expect(draws).to.equal(0);
  });

  it('takes quick taps on Next, and plays on from that move as a new attempt', async () => {
    const game = await opened();
    const [first] = heard(game, 'hole-complete');
    await choose(game, 'Step through');
    await aTimeout(PAUSE_MS);
    for (let tap = 0; tap < 4; tap++) await click(buttonNamed(game, 'Next move'));
    await keys('ArrowLeft');
    expect(caption(game)).to.include('Move 4:');
    const shown = drawn(game);
    await press(game, 'Play from here');
    expect(game.state).to.deep.include({ ...shown, attempt: 2, over: false, results: [first] });
  });

  it('plays the best line, which ends with its score and a way on', async () => {
    const game = await opened();
    const { strokes, moves } = solve(deal(2), 'standard');
    await choose(game, 'Best line');
    await until(() => /Best line: move [2-9]/.test(caption(game)));
    await click(buttonNamed(game, 'Pause'));
    expect(caption(game)).to.include('knows the stock’s order');
    await keys(...moves.map(() => 'ArrowRight'));
    expect(drawn(game).columns.flat()).to.eql([]);
    expect(caption(game)).to.include(`The best line scores ${strokes} strokes.`);
    await choose(game, 'Try it yourself');
    expect(game.state).to.include({ attempt: 2, cardsLeft: 35 });
  });

  it('says why a hole that was played by Hint may have mistakes', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE.slice(0, -1));
    await game.hint();
    playGreedily(game);
    await press(game, 'Review');
    await judged(game);
    expect(caption(game)).to.include('Hint peeks at the stock');
  });

  it('offers no way to play on where the page forbids another attempt', async () => {
    const game = await opened('seed="2" disable="retry"');
    await choose(game, 'Step through');
    expect(title(game)).to.equal('Your moves');
    expect(buttonNamed(game, 'Play from here')).to.equal(undefined);
  });

  it('opens for a hole in the history, which cannot be played on from', async () => {
    const game = await mount();
    playAll(game, CLEARING_LINE);
    await game.newGame({ seed: 1 });
    playGreedily(game);
    await press(game, 'Menu');
    await choose(game, 'Statistics');
    findAll(game, 'tr button')
      .find(({ ariaLabel }) => ariaLabel.includes('Deal 2'))
      .click();
    await game.updateComplete;
    expect(title(game)).to.equal('You scored -5 strokes');
    await choose(game, 'Step through');
    expect(title(game)).to.equal('Your moves');
    expect(buttonNamed(game, 'Play from here')).to.equal(undefined);
  });
});
