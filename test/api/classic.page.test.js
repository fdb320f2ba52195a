// The classic script, in the places where a module will not load.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { localeScript, TRANSLATIONS } from '../support/catalogues.js';
import {
  GAME,
  gameIn,
  heard,
  pageOf,
  playShortHole,
  ROOT,
  SCRIPT,
  useSite,
} from '../support/site.js';
import { emptyFolder, writeFiles } from '../support/project.js';

const FILE = 'dist/golf-solitaire.classic.js';
const scriptAt = (address) => `<script src="${address}"></script>`;
const CLASSIC = scriptAt(`/${FILE}`);

const site = useSite();

async function assertPlaysOnce(page) {
  await playShortHole(await gameIn(page));
  assert.equal((await heard(page, 'hole-start')).length, 1);
  assert.equal((await heard(page, 'hole-complete')).length, 1);
}

const inGerman = (page) => page.getByRole('button', { name: TRANSLATIONS.de.share }).waitFor();

test('it is ASCII, and draws the module’s text on a page in another encoding', async () => {
  assert.doesNotMatch(readFileSync(join(ROOT, FILE), 'latin1'), /[^\t\n -~]/);
  const headers = { 'content-type': 'text/html; charset=shift_jis' };
  const textWith = async (head) => {
    const game = await gameIn(
      await site.show('<golf-solitaire seed="2" rule="wrap"></golf-solitaire>', { head, headers }),
    );
    return game.evaluate(({ shadowRoot }) => shadowRoot.textContent);
  };
  const text = await textWith(SCRIPT);
  assert.match(text, /[^\0-~]/);
  assert.equal(await textWith(CLASSIC), text);
});

test('it plays from disk, with a language', async () => {
  const folder = emptyFolder();
  for (const file of [FILE, 'dist/locales/de.js']) cpSync(join(ROOT, file), join(folder, file));
  const head = scriptAt(FILE) + scriptAt('dist/locales/de.js');
  writeFiles(folder, { 'index.html': pageOf(GAME, { head, html: 'lang="de"' }) });
  const page = await site.visit(pathToFileURL(join(folder, 'index.html')).href);
  await assertPlaysOnce(page);
  await inGerman(page);
});

test('it plays from an origin with no CORS, with a language that loads before it', async () => {
  const { origin } = await site.otherSite();
  const scripts = scriptAt(`${origin}/dist/locales/de.js`) + scriptAt(`${origin}/${FILE}`);
  const page = await site.show(GAME + scripts, { head: '', html: 'lang="de"' });
  await assertPlaysOnce(page);
  await inGerman(page);
});

for (const [name, head] of Object.entries({
  twice: CLASSIC + CLASSIC,
  'beside the module': SCRIPT + CLASSIC,
})) {
  test(`loaded ${name}, it deals one game`, async () => {
    const page = await site.show(GAME, { head: head + localeScript('de'), html: 'lang="de"' });
    await assertPlaysOnce(page);
    await inGerman(page);
  });
}

test('it declares no global, and minds none of the page’s', async () => {
  // A minifier's names. A second `const` of any of them at the top level would be a syntax error.
  const names = [...'$_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const head = `<script>const ${names.map((name) => `${name} = 0`)};</script>`;
  const page = await site.show(GAME, { head });
  const globals = () => page.evaluate('[window, Symbol].flatMap(Reflect.ownKeys).map(String)');
  const before = await globals();
  await page.addScriptTag({ url: `/${FILE}` });
  await page.evaluate('document.querySelector("golf-solitaire").updateComplete');
  assert.deepEqual(await globals(), before);
  assert.equal((await heard(page, 'hole-start')).length, 1);
});
