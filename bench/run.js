// Runs the benchmarks, each in a process of its own. See docs/performance.md.
// Usage: node bench/run.js [--only NAME]... [--against FILE] [--peer PATH/black-hole-solve]
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** Each part is the script bench/<name>.js, and is passed the options listed beside it. */
const PARTS = {
  start: ['against'],
  press: ['against'],
  loader: ['against'],
  daily: [],
  replays: [],
  verdict: ['against'],
  waits: [],
  tasks: [],
  storage: [],
  club: [],
  sync: [],
  solver: ['peer'],
  engine: [],
  caddie: [],
  'fair-play': [],
  wordpress: [],
};

const { values } = parseArgs({
  options: {
    only: { type: 'string', multiple: true },
    against: { type: 'string' },
    peer: { type: 'string' },
  },
});

const scriptOf = (name) => fileURLToPath(new URL(`${name}.js`, import.meta.url));
const present = Object.keys(PARTS).filter((name) => existsSync(scriptOf(name)));
const { only = present } = values;

function refuse(message) {
  console.error(message);
  process.exit(1);
}

for (const name of only) {
  if (!present.includes(name)) refuse(`Unknown part "${name}": expected ${present.join(', ')}.`);
}
if (values.against && !existsSync(values.against)) refuse(`There is no file ${values.against}.`);

for (const name of only) {
  console.log(`\n== ${name}`);
  const args = PARTS[name].flatMap((option) =>
    values[option] ? [`--${option}`, values[option]] : [],
  );
  const { status } = spawnSync(process.execPath, [scriptOf(name), ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
