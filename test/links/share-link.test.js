import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalSeed } from '../../src/engine/seeds.ts';
import { publicAddress } from '../../src/play/links/public-address.ts';
import { LONGEST_LINK, readShareLink, writeShareLink } from '../../src/play/links/share-link.ts';
import { anyText, holds } from '../support/arbitraries.js';

const SITE = 'https://a.example';
const GAME = { mode: 'single', rule: 'wrap', scoring: 'golf', deals: 'any', seed: '617' };
const QUERY = 'golf-link=1&golf-mode=single&golf-seed=617&golf-rule=wrap';

const anyGame = fc.record({
  mode: fc.constantFrom('single', 'round'),
  rule: fc.constantFrom('wrap', 'standard', 'king-stop', 'ace-on-king'),
  scoring: fc.constantFrom('golf', 'casino'),
  deals: fc.constantFrom('any', 'winnable'),
  seed: fc
    .oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('617.', 'why?', 'a)', 'a@b.example', 'x&golf-rule=wrap', 'a&amp;b', 'a?b=c'),
    )
    .map((seed) => canonicalSeed(seed) || '1'),
});

const linkTo = (address, game, more) => writeShareLink(publicAddress({ address }).url, game, more);

function expectToOpen(link, game) {
  const { choices, problem } = readShareLink(link);
  expect(problem, link).to.equal(undefined);
  expect(choices, link).to.include(game);
}

describe('a share link', () => {
  it('opens the very game that made it', () => {
    holds(anyGame, (game) => expectToOpen(linkTo(`${SITE}/?golf-scoring=points`, game), game));
  });

  it('still opens its game if it was written without golf-link', () => {
    holds(anyGame, (game) => {
      const query = new URLSearchParams({ 'golf-mode': game.mode });
      if (game.scoring !== 'golf') query.set('golf-scoring', game.scoring);
      if (game.deals !== 'any') query.set('golf-deals', game.deals);
      query.set('golf-seed', game.seed);
      query.set('golf-rule', game.rule);
      expectToOpen(`${SITE}/?${query}`, game);
    });
  });

  it('names its game and its route, in place of the link that the player came by', () => {
    const page = new URL(`${SITE}/p?a=b%20c&flag&golf-id=old&golf-re=1old#/Games/golf/`);
    const link = writeShareLink(page, GAME, { id: 'two' });
    expect(link).to.equal(
      `${SITE}/p?a=b%20c&flag&golf-link=1&golf-mode=single&golf-id=two&golf-route=games%2Fgolf&golf-seed=617&golf-rule=wrap#/Games/golf/`,
    );
    expect(readShareLink(link)).to.include({ id: 'two', route: 'games/golf' });
  });

  it('is read from a hash router’s own query, before one that was left in the address', () => {
    const link = readShareLink(`${SITE}/?${QUERY}#/games?golf-seed=5).`);
    expect([link.choices.seed, link.route]).to.eql(['5', 'games']);
  });

  it('is refused past its limit of length, and read up to it', () => {
    const link = `${SITE}/?${QUERY}`.padEnd(LONGEST_LINK, ')');
    expectToOpen(link, GAME);
    expect(readShareLink(`${link})`).problem).to.match(/32768 characters at most/);
  });

  it('carries a difficulty, but nothing of a series, nor a daily’s scoring', () => {
    const link = linkTo(SITE, { ...GAME, difficulty: 'hard' });
    const daily = { mode: 'daily', seed: '2027-03-14', scoring: 'casino', difficulty: 'hard' };
    expect(linkTo(SITE, { ...GAME, ...daily, series: 'harbour' })).to.equal(
      `${SITE}/?golf-link=1&golf-mode=daily&golf-seed=2027-03-14&golf-rule=wrap`,
    );
    expect(link).to.equal(`${SITE}/?${QUERY.replace('&golf-seed', '&golf-difficulty=hard$&')}`);
    expect(readShareLink(link).choices.difficulty).to.equal('hard');
    expect(linkTo(link, { ...GAME, difficulty: 'any' })).to.equal(`${SITE}/?${QUERY}`);
    expect(readShareLink(`${link}&golf-series=x&golf-time-zone=UTC`)).to.eql(readShareLink(link));
  });

  it('is seen to be damaged wherever it is cut short', () => {
    for (const game of [
      { ...GAME, scoring: 'points' },
      { ...GAME, mode: 'daily', rule: 'standard', seed: '2027-03-14' },
    ]) {
      const link = linkTo(SITE, game);
      for (let end = link.indexOf('golf-link') + 9; end < link.length; end++) {
        expect(readShareLink(link.slice(0, end)).problem, link.slice(0, end)).to.match(/^Invalid/);
      }
    }
    expect(readShareLink(`${SITE}/?golf-mode=round&golf-seed=x&golf-r`).problem).to.match(/rule/);
  });

  it('needs only a seed when typed by hand, and leaves the rest to the page', () => {
    const read = (query) => readShareLink(`${SITE}/?${query}`);
    expect(read('golf-seed=5').choices).to.eql({ mode: 'single', seed: '5' });
    expect(read('golf-mode=round&golf-seed=x').choices).to.eql({ mode: 'round', seed: 'x' });
    expect(read('golf-mode=round&golf-seed=x').problem).to.equal(undefined);
    expect(read('golf-club=5')).to.equal(undefined);
  });

  it('is read and written without an exception, whatever the address holds', () => {
    holds(fc.tuple(anyText, anyText), ([query, fragment]) => {
      const page = `${SITE}/?${query.replaceAll('#', '')}&golf-seed=5#${fragment}`;
      expect(readShareLink(page)).to.have.property('choices');
      expectToOpen(linkTo(page, GAME), GAME);
    });
  });
});

describe('a mangled link', () => {
  const link = `${SITE}/?p=1&${QUERY}`;

  it('is read without the punctuation that followed it', () => {
    for (const tail of [...'.,;:!?)]>"\'*_/…”。）', ').', '!!!', '%20', '**']) {
      expectToOpen(link + tail, GAME);
      expectToOpen(`${SITE}/?golf-seed=617${tail}`, { seed: '617' });
      expectToOpen(`${SITE}/?golf-seed=club-night${tail}`, { seed: 'club-night' });
      expectToOpen(`${SITE}/?golf-mode=daily&golf-seed=2027-03-04${tail}`, { seed: '2027-03-04' });
    }
  });

  it('keeps punctuation that is the seed’s own', () => {
    for (const [typed, seed] of [
      ['cup(2027)', 'cup(2027)'],
      ['cup(2027)).', 'cup(2027)'],
      ['why%3F', 'why?'],
      ['fore!&golf-mode=single', 'fore!'],
      ['fore!#top', 'fore!'],
    ]) {
      expectToOpen(`${SITE}/?golf-seed=${typed}`, { seed });
    }
  });

  for (const [how, mangled] of [
    ['escaped for HTML', link.replaceAll('&', '&amp;')],
    ['escaped for HTML twice', link.replaceAll('&', '&amp;amp%3B')],
    ['escaped as a whole', `${SITE}/?p=1&${encodeURIComponent(QUERY)}`],
    ['tagged after a second question mark', `${link}?utm_source=mail&utm_medium=x`],
  ]) {
    it(`opens its game, and is shared on clean, when ${how}`, () => {
      expectToOpen(mangled, GAME);
      expect(linkTo(mangled, GAME)).to.equal(link);
    });
  }
});

describe('a challenge in a link', () => {
  const link = linkTo(`${SITE}/?golf-vs=1theirs`, GAME, { vs: '1mine' });

  it('takes the place of the one that the player came by', () => {
    expect(link).to.equal(`${SITE}/?${QUERY}&golf-vs=1mine`);
    expect(readShareLink(`${link}).`).vs).to.equal('1mine');
    expect(readShareLink(linkTo(link, GAME)).vs).to.equal(undefined);
  });

  it('can be cut short anywhere, and the deal still opens', () => {
    for (let end = link.indexOf('golf-vs') + 6; end < link.length; end++) {
      expectToOpen(link.slice(0, end), GAME);
      expect(readShareLink(link.slice(0, end)).vs).to.equal(
        link.slice(0, end).split('vs=')[1] ?? '',
      );
    }
  });
});
