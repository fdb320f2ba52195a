import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalSeed } from '../../src/engine/seeds.ts';
import { readShareLink, writeShareLink } from '../../src/play/links/share-link.ts';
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

const linkTo = (address, game, id) => writeShareLink({ address }, game, { id });

function expectToOpen(link, game) {
  const { choices, problem } = readShareLink(link);
  expect(problem, link).to.equal(undefined);
  expect(choices, link).to.include(game);
}

/** What is left of a page's address in its share link. */
const shared = (page) =>
  linkTo(SITE + page, GAME)
    .replace(SITE, '')
    .replace(new RegExp(`[?&]${QUERY}`), '');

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

  it('leaves the rest of the address as it was', () => {
    expect(linkTo(`${SITE}/p?a=b%20c&flag&golf-id=old#top`, GAME, 'two')).to.equal(
      `${SITE}/p?a=b%20c&flag&golf-link=1&golf-mode=single&golf-id=two&golf-seed=617&golf-rule=wrap#top`,
    );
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

  it('is empty where a friend could not open the page', () => {
    for (const page of ['about:srcdoc', `blob:${SITE}/1`, 'file:///home/ann/golf.html']) {
      expect(linkTo(page, GAME)).to.equal('');
    }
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

describe('the address in a share link', () => {
  const WEB_TOKEN = 'eyJhbGciOiJub25lIn0.eyJzdWIiOiJhbm4ifQ.';

  it('has no credential, personal detail or tracking tag, in query or fragment', () => {
    const pairs = `login_token=X accessToken=X apikey=X api-key=X PHPSESSID=X _wpnonce=X code=X
      X-Amz-Signature=X password=X auth=X sig=X oobCode=X SAMLResponse=X %74oken=X
      email=x user[email]=x first_name=Ann name=Ann phone=1 user_id=7 dob=2000-01-01 lat=51.5
      to=a%40example.test to=a%2540example.test n=%2B442079460000 t=${WEB_TOKEN}
      x=9f86d081884c7d659a2feaa0c55ad015 u=123e4567-e89b-12d3-a456-426614174000
      next=%2Fhome%3Ftoken%3DX utm_source=x fbclid=x gclid=x mc_eid=x _hsenc=x _ga=x mkt_tok=x
      ref=x ref_src=x source=x igshid=x si=x name=ann code=482913 src=a%40example.test
      display_name=Ann screenName=x telefon=0171 Vorname=Ann student_id=7 employeeNo=7
      e=YW5uQGV4YW1wbGUuY29t e=YUBiLmRlZg%3D%3D next=%2Fp%3Fdisplay_name%3DAnn`;
    for (const pair of pairs.split(/\s+/)) {
      expect(shared(`/p?${pair}&p=1`), pair).to.equal('/p?p=1');
      expect(shared(`/p#${pair}`), pair).to.equal('/p');
      expect(shared(`/p#/golf?${pair}&tab=2`), pair).to.equal('/p#/golf?tab=2');
    }
  });

  it('has none elsewhere either', () => {
    expect(linkTo('https://ann:pw@a.example/', GAME)).to.equal(`${SITE}/?${QUERY}`);
    expect(shared('/p;jsessionid=1A2B')).to.equal('/p');
    for (const fragment of [
      'access_token=Y&token_type=bearer&expires_in=3600',
      '/access_token=Y',
      `/welcome/${WEB_TOKEN}`,
      'a@example.test',
      '9f86d081884c7d659a2feaa0c55ad015',
    ]) {
      expect(shared(`/p#${fragment}`), fragment).to.equal('/p');
    }
  });

  it('keeps what says which page it is', () => {
    for (const page of [
      '/?p=123',
      '/?name=card-games',
      '/?code=golf&src=games/golf.html&page_key=Golf2',
      '/?page_id=7&lang=fr&author=3&category_name=games&keyword=golf',
      '/index.php?option=com_content&view=article&id=12:golf&Itemid=101',
      '/?title=Golf_Solitaire_Championship_2027&state=texas',
      '/?id=123e4567-e89b-12d3-a456-426614174000',
      '/embed.html?series=Harbour+Golf&time-zone=Europe%2FLondon&first-date=2027-01-01',
      '/#/games/golf',
      '/#!/games/golf?tab=2',
      '/#/games/123e4567-e89b-12d3-a456-426614174000',
      '/#page=golf&tab=2',
      '/#view=games?tab=2',
      '/#contact',
    ]) {
      expect(shared(page)).to.equal(page);
    }
  });
});

describe('what a site says of its address', () => {
  const linkFrom = (page, said) =>
    writeShareLink({ address: SITE + page, ...said }, GAME)
      .replace(SITE, '')
      .replace(new RegExp(`[?&]${QUERY}`), '');

  it('stands as it is in share-url', () => {
    for (const url of ['/?name=Golf&code=X7&ref=club&key=1', '/p?token=guest#/games?user=club']) {
      expect(linkFrom('/?a=1', { shareUrl: SITE + url, canonical: `${SITE}/?a=1` })).to.equal(url);
    }
  });

  it('is trusted in a canonical link that names this page', () => {
    for (const [page, canonical, expected = canonical] of [
      ['/?name=Golf&kunde=17', '/?name=Golf'],
      ['/?key=golf&code=X7', '/?code=X7&key=golf'],
      ['/?kunde=17', '/'],
      ['/golf/index.html?page=2#/daily', '/golf/', '/golf/#/daily'],
      ['/p?login_token=X&to=a%40example.test', '/p?login_token=X&to=a%40example.test', '/p'],
    ]) {
      expect(linkFrom(page, { canonical: SITE + canonical })).to.equal(expected);
    }
  });

  it('is passed over in one that names another', () => {
    for (const [page, canonical] of [
      ['/golf/', `${SITE}/`],
      ['/?p=7', `${SITE}/`],
      ['/?name=card-games', `${SITE}/`],
      ['/?name=card-games', `${SITE}/?name=board-games`],
      ['/golf/', 'https://b.example/golf/'],
    ]) {
      expect(linkFrom(page, { canonical })).to.equal(page);
    }
  });
});

describe('a challenge in a link', () => {
  const link = writeShareLink({ address: `${SITE}/?golf-vs=1theirs` }, GAME, { vs: '1mine' });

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
