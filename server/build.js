// Writes server/dist: the server, and in `public` all that it serves. The game must be built first.
import { cpSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { TAGS } from '../scripts/translations.js';
import { BANNER } from '../scripts/version.js';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const common = { root: at('.'), configFile: false, logLevel: 'warn' };
const GAME_FILES = [
  ...['golf-solitaire', 'golf-club'].flatMap((name) => [`${name}.js`, `${name}.classic.js`]),
  // The server reads only the last part of a path, so it serves these as `locales/TAG.js`.
  ...TAGS.map((tag) => `locales/${tag}.js`),
  'THIRD-PARTY-LICENSES.txt',
];

rmSync(at('dist'), { recursive: true, force: true });

await build({
  ...common,
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: { index: at('src/index.ts'), 'golf-club': at('src/cli/main.ts') },
      output: { chunkFileNames: '[name]-shared.js', postBanner: BANNER },
    },
  },
});
cpSync(at('src/api.d.ts'), at('dist/index.d.ts'));

await build({
  ...common,
  base: './',
  // Left to itself, Vite follows NODE_ENV and may bundle Lit's development mode.
  resolve: { conditions: ['module', 'browser', 'production'] },
  build: {
    outDir: 'dist/public',
    modulePreload: false,
    rolldownOptions: {
      input: {
        desk: at('desk/main.ts'),
        join: at('pages/join.ts'),
        'judging-worker': at('desk/judging-worker.ts'),
      },
      checks: { pluginTimings: false },
      output: {
        entryFileNames: '[name].js',
        postBanner: BANNER,
        chunkFileNames: '[name]-shared.js',
        assetFileNames: '[name][extname]',
        // As `var`, a constant is read and checked afresh on each turn of the solver's loops.
        topLevelVar: false,
      },
    },
  },
});
for (const path of [
  'pages/page.css',
  'pages/join.html',
  'desk/desk.html',
  ...GAME_FILES.map((name) => `../dist/${name}`),
]) {
  cpSync(at(path), at(`dist/public/${path.split('/').at(-1)}`));
}
