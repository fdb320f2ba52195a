import { minify } from 'terser';
import type { Plugin } from 'vite';
import { BANNER } from '../version.js';
import { LICENCES_FILE } from './licences.ts';

/** Chromium then compiles off the main thread as the file arrives, and not function by function. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
/** A smaller file has too little to compile for the hint to be worth its bytes. */
const HINTED_FROM_BYTES = 12_000;

const NOTICE = `/*! Includes Lit. Copyright 2017 Google LLC. BSD-3-Clause: see ${LICENCES_FILE} */`;

/** They tell a site's bundler to leave an import alone. */
const FOR_BUNDLERS = /@vite-ignore|webpackIgnore/;

/** A last pass with Terser, which Vite does not offer for ES libraries. It gzips smaller. */
export function minifyAgain(): Plugin {
  return {
    name: 'minify-again',
    async generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const hasLit = chunk.moduleIds.some((id) => id.includes('/node_modules/'));
        const hint = chunk.code.length < HINTED_FROM_BYTES ? [] : [COMPILE_HINT];
        const preamble = [...hint, BANNER, ...(hasLit ? [NOTICE] : [])].join('\n');
        const { code } = await minify(chunk.code, {
          module: true,
          ecma: 2022,
          compress: { passes: 2 },
          format: { comments: FOR_BUNDLERS, preamble },
        });
        chunk.code = code as string;
      }
    },
  };
}
