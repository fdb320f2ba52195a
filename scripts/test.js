// Runs the suites that are named as arguments, or `all`, from one queue.
import { availableParallelism } from 'node:os';
import { chromePath } from './browser.js';
import { runJobs } from './jobs.js';
import { SUITES } from './suites.js';

/** A job keeps about one core busy. One more fills the moments in which a browser waits. */
const AT_ONCE = Math.min(availableParallelism() + 1, 8);

const asked = process.argv.slice(2);
const known = [...Object.keys(SUITES), 'all'];
if (!asked.length || !asked.every((name) => known.includes(name))) {
  throw new Error(`Name one or more suites: ${known.join(', ')}.`);
}

// Installs the browser if it is missing, before several processes look for it at once.
chromePath();

const jobs = Object.entries(SUITES)
  .filter(([name]) => asked.includes(name) || asked.includes('all'))
  .flatMap(([, commands]) => commands);
if (!(await runJobs(jobs, AT_ONCE))) process.exitCode = 1;
