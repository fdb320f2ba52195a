import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { localeScript, TRANSLATIONS } from '../support/catalogues.js';
import { docSection } from '../support/doc.js';
import {
  finishHole,
  GAME,
  gameIn,
  heard,
  pageOf,
  SCRIPT,
  stateOf,
  useSite,
} from '../support/site.js';

const { ar, de, es, fr, ja } = TRANSLATIONS;
const EVERY_SCRIPT =
  SCRIPT +
  Object.keys(TRANSLATIONS)
    .map((tag) => localeScript(tag))
    .join('');

const site = useSite();

const documented = (heading) => docSection('guides/languages.md', heading);
const gameWith = (attributes) => GAME.replace('seed', `${attributes} seed`);

const labelsOf = async (page, part) => {
  await page
    .locator('golf-solitaire')
    .evaluateAll((elements) => Promise.all(elements.map((element) => element.updateComplete)));
  return page.locator(`[part=${part}]`).evaluateAll((nodes) => nodes.map((node) => node.ariaLabel));
};

test('a language loads before or after the element, as a module or a classic script', async () => {
  const head = localeScript('de', 'text/javascript') + localeScript('es') + SCRIPT;
  const tags = ['de', 'es', 'fr', 'ja'];
  const page = await site.show(tags.map((tag) => gameWith(`lang="${tag}"`)).join(''), { head });
  assert.deepEqual(await labelsOf(page, 'hint'), [de.hint, es.hint, 'Hint', 'Hint']);
  await page.addScriptTag({ url: '/dist/locales/fr.js' });
  await page.addScriptTag({ url: '/dist/locales/ja.js', type: 'module' });
  assert.deepEqual(await labelsOf(page, 'hint'), [de.hint, es.hint, fr.hint, ja.hint]);
});

test('each element follows its own lang or the nearest, through shadow roots and changes', async () => {
  const inShadow = (inner) => `<div><template shadowrootmode="open">${inner}</template></div>`;
  const page = await site.show(
    `${gameWith('id="own" lang="ja"')}
    <section lang="fr">${gameWith('id="near"')}</section>
    ${inShadow(inShadow(gameWith('id="deep"')))}
    ${inShadow(`<p lang="es">${gameWith('id="inner"')}</p>`)}`,
    { head: EVERY_SCRIPT, html: 'lang="de"' },
  );
  const hints = async () => {
    await labelsOf(page, 'hint');
    const ids = ['own', 'near', 'deep', 'inner'];
    return Promise.all(ids.map((id) => page.locator(`#${id} [part=hint]`).getAttribute('title')));
  };
  const change = (selector, edit) => page.locator(selector).evaluate(edit);
  assert.deepEqual(await hints(), [ja.hint, fr.hint, de.hint, es.hint]);

  await page.locator('#deep [part=stock]').click();
  await change('html', (html) => (html.lang = 'ar'));
  await change('#own', (game) => (game.lang = 'en'));
  await change('section', (section) => section.removeAttribute('lang'));
  await change('p[lang=es]', (p) => (p.lang = 'FR-ca'));
  assert.deepEqual(await hints(), ['Hint', ar.hint, ar.hint, fr.hint]);
  assert.equal((await stateOf(page.locator('#deep'))).stockLeft, 15, 'the game goes on');

  await change('#near', (game) => {
    const box = Object.assign(document.createElement('div'), { lang: 'es' });
    game.after(box);
    box.append(game);
  });
  assert.deepEqual(await hints(), ['Hint', es.hint, ar.hint, fr.hint]);
});

test('an unknown or malformed tag means English, quietly', async () => {
  const tags = ['sw', 'he', 'x', 'not a tag', 'de--', '__proto__', '日本語', 'a'.repeat(300)];
  const logged = [];
  const page = await site.show(tags.map((tag) => gameWith(`lang="${tag}"`)).join(''), {
    head: EVERY_SCRIPT,
    html: 'lang="fr"',
    prepare: (context) => context.on('console', (message) => logged.push(message.text())),
  });
  assert.deepEqual(
    await labelsOf(page, 'stock'),
    tags.map(() => 'Stock: 16 flips left.'),
  );
  assert.equal(await page.locator('[part=table][lang=en][dir=ltr]').count(), tags.length);
  assert.deepEqual([logged, await heard(page, 'golf-error')], [[], []]);
});

test('plurals, numbers and dates are those of the language and region', async () => {
  const page = await site.show(
    gameWith('lang="ar-EG"') +
      '<golf-solitaire lang="de" mode="daily" seed="2025-03-04"></golf-solitaire>',
    { head: EVERY_SCRIPT },
  );
  await page.getByText('Täglich, 4. März').waitFor();
  const game = await gameIn(page);
  const stocks = new Map();
  for (let left = 16; left >= 0; left--) {
    stocks.set(left, await game.locator('[part=stock]').getAttribute('aria-label'));
    await game.evaluate((element) => element.move('flip'));
  }
  const { zero, one, two, few, many } = ar.stock;
  assert.deepEqual(
    [11, 3, 2, 1, 0].map((left) => stocks.get(left)),
    [many.replace('{n}', '١١'), few.replace('{n}', '٣'), two, one, zero],
  );
});

test('in Arabic, columns count from the left and the review steps the way it is drawn', async () => {
  const page = await site.show(GAME, { head: EVERY_SCRIPT, html: 'lang="ar" dir="rtl"' });
  const game = await gameIn(page);
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  const columns = game.locator('[part=column]');
  assert.ok((await leftOf(columns.first())) < (await leftOf(columns.last())));

  await finishHole(game);
  await game.getByRole('button', { name: ar.review }).click();
  const graph = game.getByRole('slider');
  await graph.waitFor();
  const cursorAfter = async (key) => {
    await graph.press(key);
    return leftOf(graph.locator('rect'));
  };
  const first = await cursorAfter('Home');
  assert.ok((await cursorAfter('ArrowLeft')) < first, 'the second move is left of the first');
  assert.equal(await cursorAfter('ArrowRight'), first);
});

describe('the docs', () => {
  const running = (heading) => `<script type="module">${documented(heading).snippets[0]}</script>`;

  test('list every language', () => {
    assert.deepEqual(documented('Languages').rows.flat().sort(), Object.keys(TRANSLATIONS));
  });

  test('load a language, with the loader and without', async () => {
    for (const [at, heading] of ['Languages', 'Without the loader'].entries()) {
      const snippet = documented(heading).snippets[0].replace('/golf/', '/dist/');
      const address = site.add(pageOf(snippet, { head: '' }), { path: `/dist/example-${at}.html` });
      const page = await site.visit(address);
      await page.getByRole('heading', { name: de.title }).waitFor();
    }
  });

  test('reword English, and leave the rest', async () => {
    const page = await site.show(GAME, { head: running('Rewording') + SCRIPT });
    assert.deepEqual(await labelsOf(page, 'hint'), ['Ask the caddie']);
    assert.deepEqual(await labelsOf(page, 'table'), ['Clubhouse Patience']);
    assert.deepEqual(await labelsOf(page, 'undo'), ['Undo']);
  });

  test('add a language, whose gaps are English', async () => {
    const [file, , script] = documented('Your own language').snippets;
    site.add(file, { path: '/golf/cs.json' });
    const head = `${SCRIPT}<script type="module">${script}</script>`;
    const page = await site.show(gameWith('lang="cs"') + GAME, { head, path: '/own/page.html' });
    await page.getByText('Rozdání 2').waitFor();
    assert.deepEqual(await labelsOf(page, 'hint'), ['Nápověda', 'Hint']);
    assert.deepEqual(await labelsOf(page, 'undo'), ['Undo', 'Undo']);
    assert.equal((await labelsOf(page, 'stock'))[0], 'Balíček: 16 karet.');
  });
});

test('a site rewords a translation or one region of it, as text', async () => {
  const page = await site.show(gameWith('lang="de"') + gameWith('lang="de-CH"'), {
    head: `${EVERY_SCRIPT}<script type="module">
      const game = await customElements.whenDefined('golf-solitaire');
      game.addMessages('de', { deal: '<i>Partie</i> {deal}' });
      game.addMessages('de-ch', { hint: 'Typ' });
    </script>`,
  });
  assert.deepEqual(await labelsOf(page, 'hint'), [de.hint, 'Typ']);
  assert.deepEqual(await labelsOf(page, 'undo'), [de.undo, de.undo]);
  assert.equal(await page.getByText('<i>Partie</i> 2').count(), 2);
});

test('a mistake in a message is named in the console, and the rest are used', async () => {
  const logged = [];
  const page = await site.show(gameWith('lang="cy"'), {
    prepare: (context) => context.on('console', (message) => logged.push(message.text())),
  });
  const messages = { '@about': 'Ours', hint: 'Awgrym', hnit: 'x', deal: 'Dêl {rhif}' };
  await page.evaluate(
    (all) => customElements.get('golf-solitaire').addMessages('cy', all),
    messages,
  );
  assert.deepEqual(await labelsOf(page, 'hint'), ['Awgrym']);
  assert.deepEqual(logged, [
    '<golf-solitaire>: In "cy", the message "hnit" is not a key. locales/en.json lists them.',
    '<golf-solitaire>: In "cy", the message "deal" has {rhif}, but its placeholders are: {deal}.',
  ]);
});

test('a malformed catalogue is refused whole, with an error that names the fault', async () => {
  const page = await site.show(GAME);
  const add = (...given) =>
    page.evaluate((given) => customElements.get('golf-solitaire').addMessages(...given), given);
  await assert.rejects(add('not a tag', {}), /language tag "not a tag"/);
  await assert.rejects(add('en', null), /messages/);
  await assert.rejects(add('en', { hint: 'Caddie', undo: 7 }), /message undo/);
  await assert.rejects(add('en', { hint: 'Caddie', stock: { one: 'One' } }), /message stock/);
  await add('en', {});
  assert.deepEqual(await labelsOf(page, 'hint'), ['Hint']);
});
