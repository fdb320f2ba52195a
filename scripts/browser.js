import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], 'Google/Chrome/Application/chrome.exe')),
];

const APT_TURN = join(tmpdir(), 'golf-solitaire-apt.lock');

const ASIAN_FONT = 'fonts-wqy-microhei';

const isRoot = process.getuid?.() === 0;

/** Chromium refuses to start as root with its sandbox on. */
export const CHROME_FLAGS = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

export const findCommand = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Installs Debian packages when run as root. Anyone else is told what to install. */
export function installPackages(packages, advice) {
  if (!isRoot || !findCommand('apt-get')) {
    console.error(`${advice}\nOn Debian: sudo apt-get install ${packages.join(' ')}`);
    process.exit(1);
  }
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // Suites that run side by side take turns, since apt fails if it finds another at work.
  const apt = (...args) => execFileSync('flock', [APT_TURN, 'apt-get', '-qq', ...args], options);
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...packages);
}

/** Chromium without its windows and tabs. Tests take half the processor time in it. */
const SHELL = 'chromium-headless-shell';

const findChrome = () => COMMANDS.map(findCommand).find(Boolean) ?? USUAL_PLACES.find(existsSync);

/**
 * The path of Chrome or Chromium, which is installed first if that is needed and possible.
 * It may be the headless shell, unless the `whole` browser that players have is asked for.
 */
export function chromePath({ whole = false } = {}) {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
    return chosen;
  }
  const find = () => (!whole && findCommand(SHELL)) || findChrome();
  if (!find()) {
    installPackages(
      [whole ? 'chromium' : SHELL, 'fonts-liberation', ASIAN_FONT],
      'No browser found. Install Google Chrome or Chromium, or set CHROME_PATH to one.',
    );
  }
  return find();
}

/** Without one, Chinese, Japanese and Korean are drawn as boxes that are narrower than their letters. */
export function installAsianFont() {
  // A Mac or Windows has such fonts, and no fc-list.
  if (!findCommand('fc-list') || execFileSync('fc-list', [':lang=ko']).length) return;
  installPackages([ASIAN_FONT], 'No font for Chinese, Japanese and Korean was found.');
}
