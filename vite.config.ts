import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig, type PluginOption } from 'vite';
import { CSS_TARGET } from './scripts/floor/browsers.js';
import { classicCopy } from './scripts/plugins/classic.ts';
import { isolateLit } from './scripts/plugins/isolate-lit.ts';
import { licences } from './scripts/plugins/licences.ts';
import { minifyAgain } from './scripts/plugins/minify.ts';
import { BANNER } from './scripts/version.js';

/** scripts/coverage.js must trace each line back to its source. */
const isTraced = Boolean(process.env.GOLF_COVERAGE);

const elementPlugins = (): PluginOption[] => [
  {
    ...minifyHtmlLiterals({ options: { minifyOptions: { keepClosingSlash: true } } }),
    enforce: 'pre',
  },
  isolateLit(),
  !isTraced && minifyAgain(),
  classicCopy(),
  licences(),
];

// `--mode engine` or `--mode golf-club` builds that file of src. Each entry is built alone, so as to stand alone.
export default defineConfig(({ mode }) => {
  const entry = ['engine', 'golf-club'].includes(mode) ? mode : 'golf-solitaire';
  return {
    plugins: entry === 'engine' ? [] : elementPlugins(),
    // Left to itself, Vite follows NODE_ENV and may bundle Lit's development mode.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      target: 'es2022',
      cssTarget: CSS_TARGET,
      emptyOutDir: false,
      sourcemap: isTraced,
      lib: { entry: `src/${entry}.ts`, formats: ['es'], fileName: entry },
      rolldownOptions: {
        checks: { pluginTimings: false, sourcemapBroken: false },
        // A style sheet is a constant too, and would be copied to each place that names it.
        optimization: { inlineConst: false },
        // As `var`, a constant is read and checked afresh on each turn of the solver's loops.
        output: { minify: !isTraced, topLevelVar: false, postBanner: BANNER },
      },
    },
  };
});
