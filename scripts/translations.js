// Reads src/locales, where a language is a folder and its messages are those of all its files.
import { readdirSync, readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';

const SOURCES = new URL('../src/locales/', import.meta.url);

const namesIn = (folder) =>
  readdirSync(new URL(folder, SOURCES))
    .filter((name) => !name.startsWith('.'))
    .sort();

async function messagesIn(file) {
  const { code } = await transformWithOxc(readFileSync(new URL(file, SOURCES), 'utf8'), file);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/** Every translation, by tag. */
export const TRANSLATIONS = {};
for (const tag of namesIn('.')) {
  const parts = await Promise.all(namesIn(tag).map((file) => messagesIn(`${tag}/${file}`)));
  TRANSLATIONS[tag] = Object.assign({}, ...parts);
}
