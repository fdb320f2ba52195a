// Runs the element's tests in Chromium, Firefox and WebKit, or in those named as arguments.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { findCommand, installPackages } from './browser.js';
import { freePort } from './free-port.js';

const OTHER_BROWSERS = ['--config', 'web-test-runner.browsers.config.js'];

async function runTests(args, env) {
  const runner = spawn('npx', ['wtr', ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  const [code] = await once(runner, 'exit');
  return code === 0;
}

function need(find, packages, advice) {
  if (!find()) installPackages(packages, advice);
  return find();
}

const findMiniBrowser = () =>
  ['', ...readdirSync('/usr/lib')]
    .flatMap((arch) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);

async function waitForDriver(port) {
  for (let tries = 0; tries < 150; tries++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)) return;
    await sleep(200);
  }
  throw new Error('WebKitWebDriver did not start.');
}

const BROWSERS = {
  chromium: () => runTests([]),

  firefox() {
    const find = () =>
      process.env.FIREFOX_PATH ?? findCommand('firefox-esr') ?? findCommand('firefox');
    const path = need(find, ['firefox-esr'], 'Install Firefox, or set FIREFOX_PATH to it.');
    return runTests(OTHER_BROWSERS, { FIREFOX_PATH: path });
  },

  async webkit() {
    const find = () =>
      findCommand('WebKitWebDriver') &&
      findCommand('xvfb-run') &&
      findCommand('xauth') &&
      findMiniBrowser();
    const path = need(
      find,
      ['webkit2gtk-driver', 'xvfb', 'xauth'],
      'The WebKit tests need WebKitGTK, its driver and Xvfb, on Linux.',
    );
    const port = await freePort();
    const driver = spawn(
      'xvfb-run',
      [
        '-a',
        '-s',
        '-screen 0 1280x1024x24',
        'WebKitWebDriver',
        '--host=127.0.0.1',
        `--port=${port}`,
      ],
      // In a group of its own, so that the display and the browser end with it.
      { detached: true, stdio: 'ignore' },
    );
    const stop = () => process.kill(-driver.pid);
    process.once('SIGINT', stop);
    try {
      await waitForDriver(port);
      return await runTests(OTHER_BROWSERS, { WEBKIT_PATH: path, WEBKIT_DRIVER_PORT: `${port}` });
    } finally {
      process.off('SIGINT', stop);
      stop();
    }
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(BROWSERS)) {
  if (!Object.hasOwn(BROWSERS, name)) {
    throw new Error(`Unknown browser "${name}": expected ${Object.keys(BROWSERS).join(', ')}.`);
  }
  if (!(await BROWSERS[name]())) process.exitCode = 1;
}
