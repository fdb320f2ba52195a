// Builds dist/embed.html, which has every language, and dist/embed/TAG.html, which has one.
// Everything is inline, because a sandboxed frame cannot fetch a module from a server that sends
// no CORS headers.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { ENGLISH } from './english.js';
import { TAGS, TRANSLATIONS } from './translations.js';

const read = (path) => readFileSync(path, 'utf8');

/** The page has no element but the game. The languages share one list of keys. */
const keys = Object.keys(ENGLISH).filter((key) => !key.includes('.'));

/** Data is not run, so every file has the same script, and so the same hash. */
function dataOf(tag) {
  const texts = JSON.stringify(keys.map((key) => TRANSLATIONS[tag]?.[key]));
  return `<script type="application/json" lang="${tag}">${texts.replaceAll('<', '\\u003c')}</script>`;
}

const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  define: {
    KEYS: JSON.stringify(keys),
    TITLE: JSON.stringify(ENGLISH.title),
  },
  build: {
    write: false,
    target: 'es2022',
    lib: { entry: 'src/embed/main.ts', formats: ['iife'], name: 'embed' },
    rolldownOptions: { output: { minify: true } },
  },
});

// One script, so that a policy needs one hash.
const script = [read('dist/golf-solitaire.js'), output[0].code]
  .join('\n;')
  // Either sequence changes where HTML ends a script. In a string or a pattern, `\x3C` is `<`.
  .replace(/<(?=\/script|!--)/gi, '\\x3C')
  // A browser hashes the text after it has done this.
  .replace(/\r\n?/g, '\n');
const hash = createHash('sha256').update(script).digest('base64');

const parts = {
  // The file carries its own hash, which therefore cannot be another build's.
  policy: `<!--\nContent-Security-Policy: default-src 'none'; img-src 'self' data:; script-src 'sha256-${hash}'\n-->`,
  script: `<script type="module">${script}</script>`,
  // The file travels alone, and the licences must go with each copy.
  licences: `<!--\n${read('LICENSE')}\n${read('dist/THIRD-PARTY-LICENSES.txt')}-->`,
};

function writePage(path, ownTag, tags) {
  const all = { ...parts, languages: tags.map(dataOf).join('\n') };
  const page = read('src/embed/page.html').replace('lang="en"', `lang="${ownTag}"`);
  writeFileSync(
    path,
    page.replace(/<!-- (\w+) -->/g, (_, name) => all[name]),
  );
}

writePage('dist/embed.html', 'en', TAGS);
mkdirSync('dist/embed', { recursive: true });
writePage('dist/embed/en.html', 'en', []);
for (const tag of TAGS) writePage(`dist/embed/${tag}.html`, tag, [tag]);
