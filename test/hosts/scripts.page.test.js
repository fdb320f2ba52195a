// Pages that load the module carelessly, or among other scripts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { build } from 'vite';
import { test } from 'vitest';
import { localeScript } from '../support/catalogues.js';
import { GAME, gameIn, heard, playShortHole, ROOT, SCRIPT, useSite } from '../support/site.js';

const MODULE = readFileSync(`${ROOT}/dist/golf-solitaire.js`, 'utf8');
const TWO_LITS = {
  'content-security-policy':
    "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'",
};

const site = useSite();

const scriptOf = (code, path) =>
  `<script type="module" src="${site.add(code, { path })}"></script>`;

async function otherLit() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: `${ROOT}/test/support/other-lit.js`, formats: ['es'] } },
  });
  return scriptOf(output[0].code, '/other-lit.js');
}

test('loaded twice, from two addresses, it deals one game', async () => {
  const head = SCRIPT + scriptOf(MODULE, '/copy/golf-solitaire.js') + localeScript('de');
  const page = await site.show(GAME, { head, html: 'lang="de"', headers: TWO_LITS });
  await playShortHole(await gameIn(page));
  await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
  assert.equal((await heard(page, 'hole-start')).length, 1);
  assert.equal((await heard(page, 'hole-complete')).length, 1);
});

for (const order of ['before', 'after']) {
  test(`it plays ${order} another copy of Lit, also under Trusted Types`, async () => {
    const scripts = [SCRIPT, await otherLit()];
    const head = (order === 'before' ? scripts : scripts.reverse()).join('');
    for (const headers of [{}, TWO_LITS]) {
      const page = await site.show(`<club-news></club-news>${GAME}`, { head, headers });
      await playShortHole(await gameIn(page));
      await page.getByRole('heading', { name: 'Club news' }).waitFor();
      assert.equal(await page.evaluate(() => window.litElementVersions.length), 1);
    }
  });
}

// A site's optimiser may or may not know that the file is a module.
for (const module of [true, false]) {
  test(`it survives a second minifier (module: ${module})`, async () => {
    const { code } = await minify(MODULE, { module, compress: { passes: 2 } });
    assert.notEqual(code, MODULE);
    const page = await site.show(GAME, { head: scriptOf(code, `/minified-${module}.js`) });
    const game = await gameIn(page);
    await playShortHole(game);
    await game.getByRole('button', { name: 'Review' }).click();
    await game.getByText('the best possible was -5.').waitFor();
  });
}

test('it adds no global, patches no built-in and leaves the document alone', async () => {
  const page = await site.show('<golf-solitaire></golf-solitaire>', { head: '' });
  const survey = () =>
    page.evaluate(() => {
      const builtIns = [Object, Array, String, Symbol, Promise, Node, Element, HTMLElement, Event];
      const owners = [window, document, Math, ...builtIns, ...builtIns.map((c) => c.prototype)];
      return {
        keys: owners.map((owner) => Reflect.ownKeys(owner).map(String)),
        markup: document.documentElement.outerHTML,
        sheets: document.adoptedStyleSheets.length,
        address: [location.href, history.length],
        cookie: document.cookie,
      };
    });
  // The driver adds names of its own on first use.
  await page.locator('body').evaluate((body) => body.id);
  const before = await survey();
  await page.evaluate(async () => {
    await import('/dist/golf-solitaire.js');
    await import('/dist/locales/de.js');
  });
  const game = await gameIn(page);
  await game.getByRole('button', { name: 'Single deal' }).click();
  await playShortHole(game);
  assert.deepEqual(await survey(), before);
});
