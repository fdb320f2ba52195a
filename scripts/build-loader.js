// Writes dist/golf-loader.js, and the files that it fetches in dist/golf-parts/HASH.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { TAGS, TRANSLATIONS } from './translations.js';
import { BANNER } from './version.js';

const [{ output }] = await build({ logLevel: 'warn', mode: 'parts', build: { write: false } });
const chunks = new Map(output.map((file) => [file.fileName, file]));
const files = new Map(output.map((file) => [file.fileName, file.code ?? file.source]));

const isSaidByAnElement = (key) => !/^(page\.|@)/.test(key);
const isSaidByToday = (key) => /^(today\..*|direction|load[A-Z].*)$/.test(key);

// Modules and not JSON, which a policy of `script-src 'self'` alone would refuse.
for (const tag of TAGS) {
  for (const [name, isKept] of [
    [tag, isSaidByAnElement],
    [`today-${tag}`, isSaidByToday],
  ]) {
    const messages = Object.entries(TRANSLATIONS[tag]).filter(([key]) => isKept(key));
    files.set(
      `${name}.js`,
      `${BANNER}\nexport default ${JSON.stringify(Object.fromEntries(messages))};\n`,
    );
  }
}

// One name for the whole build, so that no file can be fetched beside one from another.
const hash = createHash('sha256')
  .update(JSON.stringify([...files].sort()))
  .digest('hex')
  .slice(0, 8);

/** A file and all that it imports. Asked for together, they take one round trip. */
const withImports = (name) => [
  ...new Set([name, ...chunks.get(name).imports.flatMap(withImports)]),
];

/** A module with the shape of src/loader/files.ts. Its imports are literal, for a site's bundler. */
function listOfFiles(folder) {
  const imported = (name) => `import('${folder}/${name}')`;
  const part = (name) => `${name}: () => Promise.all([${withImports(`${name}.js`).map(imported)}])`;
  const language = (tag) =>
    `'${tag}': [() => ${imported(`${tag}.js`)}, () => ${imported(`today-${tag}.js`)}]`;
  return `export default {
  parts: {${['table', 'today', 'club'].map(part)}},
  later: () => ${imported('later.js')},
  languages: {${TAGS.map(language)}},
};\n`;
}

const folder = `golf-parts/${hash}`;
mkdirSync(`dist/${folder}`, { recursive: true });
for (const [name, text] of files) writeFileSync(`dist/${folder}/${name}`, text);
writeFileSync('dist/golf-parts/latest.js', `${BANNER}\n${listOfFiles(`./${hash}`)}`);
writeFileSync(
  'dist/golf-parts/preload.html',
  withImports('table.js')
    .map((name) => `<link rel="modulepreload" href="/golf/${folder}/${name}">\n`)
    .join(''),
);

await build({
  logLevel: 'warn',
  mode: 'golf-loader',
  plugins: [
    {
      name: 'list-of-files',
      enforce: 'pre',
      resolveId(id) {
        if (id === 'golf:files') return `\0${id}`;
        return id.startsWith(`./${folder}/`) ? { id, external: true } : undefined;
      },
      load: (id) => (id === '\0golf:files' ? listOfFiles(`./${folder}`) : undefined),
    },
  ],
});
