import { expect } from '@open-wc/testing';
import { afterPaint } from '../../src/ui/timing/scheduler.ts';
import {
  buttonNamed,
  centreOf,
  CLEARING_LINE,
  click,
  column,
  drag,
  findAll,
  freeCard,
  keys,
  mount,
  part,
  playAll,
  press,
  until,
} from '../support/element.js';

const { AudioContext } = window;
let contexts;
let pitches;

/** Records what is asked of Web Audio: a test machine may have no sound device. */
class RecordingContext extends OfflineAudioContext {
  constructor() {
    super(1, 1, 44100);
    contexts.push(this);
  }
  /** A test sets these to put the context out of order. */
  state = 'running';
  stoppedAt;
  get currentTime() {
    return this.stoppedAt ?? performance.now() / 1000;
  }
  resume = async () => {};
  suspend = async () => {};
  close = async () => void (this.closed = true);
  createOscillator() {
    const oscillator = super.createOscillator();
    oscillator.start = () => {
      if (this.stoppedAt === undefined) pitches.push(Math.round(oscillator.frequency.value));
    };
    oscillator.stop = () => {};
    return oscillator;
  }
}

beforeEach(() => {
  [contexts, pitches] = [[], []];
  window.AudioContext = RecordingContext;
});
afterEach(() => {
  window.AudioContext = AudioContext;
  delete performance.now;
});

function letSecondsPass(seconds) {
  const now = performance.now.bind(performance);
  performance.now = () => now() + seconds * 1000;
}

describe('sound', () => {
  it('waits for the player, is unlocked by a drag, and is let go with the element', async () => {
    const game = await mount();
    game.move('flip');
    game.undo();
    expect(contexts).to.have.length(0);
    await game.updateComplete;
    await drag(centreOf(freeCard(game, 2)), centreOf(part(game, 'waste')));
    expect(contexts).to.have.length(1);
    expect(pitches).not.to.be.empty;
    game.remove();
    expect(contexts[0].closed).to.equal(true);
  });

  it('climbs, and the sparkles grow, at 3, 5 and 7 in a chain', async () => {
    const game = await mount();
    await click(part(game, 'waste'));
    playAll(game, CLEARING_LINE.slice(0, 16));
    // The sparkles wait for the same, and asked first.
    const painted = () => afterPaint().then(afterPaint);
    await painted();
    const [notes, sparks, added] = [[], [], []];
    new MutationObserver((changes) =>
      added.push(...changes.flatMap(({ addedNodes }) => [...addedNodes])),
    ).observe(findAll(game, '.sparks')[0], { childList: true });
    for (const move of CLEARING_LINE.slice(16, 24)) {
      const before = added.length;
      pitches = [];
      game.move(move);
      await painted();
      notes.push(pitches[0]);
      sparks.push(added.length - before);
    }
    const rises = (values) => values.flatMap((value, at) => (value > values[at - 1] ? at + 1 : []));
    expect(rises(notes)).to.eql([3, 5, 7]);
    expect(rises(sparks)).to.eql([3, 5, 7]);
  });

  it('differs for a take, a flip, a refusal and a clear, which is celebrated', async () => {
    const game = await mount();
    column(game, 0).focus();
    const sounds = new Set();
    const note = () => sounds.add(pitches.splice(0).join());
    for (const key of ['1', '3', ' ']) {
      await keys(key);
      note();
    }
    playAll(game, CLEARING_LINE.slice(2, -1));
    pitches = [];
    game.move(CLEARING_LINE.at(-1));
    note();
    expect([...sounds].filter(Boolean)).to.have.length(4);
    await until(() => findAll(game, '.confetti i').length, 'no confetti');
  });

  it('follows the attribute until the player chooses, by M or by the button', async () => {
    const game = await mount('seed="2" sound="off"');
    await click(part(game, 'stock'));
    expect(contexts).to.have.length(0);
    await keys('m', ' ');
    expect(pitches).not.to.be.empty;
    expect(buttonNamed(await mount('seed="3" sound="off"'), 'Sound')).to.have.attribute(
      'aria-pressed',
      'true',
    );
    await press(game, 'Sound');
    pitches = [];
    game.move('flip');
    expect(pitches).to.eql([]);
  });

  it('comes back with the next press after iOS has interrupted it', async () => {
    const game = await mount();
    await click(part(game, 'stock'));
    Object.assign(contexts[0], { state: 'interrupted', stoppedAt: 1 });
    pitches = [];
    await click(part(game, 'stock'));
    expect(pitches).not.to.be.empty;
    expect(contexts.map(({ closed }) => !!closed)).to.eql([true, false]);
  });

  for (const state of ['suspended', 'running']) {
    it(`replaces a ${state} context whose clock does not start again`, async () => {
      const game = await mount();
      await click(part(game, 'stock'));
      Object.assign(contexts[0], { state, stoppedAt: 1 });
      await click(part(game, 'stock'));
      letSecondsPass(2);
      pitches = [];
      await click(part(game, 'stock'));
      expect(pitches).not.to.be.empty;
      expect(contexts.map(({ closed }) => !!closed)).to.eql([true, false]);
    });
  }

  it('keeps a context that only rested', async () => {
    const game = await mount();
    await click(part(game, 'stock'));
    contexts[0].state = 'suspended';
    letSecondsPass(60);
    await click(part(game, 'stock'));
    expect(contexts).to.have.length(1);
  });

  it('is no error where there is no Web Audio', async () => {
    window.AudioContext = undefined;
    const game = await mount();
    await click(column(game, 2));
    expect(game.state.cardsLeft).to.equal(34);
  });
});

describe('vibration', () => {
  afterEach(() => delete navigator.vibrate);

  it('answers a card that the player takes, while the sound is on', async () => {
    let buzzes = 0;
    navigator.vibrate = () => ++buzzes;
    const game = await mount();
    await click(freeCard(game, 2));
    expect(buzzes).to.equal(1);
    await click(part(game, 'stock'));
    game.move(1);
    expect([game.state.cardsLeft, buzzes]).to.eql([33, 1]);
    game.undo();
    await press(game, 'Sound');
    await click(freeCard(game, 1));
    expect([game.state.cardsLeft, buzzes]).to.eql([33, 1]);
  });
});
