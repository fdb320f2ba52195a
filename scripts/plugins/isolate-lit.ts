import type { Plugin } from 'vite';

const OWN_GLOBAL = ['globalThis', 'litGlobal'] as const;

/** For each of Lit's files that writes to the page's globals: the text to find, and its stand-in. */
const PATCHES: Record<string, (readonly [string, string])[]> = {
  '@lit/reactive-element/reactive-element.js': [
    OWN_GLOBAL,
    ['Symbol.metadata??=Symbol("metadata"),', ''],
    ['=litPropertyMetadata.get', '=litGlobal.litPropertyMetadata.get'],
  ],
  'lit-element/lit-element.js': [OWN_GLOBAL],
  'lit-html/lit-html.js': [OWN_GLOBAL],
};

const INTRO = `
  const litGlobal = { trustedTypes: globalThis.trustedTypes };
  const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;
`;

const fileOf = (id: string): string => id.split('/node_modules/').pop() ?? id;
const isLit = (id: string): boolean => Object.hasOwn(PATCHES, fileOf(id));

/**
 * Bundled Lit would list its versions on `window`, patch `Symbol`, and throw in Node. This gives
 * it a stand-in global, and stand-ins for the two DOM names that it uses as it loads. If a new
 * version of Lit no longer fits a patch, the build fails.
 */
export function isolateLit(): Plugin {
  const unpatched = new Set(Object.keys(PATCHES));
  return {
    name: 'isolate-lit',
    transform(code, id) {
      const file = fileOf(id);
      if (!isLit(id)) return undefined;
      unpatched.delete(file);
      return PATCHES[file].reduce((text, [found, standIn]) => {
        const pieces = text.split(found);
        if (pieces.length !== 2) {
          this.error(`${file} has "${found}" ${pieces.length - 1} times, and its patch needs 1.`);
        }
        return pieces.join(standIn);
      }, code);
    },
    buildEnd(error) {
      if (!error && unpatched.size) {
        this.error(`Lit's files to patch are not in the bundle: ${[...unpatched].join(', ')}.`);
      }
    },
    intro: ({ moduleIds }) => (moduleIds.some(isLit) ? INTRO : ''),
  };
}
