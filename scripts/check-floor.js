// Holds the built script, and the CSS inside it, against the oldest browsers that are supported.
// Usage: node scripts/check-floor.js [FILE]
import { readFileSync } from 'node:fs';
import { cssFaults, cssIn } from './floor/css.js';
import { scriptFaults } from './floor/script.js';
import { BROWSERSLIST } from './floor/browsers.js';

const [file = 'dist/golf-solitaire.js'] = process.argv.slice(2);
const code = readFileSync(file, 'utf8');

const faults = new Set([...scriptFaults(code), ...(await cssFaults(cssIn(code)))]);
for (const fault of faults) console.error(fault);
console.log(`${file} has ${faults.size} faults in ${BROWSERSLIST.join(', ')}.`);
if (faults.size) process.exitCode = 1;
