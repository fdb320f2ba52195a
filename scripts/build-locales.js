// Writes dist/locales: each language as JSON and as a script, and English as the file to copy.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { ENGLISH, readEnglish, withComments } from './english.js';
import { fileOf, localeScriptOf, TAGS } from './translations.js';

const ABOUT = 'The original. Copy it to translate: notes.txt says where each message is shown.';

mkdirSync('dist/locales', { recursive: true });
for (const tag of TAGS) {
  copyFileSync(fileOf(tag), `dist/locales/${tag}.json`);
  writeFileSync(`dist/locales/${tag}.js`, localeScriptOf(tag));
}
const english = JSON.stringify({ '@about': ABOUT, ...ENGLISH }, null, 2);
writeFileSync('dist/locales/en.json', `${english}\n`);
writeFileSync('dist/locales/notes.txt', `${withComments(readEnglish())}\n`);
