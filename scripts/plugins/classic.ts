import { parse } from 'acorn';
import type { Plugin } from 'vite';
import { toAscii } from '../ascii.js';

/** The same code in a function of its own, less its exports, so that it declares no global. */
function asClassic(module: string): string {
  const { body } = parse(module, { ecmaVersion: 2022, sourceType: 'module' });
  const [first, exports] = [body[0], body[body.length - 1]];
  if (exports.type !== 'ExportNamedDeclaration' || exports.declaration) {
    throw new Error('The module does not end with the list of its exports.');
  }
  const [heading, code] = [module.slice(0, first.start), module.slice(first.start, exports.start)];
  const script = toAscii(`${heading}(()=>{"use strict";${code}})();\n`);
  // Throws if anything is left that only a module may hold.
  parse(script, { ecmaVersion: 2022, sourceType: 'script' });
  return script;
}

/** Writes each finished module again, as `<name>.classic.js`. */
export function classicCopy(): Plugin {
  return {
    name: 'classic-copy',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const fileName = chunk.fileName.replace(/\.js$/, '.classic.js');
        this.emitFile({ type: 'asset', fileName, source: asClassic(chunk.code) });
      }
    },
  };
}
