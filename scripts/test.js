// Runs the suites that are named as arguments, side by side: element, pages or slow.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { chromePath } from './browser.js';

/** Each file has a browser of its own, which keeps about one core busy. */
const FILES_AT_ONCE = Math.min(Math.max(availableParallelism(), 2), 8);

/** Lists the files itself: Node 20 takes no glob, and later versions take no folder. */
const nodeTestsIn = (folder) => [
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${FILES_AT_ONCE}`,
  ...readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`),
];

const SUITES = {
  element: ['node_modules/@web/test-runner/dist/bin.js'],
  pages: nodeTestsIn('test/pages'),
  slow: nodeTestsIn('test/slow'),
};

/** Only one suite prints as it goes. What the others print is kept for the end. */
async function run(name, isLive) {
  const started = Date.now();
  const child = spawn(process.execPath, SUITES[name], { stdio: isLive ? 'inherit' : 'pipe' });
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (data) => output.push(data));
  const [code] = await once(child, 'close');
  return { name, output, passed: code === 0, seconds: Math.round((Date.now() - started) / 1000) };
}

const names = process.argv.slice(2);
if (!names.length || !names.every((name) => Object.hasOwn(SUITES, name))) {
  throw new Error(`Name one or more suites: ${Object.keys(SUITES).join(', ')}.`);
}

// Installs the browser if it is missing, before several processes look for it at once.
chromePath();

const results = await Promise.all(names.map((name, index) => run(name, index === 0)));
for (const { output } of results) process.stdout.write(Buffer.concat(output));
for (const { name, passed, seconds } of results) {
  console.log(`${name}: ${passed ? 'passed' : 'FAILED'} in ${seconds} s`);
  if (!passed) process.exitCode = 1;
}
