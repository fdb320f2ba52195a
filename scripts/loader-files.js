// The loader's files, as they are built.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parse } from 'acorn';
import { TAGS } from './translations.js';

const FOLDER = `dist/golf-parts/${readdirSync('dist/golf-parts').find((name) => !name.includes('.'))}`;

export const PART_FILES = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);

export const gzippedSize = (file) => gzipSync(readFileSync(file)).length;

/** A part, such as `table.js`, and all that must come before it can run. */
export function withImports(name) {
  const file = `${FOLDER}/${name.replace('./', '')}`;
  const { body } = parse(readFileSync(file, 'utf8'), { ecmaVersion: 2022, sourceType: 'module' });
  const imports = body.flatMap(({ source }) => (source ? withImports(source.value) : []));
  return [...new Set([file, ...imports])];
}

export const [longestTeaserWords] = TAGS.map((tag) => `${FOLDER}/today-${tag}.js`).sort(
  (a, b) => gzippedSize(b) - gzippedSize(a),
);
