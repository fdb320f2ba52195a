// Reads src/locales, where each language is one JSON file. Every list of languages comes from here.
import { readdirSync, readFileSync } from 'node:fs';
import { toAscii } from './ascii.js';
import { BANNER } from './version.js';

const SOURCES = new URL('../src/locales/', import.meta.url);

/** Every language but English. */
export const TAGS = readdirSync(SOURCES)
  .filter((name) => /^[^.].*\.json$/.test(name))
  .map((name) => name.replace(/\.json$/, ''))
  .sort();

export const fileOf = (tag) => new URL(`${tag}.json`, SOURCES);

/** The messages in a language's file. Some editors start one with a byte order mark. */
export function readMessages(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new Error(`${file} cannot be read as JSON: ${cause.message}`, { cause });
  }
}

/** Every translation, by tag. */
export const TRANSLATIONS = Object.fromEntries(TAGS.map((tag) => [tag, readMessages(fileOf(tag))]));

const asciiJson = (value) => toAscii(JSON.stringify(value));

/** One expression with no import or declaration, so it is both a module and a classic script. */
export const localeScriptOf = (tag) =>
  `${BANNER}\nglobalThis.customElements?.whenDefined("golf-solitaire")` +
  `.then((game) => game.addMessages(${asciiJson(tag)}, ${asciiJson(readMessages(fileOf(tag)))}));\n`;
