import { expect } from '@open-wc/testing';
import { advise, deal } from '../../dist/golf-solitaire.js';
import {
  CLEARING_LINE,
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
  settled,
  textOf,
  until,
} from '../support/element.js';

/** Two cards fit here, and few enough are left for the caddie to be quick. */
const PLAYED = CLEARING_LINE.slice(0, 29);

const placeOf = (game, move) => (move === 'flip' ? part(game, 'stock') : column(game, move));

async function midHole(attributes) {
  const game = await mount(attributes);
  playAll(game, PLAYED);
  await game.updateComplete;
  return game;
}

describe('the caddie', () => {
  it('marks the best move and says one sentence, with no figure', async () => {
    const game = await midHole('seed="2" scoring="points"');
    const [best] = advise(deal(2), 'standard', PLAYED);
    await click(part(game, 'caddie'));
    await until(() => find(game, '.ask-why'));
    expect(findAll(game, '.suggested')).to.eql([placeOf(game, best.move)]);
    const sentence = textOf(find(game, '.remark p'));
    expect(sentence).to.match(/^Take the 2 of diamonds[^.]*\.$/);
    const spoken = textOf(find(game, '[role=status]'));
    expect(spoken).to.equal(`The caddie’s move: take 2 of diamonds in column 1. ${sentence}`);
  });

  it('says how it differs from Hint, until each has been used once', async () => {
    const game = await midHole();
    const notes = [];
    for (const ask of ['advise', 'advise', 'hint', 'hint']) {
      await game[ask]();
      await game.updateComplete;
      notes.push(findAll(game, '.remark small').map(textOf).join());
      await click(find(game, '.suggested'));
    }
    const note = 'Hint peeks at the stock. The caddie never does.';
    expect(notes).to.eql([note, '', note, '']);
  });

  it('stays while it is followed, and counts once, however often it is asked why', async () => {
    const game = await midHole();
    await game.advise();
    await press(game, 'Why?');
    const { length } = findAll(game, '.way[data-way="0"] .chip');
    expect(length).to.be.above(1);
    await keys('Escape', 'w', 'w');
    for (let taken = 0; taken < length; taken++) {
      const { cardsLeft } = game.state;
      await keys(`${Number(find(game, '.suggested').dataset.move) + 1}`);
      expect(game.state.cardsLeft).to.equal(cardsLeft - 1);
    }
    playGreedily(game);
    expect(heard(game, 'hole-complete')[0].hints).to.equal(1);
  });

  it('answers the C key and advise(), counts each in hints, and is closed by Escape', async () => {
    const game = await midHole();
    expect(await game.advise()).to.eql(advise(deal(2), 'standard', PLAYED));
    await game.advise();
    await click(part(game, 'stock'));
    expect(find(game, '.suggested')).to.equal(null);
    await keys('c');
    await until(() => find(game, '.suggested'));
    await keys('Escape');
    expect(find(game, '.suggested')).to.equal(null);
    playGreedily(game);
    expect(heard(game, 'hole-complete')[0].hints).to.equal(2);
    expect(await game.advise()).to.equal(null);
  });

  it('is dropped, and not counted, when a move overtakes it', async () => {
    const game = await mount();
    const overtaken = game.advise();
    game.move('flip');
    expect(await overtaken).to.equal(null);
    await game.updateComplete;
    expect(find(game, '.suggested')).to.equal(null);
    playGreedily(game);
    expect(heard(game, 'hole-complete')[0].hints).to.equal(0);
  });

  it('says that it is thinking when it takes a moment', async () => {
    // No other test has left advice on this deal in the caddie's memory.
    const game = await mount('seed="6021" disable="tips"');
    const { setTimeout: realTimeout } = window;
    const timers = [];
    window.setTimeout = (ring) => timers.push(ring);
    const asked = game.advise();
    window.setTimeout = realTimeout;
    for (const ring of timers) ring();
    await game.updateComplete;
    for (const place of ['.remark', '[role=status]'])
      expect(textOf(find(game, place))).to.equal('The caddie is thinking…');
    await asked;
    await game.updateComplete;
    expect(textOf(find(game, '.remark'))).not.to.include('thinking');
  });

  it('keeps a long remark clear of the score and the cards on a small phone', async () => {
    const game = await midHole();
    game.style.cssText = 'width: 304px; height: 486px';
    await game.advise();
    await game.updateComplete;
    await settled(game);
    const remark = find(game, '.remark');
    const reason = [...remark.querySelector('p').childNodes].find(
      (node) => node instanceof Text && node.data.trim(),
    );
    const unit = remark.querySelector('small').lastChild;
    reason.data = 'Take the Queen of diamonds, and save the King of diamonds.';
    for (const text of [reason, unit]) text.data += ` ${text.data.slice(0, text.length / 3)}`;
    const { top, bottom } = remark.getBoundingClientRect();
    expect(top).to.be.at.least(find(game, '.plate').getBoundingClientRect().bottom);
    expect(bottom).to.be.at.most(find(game, '.column .card').getBoundingClientRect().top);
  });
});

describe('Why?', () => {
  const wayShown = (game) => textOf(find(game, '.way-label'));
  const chipsOf = (game, way) => findAll(game, `.way[data-way="${way}"] .chip`).length;
  const takenOnCopy = (game) => game.state.cardsLeft - drawn(game).columns.flat().length;

  async function asked(attributes) {
    const game = await midHole(attributes);
    await game.advise();
    await press(game, 'Why?');
    return game;
  }

  it('plays the caddie’s way and then the other on a copy, rests, and changes nothing', async () => {
    const game = await midHole();
    await game.advise();
    const [before, seen] = [game.state, []];
    game.addController({
      hostUpdated: () => find(game, '.why') && seen.push(`${wayShown(game)} ${takenOnCopy(game)}`),
    });
    await press(game, 'Why?');
    await until(() => find(game, '.way[data-way="1"][aria-pressed=true] .reached'));
    const steps = (name, way) =>
      [...Array(chipsOf(game, way) + 1).keys()].map((n) => `${name} ${n}`);
    expect([...new Set(seen)]).to.eql([
      ...steps('The caddie’s way', 0),
      ...steps('The other way', 1),
    ]);
    expect(textOf(find(game, '[role=status]'))).to.match(
      /^The caddie’s way: Take the 2 of diamonds\. .+ The other way: Take the .+ worse on average\.$/,
    );
    await press(game, 'Close');
    expect(game.state).to.deep.include({ ...drawn(game), cardsLeft: before.cardsLeft });
    expect(find(game, '.suggested')).to.equal(column(game, 0));
    expect(heard(game, 'screen-change')).to.eql([{ screen: 'table' }]);
  });

  it('switches endings by a row, the table or a key, steps, and plays any other move', async () => {
    const game = await asked();
    const shown = () => [wayShown(game), takenOnCopy(game)];
    const endings = [
      ['The caddie’s way', chipsOf(game, 0)],
      ['The other way', chipsOf(game, 1)],
    ];
    const { cardsLeft } = game.state;
    await click(find(game, '.way[data-way="1"]'));
    expect(shown()).to.eql(endings[1]);
    await click(column(game, 3));
    expect(shown()).to.eql(endings[0]);
    await keys('ArrowDown');
    expect(shown()).to.eql(endings[1]);
    await keys('ArrowUp', 'ArrowLeft', '1');
    expect(shown()).to.eql([endings[0][0], endings[0][1] - 1]);
    expect(textOf(find(game, '[role=status]'))).to.match(/^Take the \w+ of \w+\.$/);
    expect(game.state.cardsLeft).to.equal(cardsLeft);

    const [best, ...others] = advise(deal(2), 'standard', PLAYED);
    const costs = findAll(game, '.other-moves bdi').map((cost) => Number(textOf(cost)));
    expect(costs).to.have.length(others.length);
    costs.forEach((cost, at) => expect(cost).to.be.closeTo(others[at].strokes - best.strokes, 0.1));
    await click(findAll(game, '.other-moves button').at(-1));
    expect(textOf(find(game, 'h2'))).to.match(/^Flipping now passes up/);
  });

  it('gives way to a script’s move or undo, and goes if the caddie is disabled', async () => {
    const game = await midHole();
    const changes = [() => game.move('flip'), () => game.undo(), () => (game.disable = 'caddie')];
    for (const change of changes) {
      await game.advise();
      await game.updateComplete;
      find(game, '.ask-why').click();
      await until(() => find(game, '.why'));
      change();
      await game.updateComplete;
      expect(find(game, '.why, .suggested')).to.equal(null);
      expect(game.state).to.deep.include(drawn(game));
    }
  });
});

describe('the card counter', () => {
  async function switchOn(game) {
    await press(game, 'Menu');
    await press(game, 'Settings');
    await settled(game);
    const row = findAll(game, 'label').find((label) => textOf(label) === 'Card counter');
    row.scrollIntoView({ block: 'nearest' });
    await click(row);
    await keys('Escape', 'Escape');
    await game.updateComplete;
  }

  const counts = (game) => findAll(game, '.counter b').map(({ dataset }) => Number(dataset.count));
  const held = (flips) =>
    [...'A23456789TJQK'].map(
      (rank) => deal(2).stock.filter((card, index) => index > flips && card[0] === rank).length,
    );

  it('is off until it is chosen, and then follows the stock', async () => {
    const game = await mount();
    expect(find(game, '.counter')).to.equal(null);
    await switchOn(game);
    expect(counts(game)).to.eql(held(0));
    await keys('ArrowDown', 'ArrowDown');
    expect(counts(game)).to.eql(held(2));
    const said = find(game, '.counter').ariaLabel.match(/\d(?= cards?)/g);
    expect(said.map(Number)).to.eql(held(2).filter((count) => count));
  });

  for (const word of ['caddie', 'hint']) {
    it(`goes with the caddie under disable="${word}", which leaves the review`, async () => {
      const game = await mount();
      await switchOn(game);
      game.setAttribute('disable', word);
      await game.updateComplete;
      expect(find(game, '.counter, [part=caddie]')).to.equal(null);
      expect(!!part(game, 'hint')).to.equal(word === 'caddie');
      expect(await game.advise()).to.equal(null);
      playGreedily(game);
      await press(game, 'Review');
      expect(textOf(find(game, 'h2'))).to.match(/^You scored/);
    });
  }
});
