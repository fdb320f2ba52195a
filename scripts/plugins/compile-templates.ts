import { compileLitTemplates } from '@lit-labs/compiler';
import { createRequire } from 'node:module';
import type TypeScript from 'typescript';
import type { Plugin } from 'vite';

/** The compiler reads only the syntax trees of the TypeScript that it came with. */
const typeScript = createRequire(import.meta.resolve('@lit-labs/compiler'))(
  'typescript',
) as typeof TypeScript;

/** What draws a table in play. Compiled templates are larger, so other screens are left alone. */
const FIRST_DRAW = /\/src\/ui\/(art\/\w+|board\/board|screens\/(frame|table|bar|controls))\.ts$/;

/** Finds the bindings in the first draw's templates at build time, as Lit otherwise does on each visit. */
export function compileTemplates(): Plugin {
  return {
    name: 'compile-templates',
    transform(code, id) {
      if (!FIRST_DRAW.test(id)) return undefined;
      return typeScript.transpileModule(code, {
        compilerOptions: { target: typeScript.ScriptTarget.ESNext },
        transformers: { before: [compileLitTemplates() as never] },
      }).outputText;
    },
  };
}
