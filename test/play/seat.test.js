import { describe, expect, it } from 'vitest';
import { firstReleaseKey, pageKey, secondReleaseKey } from '../../src/play/links/page-keys.ts';
import { browser } from '../support/session.js';

const SITE = 'https://a.example';

describe('a page’s key', () => {
  it('stays what stored games know it by', () => {
    const address = `${SITE}/p;jsessionid=1?b=2&golf-seed=5&utm_source=x&a=%C3%A9&ref=z&name=n&telefon=1#top`;
    expect([firstReleaseKey, secondReleaseKey, pageKey].map((key) => key(address))).to.eql([
      '/p;jsessionid=1b,2,a,é,ref,z,name,n,telefon,1',
      '/p?a=%C3%A9&b=2&telefon=1',
      '/p?a=%C3%A9&b=2&name=n&telefon=1',
    ]);
    expect([firstReleaseKey('about:srcdoc'), pageKey('about:srcdoc')]).to.eql(['srcdoc', 'srcdoc']);
  });

  it('is the same however the visitor came', () => {
    for (const query of [
      'a=1&b=x+y',
      'b=x%20y&a=1#top',
      'a=1&b=x+y&golf-link=1&golf-mode=single&golf-seed=5&golf-difficulty=hard&golf-vs=1abc',
      'ref=mail&a=1&source=x&b=x+y&login_token=X&email=a%40example.test',
      'a=1&b=x+y&code=9f86d081884c7d659a2feaa0c55ad015',
    ]) {
      expect(pageKey(`${SITE}/p?${query}`)).to.equal('/p?a=1&b=x+y');
    }
    expect(pageKey(`${SITE}/p?utm_source=x`)).to.equal('/p');
  });

  it('tells pages apart by name, code, src and page_key', async () => {
    for (const name of ['name', 'code', 'src', 'page_key']) {
      const world = browser();
      const open = (query) => world.tab({ mode: 'single' }, { page: query });
      for (const query of ['', `?${name}=a`]) (await open(query)).move('flip');
      const stockOn = async (value) => (await open(`?${name}=${value}`)).state.stockLeft;
      expect([await stockOn('a'), await stockOn('b')], name).to.eql([15, 16]);
    }
  });
});
