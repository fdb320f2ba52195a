import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { gzippedSize, longestTeaserWords, withImports } from './loader-files.js';

/** Gzipped is what a visitor downloads, and raw is what their browser must parse. */
const BUDGETS = { raw: 340_000, gzipped: 126_000 };

const code = readFileSync('dist/golf-solitaire.js');
for (const [form, { length }] of Object.entries({ raw: code, gzipped: gzipSync(code) })) {
  console.log(`dist/golf-solitaire.js is ${length} bytes ${form}; the budget is ${BUDGETS[form]}.`);
  if (length > BUDGETS[form]) process.exitCode = 1;
}

/** What a page fetches through the loader, gzipped file by file. */
const LOADER_BUDGETS = {
  'The loader': [[], 3_400],
  'The first table': [withImports('table.js'), 82_000],
  'The teaser, in its longest language': [[...withImports('today.js'), longestTeaserWords], 20_500],
};

for (const [what, [files, budget]] of Object.entries(LOADER_BUDGETS)) {
  const size = ['dist/golf-loader.js', ...files].reduce((sum, file) => sum + gzippedSize(file), 0);
  console.log(`${what} is ${size} bytes gzipped; the budget is ${budget}.`);
  if (size > budget) process.exitCode = 1;
}
