// Builds dist/embed.html from the built module and languages. Everything is inline, because a
// sandboxed frame cannot fetch a module from a server that sends no CORS headers.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const read = (path) => readFileSync(path, 'utf8');

/** Either sequence changes where HTML ends a script. In a string or a pattern, `\x3C` is `<`. */
const inline = (code) =>
  `<script type="module">${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

const locales = existsSync('dist/locales') ? readdirSync('dist/locales').sort() : [];

const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    target: 'es2022',
    lib: { entry: 'src/embed/main.ts', formats: ['es'] },
    rolldownOptions: { output: { minify: true } },
  },
});

const scripts = [
  read('dist/golf-solitaire.js'),
  ...locales.filter((name) => name.endsWith('.js')).map((name) => read(`dist/locales/${name}`)),
  output[0].code,
];
writeFileSync(
  'dist/embed.html',
  // A function, so that `$&` in the code stays as it is.
  read('src/embed/page.html').replace('<!-- scripts -->', () => scripts.map(inline).join('\n')),
);
