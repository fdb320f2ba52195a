// The loader from end to end, here so that it runs in every browser.
import { expect, fixture, waitUntil } from '@open-wc/testing';
import '../../dist/golf-loader.js';

it('the loader brings a game, its language and its later screens', async () => {
  const game = await fixture(
    '<golf-solitaire seed="617" lang="de" disable="storage"></golf-solitaire>',
  );
  await customElements.whenDefined('golf-solitaire');
  await game.updateComplete;
  const find = (selector) => game.shadowRoot.querySelector(selector);
  expect([game.state.deal, find('[part=table]').lang]).to.eql([617, 'de']);
  find('.bar button').click();
  await waitUntil(() => find('.logo'), 'the title screen', { timeout: 40_000 });
});
