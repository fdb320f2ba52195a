import { tokenizer } from 'acorn';
import type { Plugin, Rolldown } from 'vite';
import { ENGLISH } from '../english.js';

/** Every name, string and piece of a template in some code. */
const wordsIn = (code: string): string[] =>
  [...tokenizer(code, { ecmaVersion: 'latest', sourceType: 'module' })].map((token) =>
    String((token as { value?: unknown }).value),
  );

/** Whether the code may say a key: by its name, or by joining a piece to it, as in `result-${name}`. */
function mentionsIn(code: string): (key: string) => boolean {
  const words = new Set(wordsIn(code));
  const pieces = [...words].filter((word) => /^\w[\w-]*-$|^-\w[\w-]*$/.test(word));
  return (key) =>
    words.has(key) || pieces.some((piece) => key.startsWith(piece) || key.endsWith(piece));
}

/** The first table's files get the English messages that their code mentions, and later.js the rest. */
export function splitEnglish(): Plugin {
  return {
    name: 'split-english',
    transform(code, id) {
      if (id.endsWith('/src/ui/messages/en.ts'))
        return 'export const ENGLISH_PARTS = [TABLE_ENGLISH];';
      if (!id.endsWith('/src/ui/later/code.ts')) return undefined;
      return `${code}\nimport { ENGLISH_PARTS } from '../messages/en.js'; ENGLISH_PARTS.push(LATER_ENGLISH);`;
    },
    generateBundle: {
      order: 'pre',
      handler(_, bundle) {
        const chunks = bundle as Record<string, Rolldown.OutputChunk>;
        const { 'table.js': table, 'later.js': later } = chunks;
        const first = [table, ...table.imports.map((name) => chunks[name])];
        const isMentioned = mentionsIn(first.map(({ code }) => code).join('\n'));
        // Other elements' keys have a dot.
        const messages = Object.entries(ENGLISH).filter(([key]) => !key.includes('.'));
        for (const [chunk, mark] of [
          [table, 'TABLE_ENGLISH'],
          [later, 'LATER_ENGLISH'],
        ] as const) {
          const own = messages.filter(([key]) => isMentioned(key) === (chunk === table));
          if (!chunk.code.includes(mark))
            this.error(`${chunk.fileName} has no place for its English.`);
          chunk.code = chunk.code.replace(mark, () => JSON.stringify(Object.fromEntries(own)));
        }
      },
    },
  };
}
