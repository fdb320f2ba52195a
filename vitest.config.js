// Every test that runs in Node. The end of a file's name says what it needs: `.test.js` only the
// source, `.built.test.js` the built files, and `.page.test.js` those and a browser.
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The folders that `npm test` leaves to `npm run test:all`, by project. */
const WIDER = {
  tours: ['accessibility', 'languages'],
  hosts: ['hosts', 'builder'],
  package: ['package', 'tooling'],
  club: ['club', 'server'],
  wordpress: ['wordpress'],
};

/** These only end a hang. Each wait in a page has a shorter limit, and a better message. */
const TIMEOUTS = { testTimeout: 900_000, hookTimeout: 900_000 };

const onBuiltFiles = (folder) => `test/${folder}/*.{built,page}.test.js`;

const builtProject = (name, folders, more) => ({
  test: {
    ...TIMEOUTS,
    name,
    include: folders.map(onBuiltFiles),
    globalSetup: 'test/support/prepare.js',
    env: { NODE_ENV: 'production' },
    // Vite would rewrite the functions that tests send into a page.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    ...more,
  },
});

export default defineConfig({
  test: {
    // A file keeps about one core busy. One more fills the moments in which a browser waits.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    coverage: {
      include: ['src/**/*.ts'],
      reporter: 'json',
      reportsDirectory: 'coverage/unit',
      reportOnFailure: true,
    },
    projects: [
      {
        test: {
          ...TIMEOUTS,
          name: 'unit',
          include: ['test/*/*.test.js'],
          exclude: ['**/*.{built,page,element}.test.js'],
        },
      },
      builtProject('pages', ['*'], { exclude: Object.values(WIDER).flat().map(onBuiltFiles) }),
      ...Object.entries(WIDER).map(([name, folders]) => builtProject(name, folders)),
    ],
  },
});
