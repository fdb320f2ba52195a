// The club's elements in each browser engine. The page tests try them against the real server.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../dist/golf-club.js';
import { mount, playGreedily, until } from '../support/element.js';

const realFetch = window.fetch;
afterEach(() => (window.fetch = realFetch));

/** Answers requests to /club/ with what `answer(method, body, query)` returns. */
function serve(answer) {
  window.fetch = async (address, init) => {
    const { pathname, searchParams } = new URL(address, location.href);
    if (!pathname.startsWith('/club/')) return realFetch(address, init);
    const body = init.body && JSON.parse(init.body);
    return new Response(JSON.stringify(answer(init.method, body, searchParams)));
  };
}

describe('the club', () => {
  it('posts a score under a typed name, and shows its row', async () => {
    const entries = [];
    serve((method, body, query) => {
      if (method === 'POST')
        return (entries[0] = { place: 1, name: body.name, strokes: 7, own: true });
      const reader = { profile: null, name: null, mayName: true, mayPost: true };
      if (query.has('about')) {
        const cards = { rule: 'standard', difficulty: 'any' };
        const club = { series: null, timeZone: '+05:30', changes: [cards] };
        return { club, cards, reader, now: Date.now() };
      }
      return { date: query.get('date'), count: entries.length, entries, own: entries[0], reader };
    });
    const game = await mount('mode="daily" disable="review"');
    game.insertAdjacentHTML('beforebegin', '<golf-leaderboard src="/club/"></golf-leaderboard>');
    const find = (selector) => game.previousElementSibling.shadowRoot.querySelector(selector);
    playGreedily(game);
    await until(() => game.shadowRoot.querySelector('input[required]'));
    game.shadowRoot.querySelector('input').focus();
    await sendKeys({ type: 'Sam' });
    await sendKeys({ press: 'Enter' });
    await until(() => find('[part~=own-row]'));
    expect(find('[part~=own-row] bdi').textContent).to.equal('Sam');
  });

  it('changes the footnote in the one draw that a move costs the game', async () => {
    window.fetch = () => new Promise(() => {});
    const game = await mount('mode="daily" disable="review"');
    game.insertAdjacentHTML('afterend', '<golf-leaderboard src="/club/"></golf-leaderboard>');
    const footnote = () => game.shadowRoot.querySelector('.footnote')?.textContent;
    await until(footnote);
    game.move('flip');
    await game.updateComplete;
    const [before, drawn] = [footnote(), []];
    game.addController({ hostUpdated: () => drawn.push(footnote()) });
    game.undo();
    await game.updateComplete;
    await game.nextElementSibling.updateComplete;
    await game.updateComplete;
    expect(footnote()).not.to.equal(before);
    expect(drawn).to.eql([footnote()]);
  });

  it('takes the reader’s profile, and saves a result', async () => {
    const log = [];
    serve((_, body) => {
      if (body) log.push(body);
      const size = { cursor: log.length, count: log.length, bytes: 0 };
      if (body) return { ...size, id: `${log.length}`, number: log.length };
      const page = { after: log.length, entries: [], more: false };
      return { ...size, ...page, profile: 'ann', era: 0, erasedAt: null, now: Date.now() };
    });
    const game = await mount();
    game.insertAdjacentHTML('afterend', '<golf-sync src="/club/progress"></golf-sync>');
    await until(() => game.profile === 'ann');
    await game.updateComplete;
    playGreedily(game);
    await until(() => log.some(({ data }) => data.includes('"rows"')));
    const otherDevice = Object.assign(document.createElement('golf-solitaire'), {
      disable: 'storage',
    });
    for (const { data } of log) await otherDevice.importData(data);
    expect([log[0].profile, otherDevice.records.holes]).to.eql(['ann', 1]);
  });
});
