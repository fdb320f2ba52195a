// Browsers below the floor, made by taking from Chromium what they lack.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { SCRIPT, useSite } from '../support/site.js';

const site = useSite();

const OUR_LINE = 'This browser is too old for Golf Solitaire.';
const GAMES = `
  <golf-solitaire seed="2">Play at <a href="/club">the club</a>.</golf-solitaire>
  <golf-solitaire seed="2"> <!-- nothing --> </golf-solitaire>
  <golf-solitaire><b slot="title">Harbour Golf</b> </golf-solitaire>`;

const without = (feature) => `{
  const { supports } = CSS;
  CSS.supports = (...test) => !test.join().includes('${feature}') && supports(...test);
}`;

const BROWSERS = {
  'constructed style sheets': `
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete Document.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = function () { throw new TypeError('Illegal constructor'); };`,
  'color-mix()': without('color-mix'),
  ':has()': without(':has'),
};

const SCRIPTS = {
  module: SCRIPT,
  'classic script': '<script src="/dist/golf-solitaire.classic.js"></script>',
};

for (const [lack, disguise] of Object.entries(BROWSERS)) {
  for (const [kind, script] of Object.entries(SCRIPTS)) {
    test(`with no ${lack}, the ${kind} leaves the page’s fallback, or one line`, async () => {
      const prepare = (player) => player.addInitScript(disguise);
      const page = await site.show(GAMES, { head: script + script, prepare });
      const texts = await page.locator('golf-solitaire').allInnerTexts();
      assert.deepEqual(
        texts.map((text) => text.trim()),
        ['Play at the club.', OUR_LINE, `Harbour Golf ${OUR_LINE}`],
      );
    });
  }
}

test('a browser that can play shows neither', async () => {
  const page = await site.show(GAMES);
  await page.locator('[part=stock]').first().waitFor();
  assert.equal(await page.getByText('the club').isVisible(), false);
  assert.equal(await page.getByText(OUR_LINE).count(), 0);
});
