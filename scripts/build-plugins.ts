import type { Plugin } from 'vite';

/**
 * Bundled Lit would list its versions on `window`, patch `Symbol`, and throw in Node. This gives
 * it a stand-in global, and stand-ins for the two DOM names that it uses as it loads.
 */
export function isolateLit(): Plugin {
  return {
    name: 'isolate-lit',
    transform(code, id) {
      if (!/node_modules\/(@lit|lit[\w-]*)\//.test(id)) return undefined;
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
