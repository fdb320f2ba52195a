import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Gzipped is what a visitor downloads, and raw is what their browser must parse. */
const BUDGETS = { raw: 290_000, gzipped: 108_000 };

const code = readFileSync('dist/golf-solitaire.js');
for (const [form, { length }] of Object.entries({ raw: code, gzipped: gzipSync(code) })) {
  console.log(`dist/golf-solitaire.js is ${length} bytes ${form}; the budget is ${BUDGETS[form]}.`);
  if (length > BUDGETS[form]) process.exitCode = 1;
}
