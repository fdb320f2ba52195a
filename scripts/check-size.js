import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET = 84_000;

const { length } = gzipSync(readFileSync('dist/golf-solitaire.js'));
console.log(`dist/golf-solitaire.js is ${length} bytes gzipped; the budget is ${BUDGET}.`);
if (length > BUDGET) process.exitCode = 1;
