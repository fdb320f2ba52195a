// The element's tests in Firefox or WebKit. scripts/test-browsers.js sets the variables.
import { chromeLauncher } from '@web/test-runner-chrome';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import config from './web-test-runner.config.js';

const { FIREFOX_PATH, WEBKIT_PATH, WEBKIT_DRIVER_PORT } = process.env;

const firefox = () =>
  Object.assign(
    chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: FIREFOX_PATH } }),
    { name: 'Firefox' },
  );

const webkit = () =>
  webdriverLauncher({
    hostname: '127.0.0.1',
    port: Number(WEBKIT_DRIVER_PORT),
    path: '/',
    logLevel: 'error',
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { binary: WEBKIT_PATH, args: ['--automation'] },
    },
  });

export default {
  ...config,
  browsers: [WEBKIT_DRIVER_PORT ? webkit() : firefox()],
};
