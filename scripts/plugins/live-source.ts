import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { localeScriptOf, TAGS } from '../translations.js';

const inCheckout = (path: string): string =>
  normalizePath(fileURLToPath(new URL(`../../${path}`, import.meta.url)));

/** For `npm run dev`: the builder runs the game's source, and reloads when a file is saved. */
export function liveSource(): Plugin {
  const locales = inCheckout('src/locales');
  return {
    name: 'live-source',
    apply: (_, { command, isPreview }) => command === 'serve' && !isPreview,
    // The iframe's page and the downloads are those of the last build.
    config: () => ({ publicDir: inCheckout('dist') }),
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace(
          /<script defer src="golf-solitaire\.classic\.js"[^>]*>/,
          `<script type="module" src="/@fs/${inCheckout('src/golf-solitaire.ts')}">`,
        ),
    },
    configureServer({ middlewares, watcher, ws }) {
      for (const tag of TAGS) {
        middlewares.use(`/locales/${tag}.js`, (_, response) => {
          response.setHeader('content-type', 'text/javascript');
          response.end(localeScriptOf(tag));
        });
      }
      watcher.add(locales).on('change', (path) => {
        if (normalizePath(path).startsWith(locales)) ws.send({ type: 'full-reload' });
      });
    },
  };
}
