import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  centreOf,
  CLEARING_LINE,
  click,
  find,
  findAll,
  freeCard,
  heard,
  mount,
  part,
  playAll,
  playGreedily,
  press,
  settled,
  textOf,
  unfold,
  until,
} from '../support/element.js';

const label = (game, text) => findAll(game, 'label').find((node) => textOf(node).startsWith(text));

async function choose(game, text) {
  await settled(game);
  label(game, text).scrollIntoView({ block: 'nearest' });
  await click(label(game, text));
  await game.updateComplete;
}

async function open(game, name) {
  buttonNamed(game, name).scrollIntoView({ block: 'nearest' });
  await press(game, name);
}

async function start(game, name) {
  const dealt = heard(game, 'hole-start').length;
  await open(game, name);
  await until(() => heard(game, 'hole-start').length > dealt, 'no deal');
  await game.updateComplete;
}

describe('the title screen', () => {
  it('starts each mode with the rule and the settings chosen', async () => {
    const game = await mount('');
    await open(game, 'Rule and deal');
    await choose(game, 'A·K wrap');
    await open(game, 'Settings');
    await choose(game, 'Points');
    await choose(game, 'Winnable');
    await open(game, 'Close');
    const chosen = { rule: 'wrap', scoring: 'points', deals: 'winnable' };
    await start(game, '9 hole round');
    expect(game.state).to.include({ ...chosen, mode: 'round', holes: 9 });
    await open(game, 'Menu');
    await start(game, 'Single deal');
    expect(game.state).to.include({ ...chosen, mode: 'single' });
    await open(game, 'Menu');
    await start(game, 'Daily deal');
    expect(game.state).to.include({ ...chosen, mode: 'daily', rule: 'standard' });
  });

  it('preselects the last choice only where the attributes are silent', async () => {
    const unfolded = async (attributes) => {
      const game = await mount(attributes);
      await open(game, 'Rule and deal');
      return game;
    };
    await choose(await unfolded(''), 'King stop');
    expect(find(await unfolded(''), ':checked').value).to.equal('king-stop');
    expect(find(await unfolded('rule="wrap"'), ':checked').value).to.equal('wrap');
    expect((await mount('mode="single"')).state.rule).to.equal('standard');
  });

  it('offers to continue a saved game', async () => {
    const first = await mount('');
    expect(buttonNamed(first, 'Continue')).to.equal(undefined);
    await first.newGame({ seed: 2 });
    first.move(2);
    first.parentNode.remove();
    const game = await mount('');
    await start(game, 'Continue');
    expect(game.state).to.include({ deal: 2, cardsLeft: 34, canUndo: true });
  });
});

describe('settings', () => {
  it('change the deck, the hand and the glow', async () => {
    const game = await mount();
    const look = () => ({
      colours: new Set(findAll(game, '[part=card]').map((card) => getComputedStyle(card).color))
        .size,
      undoOnLeft: centreOf(part(game, 'undo'))[0] < centreOf(part(game, 'waste'))[0],
      glows:
        getComputedStyle(freeCard(game, 2)).boxShadow !==
        getComputedStyle(freeCard(game, 0)).boxShadow,
    });
    expect(look()).to.eql({ colours: 2, undoOnLeft: true, glows: true });
    await open(game, 'Menu');
    await open(game, 'Settings');
    for (const setting of ['Four-colour', 'Left-handed', 'Glow']) await choose(game, setting);
    await open(game, 'Close');
    await open(game, 'Continue');
    expect(look()).to.eql({ colours: 4, undoOnLeft: false, glows: false });
  });

  it('apply to the next deal from the result', async () => {
    const game = await mount();
    await open(game, 'Menu');
    await open(game, 'Settings');
    await choose(game, 'Casino');
    playGreedily(game);
    expect(game.state.scoring).to.equal('golf');
    await game.updateComplete;
    await start(game, 'New deal');
    expect(game.state.scoring).to.equal('casino');
  });

  it('show the casino balance only once Casino has been played', async () => {
    const game = await mount();
    playGreedily(game);
    await open(game, 'Menu');
    await open(game, 'Settings');
    expect(textOf(find(game, '.sheet'))).not.to.match(/balance/i);
    await game.newGame({ scoring: 'casino' });
    await open(game, 'Menu');
    await open(game, 'Settings');
    expect(textOf(find(game, '.sheet'))).to.include('Balance -52');
  });

  it('let the player choose a theme, unless the page has fixed one', async () => {
    const game = await mount('style="--golf-text: #111"');
    const look = () => getComputedStyle(find(game, '.sheet'));
    await open(game, 'Settings');
    const light = look().backgroundColor;
    await choose(game, 'Dark');
    expect(look().backgroundColor).to.equal('rgb(26, 36, 32)');
    expect(look().color).not.to.equal('rgb(17, 17, 17)');
    game.theme = 'auto';
    await game.updateComplete;
    expect(look().backgroundColor).to.equal('rgb(26, 36, 32)');
    game.theme = 'light';
    await game.updateComplete;
    expect([look().backgroundColor, look().color]).to.eql([light, 'rgb(17, 17, 17)']);
    expect(textOf(find(game, '.sheet'))).not.to.include('Theme');
  });

  it('reset the casino balance, after asking', async () => {
    const game = await mount('seed="2" scoring="casino"');
    playAll(game, CLEARING_LINE);
    await open(game, 'Menu');
    await open(game, 'Settings');
    expect(game.state.balance).to.equal(52);
    await open(game, 'Reset balance');
    await open(game, 'Cancel');
    expect(game.state.balance).to.equal(52);
    await open(game, 'Reset balance');
    await open(game, 'Reset');
    expect(game.state.balance).to.equal(0);
    expect(textOf(find(game, '.sheet')))
      .to.include('Balance 0')
      .and.not.include('Reset');
  });
});

describe('the result', () => {
  it('of a daily shows the streak, the countdown and the way on, with the rest behind More', async () => {
    const game = await mount('mode="daily" seed="2026-12-25"');
    playGreedily(game);
    await game.updateComplete;
    const names = () =>
      findAll(game, '.result button').map((node) => node.ariaLabel ?? textOf(node));
    expect(names()).to.eql(['See the table', 'Review', 'Share', 'New deal', 'Picture', 'More']);
    expect(findAll(game, '.result .primary').map(textOf)).to.eql(['Share']);
    expect(findAll(game, '.figures dt').map(textOf)).to.eql([
      'Streak',
      'Best streak',
      'Longest chain',
    ]);
    expect(textOf(find(game, '.come-back'))).to.match(/^Next daily in \d+ h \d+ min$/);
    expect(find(game, '.result input')).to.equal(null);
    await press(game, 'More');
    expect(names()).to.include.members(['Undo', 'Try again', 'Statistics']);
    expect(textOf(find(game, '.figures'))).to.include('Time');
  });

  it('breaks points down', async () => {
    const game = await mount('seed="2" scoring="points"');
    playAll(game, CLEARING_LINE);
    await unfold(game);
    const parts = findAll(game, '.ledger dd').map((value) =>
      Number(textOf(value).replace(',', '')),
    );
    expect(parts).to.eql([820, 0, 10 * (820 - game.state.seconds), 2500]);
    expect(parts.reduce((sum, points) => sum + points)).to.equal(game.state.score);
  });

  it('shows no golf names or par in the casino', async () => {
    const game = await mount('seed="2" scoring="casino"');
    expect(textOf(find(game, '.bar'))).to.match(/Balance -52 · Standard ?35 ?Cards left/);
    playAll(game, CLEARING_LINE);
    await unfold(game);
    expect(textOf(game.shadowRoot))
      .to.include('You win!')
      .and.not.match(/Hole in one|Par\b/);
  });

  it('tells a daily player with cards left that a clear existed', async () => {
    const game = await mount('mode="daily" seed="2026-12-25"');
    playGreedily(game);
    await unfold(game);
    expect(textOf(part(game, 'result'))).to.match(/Review.*could be cleared/);
  });

  it('draws the scorecard with circles, squares and the running total', async () => {
    const game = await mount('mode="round" rule="wrap" seed="club night"');
    for (let hole = 1; hole <= 4; hole++) {
      await game.nextHole();
      playGreedily(game);
    }
    await game.updateComplete;
    expect(game.state.results.map(({ strokes }) => strokes)).to.eql([5, 9, 5, 2]);
    const marks = findAll(game, '.mark').map((mark) => [...mark.classList].slice(1).join(' '));
    expect(marks).to.eql(['square double', 'square double', 'square double', 'circle']);
    const toPar = [...part(game, 'scorecard').rows[3].cells].map(textOf).filter(Boolean);
    expect(toPar).to.eql(['To par', '+2', '+8', '+10', '+9', '+9']);
    await start(game, 'Next hole');
    expect(game.state.hole).to.equal(5);
  });
});
