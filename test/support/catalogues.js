// The game's messages, for tests that find controls by name in any language.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from './server.js';

const importSource = async (path) => (await runnerImport(join(ROOT, path))).module;

const { ENGLISH_PARTS } = await importSource('src/ui/messages/en.ts');

export const ENGLISH = Object.assign({}, ...ENGLISH_PARTS);

export { TRANSLATIONS } from '../../scripts/translations.js';

export const localeScript = (tag, type = 'module') =>
  `<script type="${type}" src="/dist/locales/${tag}.js"></script>`;
