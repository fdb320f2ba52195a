// Builds dist/golf-solitaire-wordpress.zip from wordpress/ and the built module and languages.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { build } from 'vite';
// The block's preview is embed.html.
import './build-embed.js';
import { ENGLISH } from './english.js';
import { TAGS, TRANSLATIONS } from './translations.js';
import { BANNER, version } from './version.js';

/** Fixed, so that the same sources give the same zip. */
const MODIFIED = new Date(2026, 0, 1);

function filesIn(folder) {
  const entries = readdirSync(folder)
    .sort()
    .map((name) => {
      const path = `${folder}/${name}`;
      return [name, statSync(path).isDirectory() ? filesIn(path) : readFileSync(path)];
    });
  return Object.fromEntries(entries);
}

/** One classic script. WordPress's tools read its texts for translation, unless it is minified. */
async function bundle(entry, { minify = false } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, minify, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  return output[0].code;
}

const sources = filesIn('wordpress/plugin');
const versioned = (name) => strToU8(`${sources[name]}`.replaceAll('@VERSION@', version));
const headed = (code) => strToU8(`${BANNER}\n${code}`);
const signInWords = Object.fromEntries(
  TAGS.map((tag) => [tag, TRANSLATIONS[tag]['page.signIn'] ?? ENGLISH['page.signIn']]),
);
const plugin = {
  ...sources,
  'golf-solitaire.php': versioned('golf-solitaire.php'),
  'readme.txt': versioned('readme.txt'),
  LICENSE: readFileSync('LICENSE'),
  'THIRD-PARTY-LICENSES.txt': readFileSync('dist/THIRD-PARTY-LICENSES.txt'),
  'look-alikes.json': readFileSync('src/shared/look-alikes.json'),
  'languages.json': strToU8(JSON.stringify(signInWords)),
  assets: {
    ...sources.assets,
    'golf-solitaire.js': headed(sources.assets['golf-solitaire.js']),
    'golf-loader.js': readFileSync('dist/golf-loader.js'),
    'golf-parts': filesIn('dist/golf-parts'),
    'embed.html': readFileSync('dist/embed.html'),
    'editor.js': headed(await bundle('wordpress/editor/block.js')),
    'desk.js': headed(await bundle('wordpress/desk/desk.ts')),
    'judging-worker.js': headed(await bundle('server/desk/judging-worker.ts', { minify: true })),
    'wiring.js': headed(sources.assets['wiring.js']),
  },
};
writeFileSync(
  'dist/golf-solitaire-wordpress.zip',
  zipSync({ 'golf-solitaire': plugin }, { level: 9, mtime: MODIFIED }),
);
