// The game's messages, for tests that find controls by name in any language.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from './server.js';

const importSource = async (path) => (await runnerImport(join(ROOT, path))).module;

const { ENGLISH_PARTS } = await importSource('src/ui/messages/en.ts');

export const ENGLISH = Object.assign({}, ...ENGLISH_PARTS);

/** Every translation in src/locales, by tag. */
export const TRANSLATIONS = {};
for (const file of readdirSync(join(ROOT, 'src/locales'))) {
  TRANSLATIONS[basename(file, '.ts')] = (await importSource(`src/locales/${file}`)).default;
}

export const localeScript = (tag, type = 'module') =>
  `<script type="${type}" src="/dist/locales/${tag}.js"></script>`;
