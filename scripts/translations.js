// Reads src/locales, where a language is a folder and its messages are those of all its files.
import { readdirSync, readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { toAscii } from './ascii.js';
import { BANNER } from './version.js';

const SOURCES = new URL('../src/locales/', import.meta.url);

const namesIn = (folder) =>
  readdirSync(new URL(folder, SOURCES))
    .filter((name) => !name.startsWith('.'))
    .sort();

async function messagesIn(file) {
  const { code } = await transformWithOxc(readFileSync(new URL(file, SOURCES), 'utf8'), file);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/** A language's messages, as its files are now. */
async function messagesOf(tag) {
  const parts = await Promise.all(namesIn(tag).map((file) => messagesIn(`${tag}/${file}`)));
  return Object.assign({}, ...parts);
}

/** Every translation, by tag. */
export const TRANSLATIONS = {};
for (const tag of namesIn('.')) TRANSLATIONS[tag] = await messagesOf(tag);

const asciiJson = (value) => toAscii(JSON.stringify(value));

/** One expression with no import or declaration, so it is both a module and a classic script. */
export const localeScriptOf = async (tag) =>
  `${BANNER}\nglobalThis.customElements?.whenDefined("golf-solitaire")` +
  `.then((game) => game.addMessages(${asciiJson(tag)}, ${asciiJson(await messagesOf(tag))}));\n`;
