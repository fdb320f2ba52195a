import { describe, expect, it } from 'vitest';
import { readChallenge } from '../../src/engine.ts';
import { resultsOf } from '../../src/play/game/game.ts';
import { encodeChallenge } from '../../src/play/links/challenge.ts';
import { browser, finishHole } from '../support/session.js';

const ROUND = { mode: 'round', seed: 'cup' };
const DEAL_2 = { mode: 'single', seed: '2' };

async function playOut(world, tab) {
  for (let hole = tab.state.hole; hole <= tab.state.holes; hole++) {
    await tab.nextHole();
    world.pass(1000);
    finishHole(tab);
  }
}

function challengeOf(tab, name, helped = false) {
  const attempts = tab.state.results.map(({ replay }) => ({ replay, helped }));
  return encodeChallenge(attempts, name, resultsOf(tab.game)[0].at);
}

let strangers = 0;

/** The challenge of a player in a browser of their own. */
async function sentBy(name, choices, helped) {
  const world = browser();
  world.pass(++strangers * 7);
  const tab = await world.tab(choices);
  await playOut(world, tab);
  return { vs: challengeOf(tab, name, helped), results: tab.state.results };
}

describe('an answer', () => {
  it('opens the round that was shared, and not one that was discarded before it', async () => {
    const world = browser();
    const tab = await world.tab(ROUND);
    finishHole(tab);
    tab.discard(tab.game.log.id);
    await tab.start(ROUND);
    await playOut(world, tab);
    const { vs } = await sentBy('Alex', ROUND);
    // A link from the last release does not say what it answers.
    for (const re of [challengeOf(tab, 'Sam'), undefined]) {
      const { game, state, openings } = await world.tab({}, { link: ROUND, vs, re });
      expect([game.log.id, state.results.length]).to.eql([tab.game.log.id, 9]);
      expect([state.rivals.map(({ name }) => name), openings[0].contest]).to.eql([
        ['Alex'],
        undefined,
      ]);
    }
  });

  it('opens the later of two games on one deal, if that is the one that it answers', async () => {
    const world = browser();
    const tab = await world.tab(DEAL_2);
    await playOut(world, tab);
    await tab.start(DEAL_2);
    await playOut(world, tab);
    const { vs } = await sentBy('Alex', DEAL_2);
    const { game } = await world.tab({}, { link: DEAL_2, vs, re: challengeOf(tab, 'Sam') });
    expect(game.log.id).to.equal(tab.game.log.id);
  });

  it('tells any other browser who won, until its hole is begun, and makes one rival', async () => {
    const [sam, alex] = [await sentBy('Sam', DEAL_2), await sentBy('Alex', DEAL_2)];
    const world = browser();
    const open = () => world.tab({}, { link: DEAL_2, vs: alex.vs, re: sam.vs });
    await open();
    const tab = await open();
    expect(tab.openings[0].contest).to.nested.include({
      'challenge.name': 'Sam',
      'answer.name': 'Alex',
      isOnTable: true,
    });
    expect(tab.state.rivals.map(({ name }) => name)).to.eql(['Alex']);
    tab.move('flip');
    expect((await open()).openings[0].contest).to.equal(undefined);
  });

  it('still says who won when the page has moved on to other cards', async () => {
    const [sam, alex] = [await sentBy('Sam', DEAL_2), await sentBy('Alex', DEAL_2)];
    const visit = { link: DEAL_2, vs: alex.vs, re: sam.vs, disabled: ['menu'] };
    const { openings, state } = await browser().tab({ seed: '3' }, visit);
    expect(openings[0].contest).to.nested.include({ 'answer.name': 'Alex', isOnTable: false });
    expect([state.deal, state.rivals, openings[0].linkFault]).to.eql([3, [], undefined]);
  });

  it('is an ordinary challenge if what it answers is cut short, or was on other cards', async () => {
    const [sam, alex] = [await sentBy('Sam', { seed: '3' }), await sentBy('Alex', DEAL_2)];
    for (const re of [sam.vs, alex.vs.slice(0, -2)]) {
      const { openings, state } = await browser().tab({}, { link: DEAL_2, vs: alex.vs, re });
      expect([openings[0].contest, openings[0].linkFault]).to.eql([undefined, undefined]);
      expect(state.rivals).to.have.length(1);
    }
  });
});

describe('readChallenge', () => {
  const path = (vs, mode = 'single', rule = 'standard') =>
    `/golf?golf-link=1&golf-mode=${mode}&golf-seed=2&golf-rule=${rule}&golf-vs=${vs}`;

  it('gives the sender’s result from an address, a URL or a request’s path', async () => {
    const { vs } = await sentBy('Sam', DEAL_2);
    const address = `https://a.example${path(vs)}`;
    for (const given of [address, new URL(address), path(vs), `${address}&golf-re=1x).`]) {
      expect(readChallenge(given)).to.eql({ name: 'Sam', strokes: 4, holes: 1, helped: false });
    }
  });

  it('adds up a round', async () => {
    const { vs, results } = await sentBy('', ROUND, true);
    const strokes = results.reduce((sum, hole) => sum + hole.strokes, 0);
    expect(readChallenge(path(vs, 'round'))).to.eql({
      name: null,
      strokes,
      holes: 9,
      helped: true,
    });
  });

  it('is null for anything that is not a sound challenge', async () => {
    const { vs } = await sentBy('Sam', DEAL_2);
    const bad = [path(vs.slice(1)), path(vs, 'round'), path(vs, 'single', 'wrap'), path(vs, 'x')];
    for (const given of [...bad, '/golf?golf-seed=2', 'https://', '', undefined, null, 7]) {
      expect(readChallenge(given), `${given}`).to.equal(null);
    }
  });
});
