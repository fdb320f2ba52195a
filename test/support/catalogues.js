// The game's messages, for tests that find controls by name in any language.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transformWithOxc } from 'vite';
import { ROOT } from './server.js';

async function importSource(path) {
  const { code } = await transformWithOxc(readFileSync(join(ROOT, path), 'utf8'), path);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

export const { ENGLISH } = await importSource('src/ui/messages/en.ts');

/** Every translation in src/locales, by tag. */
export const TRANSLATIONS = {};
for (const file of readdirSync(join(ROOT, 'src/locales'))) {
  TRANSLATIONS[basename(file, '.ts')] = (await importSource(`src/locales/${file}`)).default;
}

export const localeScript = (tag, type = 'module') =>
  `<script type="${type}" src="/dist/locales/${tag}.js"></script>`;
