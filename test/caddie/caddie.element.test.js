import { expect } from '@open-wc/testing';
import { advise, deal } from '../../dist/golf-solitaire.js';
import {
  CLEARING_LINE,
  click,
  column,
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
  it('points at the best move, and shows and says what each other gives up', async () => {
    const game = await midHole('seed="2" scoring="points"');
    const [best, ...others] = advise(deal(2), 'standard', PLAYED);
    await click(part(game, 'caddie'));
    await until(() => find(game, '.step'));
    expect(find(game, '.suggested')).to.equal(placeOf(game, best.move));
    expect(others.length).to.be.above(1);
    expect(findAll(game, '[data-badge]')).to.have.length(others.length);
    for (const { move, strokes } of others) {
      const { dataset, ariaLabel } = placeOf(game, move);
      const shown = Number(dataset.badge) || 0;
      expect(shown).to.be.closeTo(strokes - best.strokes, shown ? 0.1 : 0.25);
      expect(ariaLabel).to.include(shown ? `gives up ${shown} stroke` : 'That ');
    }
    expect(textOf(find(game, '.remark small'))).to.include('strokes');
    const spoken = textOf(find(game, '[role=status]'));
    expect(spoken).to.match(/^The caddie’s move: take .* in column \d\./);
    expect(spoken).to.include(textOf(find(game, '.remark')).split(' Figures')[0]);
    expect(spoken).to.match(/Or flip\. That gives up [\d.]+ strokes?, on average\./);
  });

  it('numbers its chain on the cards, which stays while it is followed and counts once', async () => {
    const game = await midHole();
    const numbered = () =>
      findAll(game, '.step:not(.other)')
        .sort((a, b) => a.dataset.step - b.dataset.step)
        .map((step) => step.closest('.card').dataset.card);
    await game.advise();
    await game.updateComplete;
    const chain = numbered();
    expect(chain.length).to.be.above(1);
    expect(textOf(find(game, '.remark'))).to.include(`Take ${chain.length} cards, then flip.`);
    await click(find(game, '.suggested'));
    expect([game.state.waste, ...numbered()]).to.eql(chain);
    playGreedily(game);
    expect(heard(game, 'hole-complete')[0].hints).to.equal(1);
  });

  it('answers the C key and advise(), counts each in hints, and is closed by Escape', async () => {
    const game = await midHole();
    expect(await game.advise()).to.eql(advise(deal(2), 'standard', PLAYED));
    await game.advise();
    await click(part(game, 'stock'));
    expect(find(game, '[data-badge], .suggested')).to.equal(null);
    await keys('c');
    await until(() => find(game, '.suggested'));
    await keys('Escape');
    expect(find(game, '[data-badge], .suggested')).to.equal(null);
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
    const game = await mount('seed="2" disable="tips"');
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
    reason.data =
      'Take 2 cards, then flip. Keep the Queen of diamonds to reach the Kings (3 left).';
    for (const text of [reason, unit]) text.data += ` ${text.data.slice(0, text.length / 3)}`;
    const { top, bottom } = remark.getBoundingClientRect();
    expect(top).to.be.at.least(find(game, '.plate').getBoundingClientRect().bottom);
    expect(bottom).to.be.at.most(find(game, '.column .card').getBoundingClientRect().top);
  });
});

describe('the card counter', () => {
  async function switchOn(game) {
    await press(game, 'Menu');
    await press(game, 'Settings');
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
