// Holds the built script, and the CSS inside it, against the oldest browsers that are supported.
// Usage: node scripts/check-floor.js [FILE]... Several files are judged as one script.
import { readFileSync } from 'node:fs';
import { cssFaults, cssIn } from './floor/css.js';
import { scriptFaults } from './floor/script.js';
import { BROWSERSLIST } from './floor/browsers.js';

const [file = 'dist/golf-solitaire.js', ...more] = process.argv.slice(2);
const codes = [file, ...more].map((each) => readFileSync(each, 'utf8'));

const faults = new Set([
  ...codes.flatMap(scriptFaults),
  ...(await cssFaults(cssIn(codes.join('\n')))),
]);
for (const fault of faults) console.error(fault);
console.log(`${file} has ${faults.size} faults in ${BROWSERSLIST.join(', ')}.`);
if (faults.size) process.exitCode = 1;
