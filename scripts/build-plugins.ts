import { minify } from 'terser';
import type { Plugin } from 'vite';
import { internalNames } from './internal-names.ts';

/** The element adopts its own sheet (src/ui/styles/adopt.ts), so Lit's way would be dead weight. */
const NO_STATIC_STYLES = `
  export const adoptStyles = () => {}, getCompatibleStyle = (style) => style;
  export let CSSResult, css, supportsAdoptingStyleSheets, unsafeCSS;
`;

/**
 * Bundled Lit would list its versions on `window`, patch `Symbol`, and throw in Node. This gives
 * it a stand-in global, and stand-ins for the two DOM names that it uses as it loads.
 */
export function isolateLit(): Plugin {
  return {
    name: 'isolate-lit',
    transform(code, id) {
      if (!/node_modules\/(@lit|lit[\w-]*)\//.test(id)) return undefined;
      if (id.endsWith('/css-tag.js')) return NO_STATIC_STYLES;
      return code
        .replaceAll('globalThis', 'litGlobal')
        .replace('Symbol.metadata??=Symbol("metadata"),', '')
        .replace('=litPropertyMetadata.get', '=litGlobal.litPropertyMetadata.get');
    },
    intro: `
      const litGlobal = { trustedTypes: globalThis.trustedTypes };
      const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;
    `,
  };
}

const LIT_LICENCE =
  '/*! Includes Lit. Copyright 2017, 2019 Google LLC. SPDX-License-Identifier: BSD-3-Clause */';

/** Chromium then compiles off the main thread as the file arrives, and not function by function. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** A last pass with Terser, which Vite does not offer for ES libraries. It gzips smaller. */
export function minifyAgain(): Plugin {
  return {
    name: 'minify-again',
    async generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const format = { comments: false, preamble: `${COMPILE_HINT}\n${LIT_LICENCE}` };
        const compress = { passes: 2, unsafe_arrows: true };
        const mangle = { properties: { regex: internalNames() } };
        const options = { module: true, ecma: 2022, compress, mangle, format } as const;
        chunk.code = (await minify(chunk.code, options)).code as string;
      }
    },
  };
}
