import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig } from 'vite';
import { isolateLit, minifyAgain } from './scripts/build-plugins.ts';

// `vite build --mode engine` builds src/engine.ts. Each entry is built alone, so as to stand alone.
export default defineConfig(({ mode }) => {
  const entry = mode === 'engine' ? 'engine' : 'golf-solitaire';
  return {
    plugins:
      entry === 'engine'
        ? []
        : [
            {
              ...minifyHtmlLiterals({ options: { minifyOptions: { keepClosingSlash: true } } }),
              enforce: 'pre',
            },
            isolateLit(),
            minifyAgain(),
          ],
    build: {
      target: 'es2022',
      cssTarget: ['chrome120', 'firefox121', 'safari17.2'],
      emptyOutDir: false,
      lib: { entry: `src/${entry}.ts`, formats: ['es'], fileName: entry },
      rolldownOptions: { checks: { pluginTimings: false }, output: { minify: true } },
    },
  };
});
