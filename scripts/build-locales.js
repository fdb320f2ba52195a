// Turns each src/locales/<tag> into dist/locales/<tag>.js, which registers its messages.
import { mkdirSync, writeFileSync } from 'node:fs';
import { localeScriptOf, TRANSLATIONS } from './translations.js';

mkdirSync('dist/locales', { recursive: true });
for (const tag of Object.keys(TRANSLATIONS)) {
  writeFileSync(`dist/locales/${tag}.js`, await localeScriptOf(tag));
}
