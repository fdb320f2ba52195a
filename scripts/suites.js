// Every suite, as the jobs that scripts/test.js shares out. A job is a command line.
// None may build: the others are reading dist.
import { readdirSync, statSync } from 'node:fs';

const NODE_TEST = 'node --test --test-reporter=spec';

/** Lists the files itself: Node 20 takes no glob, and later versions take no folder. */
const testsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`);

/** A long file is the best guess at a slow one. */
const jobForEachIn = (folder) =>
  testsIn(folder)
    .sort((one, other) => statSync(other).size - statSync(one).size)
    .map((file) => `${NODE_TEST} ${file}`);

/** The slowest come first, so that no core is left alone with one at the end. */
export const SUITES = {
  wordpress: [`${NODE_TEST} --test-concurrency=1 ${testsIn('test/wordpress').join(' ')}`],
  browsers: ['webkit', 'firefox'].map((name) => `node scripts/test-browsers.js ${name}`),
  element: ['npx wtr'],
  checks: [
    'npm run lint',
    ...['solver', 'floor', 'size'].map((name) => `node scripts/check-${name}.js`),
    'node scripts/check-floor.js dist/golf-club.js',
  ],
  slow: jobForEachIn('test/slow'),
  pages: jobForEachIn('test/pages'),
};
