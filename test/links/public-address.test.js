import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { publicAddress } from '../../src/play/links/public-address.ts';
import { writeShareLink } from '../../src/play/links/share-link.ts';

const SITE = 'https://a.example';
const GAME = { mode: 'single', rule: 'wrap', scoring: 'golf', deals: 'any', seed: '617' };
const HEX = '9f86d081884c7d659a2feaa0c55ad015';

/** What is left of a page's address, with a question mark in front if the owner is warned. */
function shared(page, said) {
  const { url, isInDoubt } = publicAddress({ address: SITE + page, ...said });
  return (isInDoubt ? '? ' : '') + url.href.replace(SITE, '');
}

describe('the address in a share link', () => {
  it('has no made-up secret, under any name, from the query, the fragment or the canonical link', () => {
    const key = fc.oneof(
      fc.uuid(),
      fc.stringMatching(/^[0-9][a-f][0-9a-f]{6,30}$/),
      fc.stringMatching(/^[A-Za-z]{2}[0-9][A-Za-z][A-Za-z0-9]{8,40}$/),
      fc.stringMatching(/^[1-9][0-9]{4,11}$/),
      fc.stringMatching(/^[a-z]{5,9}@mail\.example$/),
    );
    // As a parameter's value, even a plain word may be the reader's name.
    const value = fc.oneof(key, fc.stringMatching(/^[A-Z]z[a-z]{3,8}$/));
    const name = fc.stringMatching(/^[a-z_]{1,12}$/).filter((it) => !/^(p|page.*|lang)$/.test(it));
    const check = (pairs, inRoute, isEchoed) => {
      const query = pairs.map((pair) => pair.join('=')).join('&');
      const secrets = [inRoute, ...pairs.map(([, secret]) => secret)];
      const fragments = [query, `/golf?${query}`, `!/invite/${inRoute}`, inRoute, `/${query}`];
      for (const fragment of fragments) {
        const page = `${SITE}/golf;${pairs[0].join('=')}?p=7&${query}`;
        const { url } = publicAddress({
          address: `${page}#${fragment}`,
          canonical: isEchoed ? page : undefined,
        });
        const link = decodeURIComponent(writeShareLink(url, GAME));
        expect(link).to.match(/^https:\/\/a.example\/golf\?p=7&golf-link=1/);
        for (const secret of secrets) expect(link).not.to.include(secret);
      }
    };
    const pairs = fc.array(fc.tuple(name, value), { minLength: 1, maxLength: 4 });
    fc.assert(fc.property(pairs, key, fc.boolean(), check), { seed: 617, numRuns: 500 });
  });

  it('keeps what is known to name a page', () => {
    for (const page of [
      '/?p=123',
      '/?page_id=12&lang=pt-BR',
      '/index.php?page=card-games',
      '/news/2027/golf-day-3f9a1c7e2b4d',
      '/@harbour/Golf_Solitaire_Championship_2027',
      '/#/games/golf',
      '/#!/games/dailyGolf/2027-03-04?page=2',
      '/#games/top-10',
      '/#/games/FAQ/matchplay',
      '/de/Datenschutzgrundverordnung/Top10GolfGamesOf2026',
      '/news/articles/c0jq2ppq4e7o',
      `/${encodeURI('ゴルフ/größe')}/Top10GolfGames`,
      `/#/${encodeURI('ゴルフ')}`,
    ]) {
      expect(shared(page)).to.equal(page);
    }
  });

  it('is in doubt where what it leaves out may have named the page', () => {
    for (const [page, expected] of [
      ['/golf?nom=Lee', '? /golf'],
      ['/golf?u=48213&t=9f3a1c7e&p=5', '? /golf?p=5'],
      ['/golf?id=123e4567-e89b-12d3-a456-426614174000', '? /golf'],
      ['/?p=12&preview=1&_ppp=4f1a9c', '? /?p=12'],
      [`/?p=${HEX}`, '? /'],
      [`/golf#/invite/${HEX}`, '? /golf'],
      ['/golf#/call/555-123-4567', '? /golf'],
      ['/golf#/games?tab=2', '? /golf#/games'],
      ['/u/ann@example.com/', '? /'],
      ['/u/ann%40example.com/golf', '? /'],
      [`/reset/set-password-${HEX}`, '? /'],
      ['/invite/V1StGXR8_Z5jdHi6B-myT', '? /'],
      ['/i/Ab3dE_f9-hIjK2mN_pQr5t', '? /'],
      ['/u/+44-7700-900123/', '? /'],
      ['/a&token=9f3a1c7e', '? /'],
      ['/golf#/otp/4821-9937', '? /golf'],
      ['/golf?page=qzxvkwjh#/invite/xkqzvbnm', '? /golf'],
      ['/golf?utm_source=mail&fbclid=x&login_token=X&golf-seed=5', '/golf'],
      ['/golf;jsessionid=1A2B', '/golf'],
    ]) {
      expect(shared(page), page).to.equal(expected);
    }
    expect(publicAddress({ address: 'https://ann:pw@a.example/' }).url.href).to.equal(`${SITE}/`);
  });

  it('keeps an anchor only if the game is in it', () => {
    const found = [true, false, undefined].map((holds) =>
      shared('/#games', { anchorHoldsGame: holds }),
    );
    expect(found).to.eql(['/#games', '/', '? /']);
  });
});

describe('what a site says of its address', () => {
  it('stands as it is in share-url', () => {
    for (const url of ['/?name=Golf&code=X7&ref=club&key=1', '/p?token=guest#/games?user=club']) {
      expect(shared('/?a=1', { shareUrl: SITE + url, canonical: `${SITE}/?a=1` })).to.equal(url);
    }
  });

  it('settles the doubt, in a canonical link that names this page, but is held to the same rule', () => {
    const echoed = '/golf?sid=1&auth=2&otp=3&phone=4&first_name=Ann&kunde=17';
    for (const [page, canonical, expected] of [
      ['/golf?kunde=17', '/golf', '/golf'],
      ['/golf/index.html?sort=new#/daily', '/golf/', '/golf/#/daily'],
      [echoed, echoed, '? /golf'],
    ]) {
      expect(shared(page, { canonical: SITE + canonical })).to.equal(expected);
    }
  });

  it('is passed over in one that names another', () => {
    for (const [page, canonical] of [
      ['/golf/', `${SITE}/`],
      ['/?p=7', `${SITE}/`],
      ['/?p=7', `${SITE}/?p=8`],
      ['/golf?lang=de', `${SITE}/golf`],
      ['/golf/', 'https://b.example/golf/'],
    ]) {
      expect(shared(page, { canonical })).to.equal(page);
    }
  });
});
