// Turns each src/locales/<tag>.ts into dist/locales/<tag>.js, which registers its messages.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformWithOxc } from 'vite';
import { toAscii } from './ascii.js';

const SOURCES = new URL('../src/locales/', import.meta.url);
const OUTPUT = new URL('../dist/locales/', import.meta.url);

async function messagesIn(file) {
  const { code } = await transformWithOxc(readFileSync(new URL(file, SOURCES), 'utf8'), file);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

const asciiJson = (value) => toAscii(JSON.stringify(value));

/** One expression with no import or declaration, so it is both a module and a classic script. */
const scriptFor = (tag, messages) =>
  `globalThis.customElements?.whenDefined("golf-solitaire")` +
  `.then((game) => game.addMessages(${asciiJson(tag)}, ${asciiJson(messages)}));\n`;

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (const file of readdirSync(SOURCES).filter((name) => name.endsWith('.ts'))) {
  const tag = basename(file, '.ts');
  writeFileSync(new URL(`${tag}.js`, OUTPUT), scriptFor(tag, await messagesIn(file)));
}
