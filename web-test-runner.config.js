import { defaultReporter, summaryReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'vite';
import { CHROME_FLAGS, chromePath } from './scripts/browser.js';
import { freePort } from './scripts/free-port.js';
import { buildIfStale } from './scripts/stale.js';

buildIfStale();

const chrome = chromeLauncher({
  launchOptions: { executablePath: chromePath(), args: CHROME_FLAGS },
});

// Coverage leaves out the scripts of any other host, and the browser spells this one in full.
const initialize = chrome.initialize.bind(chrome);
chrome.initialize = (config, files) => initialize({ ...config, hostname: '127.0.0.1' }, files);

/** Lets a test import a source file, which is served as a bundle. */
const typeScript = {
  name: 'typescript',
  async serve({ path }) {
    if (!path.endsWith('.ts')) return;
    const options = { write: false, lib: { entry: `.${path}`, formats: ['es'] } };
    const [{ output }] = await build({ configFile: false, logLevel: 'error', build: options });
    return { body: output[0].code, type: 'js' };
  },
};

export default {
  files: 'test/*/*.element.test.js',
  nodeResolve: true,
  plugins: [typeScript],
  // Given "localhost" or "127.0.0.1", the runner listens on every interface.
  hostname: '127.1',
  // Left to choose, two runners that start together both take 8000.
  port: await freePort(),
  // Real keys and the real mouse reach only one page at a time.
  concurrency: 1,
  browsers: [chrome],
  // In a log, a progress bar would bury a failure. The summary ends with them.
  reporters: [process.stdout.isTTY ? defaultReporter() : summaryReporter()],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  coverageConfig: { reporters: ['json'], reportDir: 'coverage/element' },
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 360_000,
};
