import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

const DIST = new URL('../dist/', import.meta.url);

/** The page runs the very files that it offers for download, so they are copied, not bundled. */
const copyBuiltFiles = (): Plugin => ({
  name: 'copy-built-files',
  generateBundle() {
    const locales = readdirSync(new URL('locales', DIST)).map((name) => `locales/${name}`);
    const files = [
      'golf-solitaire.classic.js',
      'embed.html',
      'golf-solitaire-wordpress.zip',
      'THIRD-PARTY-LICENSES.txt',
      ...locales,
    ];
    for (const fileName of files) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(new URL(fileName, DIST)) });
    }
  },
});

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [copyBuiltFiles()],
  build: { modulePreload: false },
  server: { host: '127.0.0.1' },
});
