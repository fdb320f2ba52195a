import { readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { pack, packServer } from '../scripts/pack.js';
import { builderLanguages } from '../scripts/plugins/builder-languages.ts';
import { liveSource } from '../scripts/plugins/live-source.ts';

const DIST = new URL('../dist/', import.meta.url);

/** The loader is many files, and a browser downloads no folder. */
function loaderZip(): { name: string; bytes: Uint8Array } {
  const parts = readdirSync(new URL('golf-parts', DIST), { recursive: true, encoding: 'utf8' });
  const paths = ['golf-loader.js', ...parts.map((path) => `golf-parts/${normalizePath(path)}`)];
  const files = paths
    .filter((path) => statSync(new URL(path, DIST)).isFile())
    .map((path) => [path, readFileSync(new URL(path, DIST))]);
  return { name: 'golf-loader.zip', bytes: zipSync(Object.fromEntries(files)) };
}

/** The page runs the very files that it offers for download, so they are copied, not bundled. */
const copyBuiltFiles = (): Plugin => ({
  name: 'copy-built-files',
  generateBundle() {
    const files = [
      ...readdirSync(DIST).filter((name) => /\.(classic\.js|html|zip|txt)$/.test(name)),
      ...['locales', 'embed'].flatMap((folder) =>
        readdirSync(new URL(folder, DIST)).map((name) => `${folder}/${name}`),
      ),
    ];
    for (const fileName of files) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(new URL(fileName, DIST)) });
    }
    for (const { name, bytes } of [pack(), packServer(), loaderZip()]) {
      this.emitFile({ type: 'asset', fileName: name, source: bytes });
    }
  },
});

/** Opened from disk, a page may load no module, and nothing else with CORS. */
const worksFromDisk = (): Plugin => ({
  name: 'works-from-disk',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(' type="module"', ' defer').replaceAll(' crossorigin', ''),
});

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [builderLanguages(), copyBuiltFiles(), worksFromDisk(), liveSource()],
  build: {
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: { checks: { pluginTimings: false }, output: { format: 'iife' } },
  },
  server: { host: '127.0.0.1' },
});
