import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig, type PluginOption } from 'vite';
import { CSS_TARGET } from './scripts/floor/browsers.js';
import { classicCopy } from './scripts/plugins/classic.ts';
import { isolateLit } from './scripts/plugins/isolate-lit.ts';
import { laterApart } from './scripts/plugins/later-apart.ts';
import { licences } from './scripts/plugins/licences.ts';
import { minifyAgain } from './scripts/plugins/minify.ts';
import { splitEnglish } from './scripts/plugins/split-english.ts';
import { BANNER } from './scripts/version.js';

/** scripts/coverage.js must trace each line back to its source. */
const isTraced = Boolean(process.env.GOLF_COVERAGE);

const litPlugins = (): PluginOption[] => [
  {
    ...minifyHtmlLiterals({ options: { minifyOptions: { keepClosingSlash: true } } }),
    enforce: 'pre',
  },
  isolateLit(),
  !isTraced && minifyAgain(),
];

const PLUGINS: Record<string, () => PluginOption[]> = {
  'golf-solitaire': () => [litPlugins(), classicCopy(), licences()],
  'golf-club': () => [litPlugins(), classicCopy(), licences()],
  engine: () => [],
  'golf-loader': () => [minifyAgain()],
  parts: () => [litPlugins(), laterApart(), splitEnglish()],
};

/** The loader's files. The bundler splits off what they share, and the table's later code. */
const PARTS = ['table', 'today', 'club'].map((name) => `src/loader/parts/${name}.ts`);
const SPLITTING = {
  entryFileNames: '[name].js',
  chunkFileNames: ({ facadeModuleId }: { facadeModuleId?: string }) =>
    facadeModuleId?.endsWith('/later/code.ts') ? 'later.js' : '[name].js',
};

// A mode names a file of src, which is built alone so as to stand alone, or else is `parts`.
export default defineConfig(({ mode }) => {
  const entry = mode in PLUGINS ? mode : 'golf-solitaire';
  const isSplit = entry === 'parts';
  return {
    plugins: PLUGINS[entry](),
    // Left to itself, Vite follows NODE_ENV and may bundle Lit's development mode.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      target: 'es2022',
      cssTarget: CSS_TARGET,
      emptyOutDir: false,
      sourcemap: isTraced,
      lib: { entry: isSplit ? PARTS : `src/${entry}.ts`, formats: ['es'], fileName: entry },
      rolldownOptions: {
        ...(isSplit && { preserveEntrySignatures: 'allow-extension' }),
        checks: { pluginTimings: false, sourcemapBroken: false },
        // A style sheet is a constant too, and would be copied to each place that names it.
        optimization: { inlineConst: false },
        // As `var`, a constant is read and checked afresh on each turn of the solver's loops.
        output: {
          minify: !isTraced,
          topLevelVar: false,
          postBanner: BANNER,
          ...(isSplit && SPLITTING),
        },
      },
    },
  };
});
