// Turns each src/locales/<tag> into dist/locales/<tag>.js, which registers its messages.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { toAscii } from './ascii.js';
import { TRANSLATIONS } from './translations.js';

const OUTPUT = new URL('../dist/locales/', import.meta.url);

const asciiJson = (value) => toAscii(JSON.stringify(value));

/** One expression with no import or declaration, so it is both a module and a classic script. */
const scriptFor = (tag, messages) =>
  `globalThis.customElements?.whenDefined("golf-solitaire")` +
  `.then((game) => game.addMessages(${asciiJson(tag)}, ${asciiJson(messages)}));\n`;

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (const [tag, messages] of Object.entries(TRANSLATIONS)) {
  writeFileSync(new URL(`${tag}.js`, OUTPUT), scriptFor(tag, messages));
}
