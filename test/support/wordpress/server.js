// A real WordPress, in a temporary folder and on loopback. It is a copy of the folder that
// WORDPRESS_CORE names, or else of Debian's.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPackages } from '../../../scripts/browser.js';
import { freePort } from '../../../scripts/free-port.js';

export const THEMES = { classic: 'twentytwentyone', block: 'twentytwentythree' };

/** The "core" package has the database server and no system service. */
const PACKAGES = [
  'wordpress',
  ...Object.values(THEMES).map((theme) => `wordpress-theme-${theme}`),
  'mariadb-server-core',
  'php-cli',
  'php-intl',
  'php-mbstring',
  'php-mysql',
];

const DEBIAN = '/usr/share/wordpress';
const CORE = process.env.WORDPRESS_CORE || DEBIAN;

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const run = (command, args, options) =>
  execFileSync(command, args, { stdio: ['ignore', 'pipe', 'pipe'], encoding: 'utf8', ...options });

function isInstalled(name) {
  try {
    return run('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]) === 'installed';
  } catch {
    return false;
  }
}

/** Resolves once the server has said that it is ready. */
function whenReady(server, words) {
  let said = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => (said += text).includes(words) && resolve());
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`${server.spawnfile} stopped:\n${said}`)));
  });
}

export async function startWordPress() {
  const missing = PACKAGES.filter((name) => !isInstalled(name));
  if (missing.length) installPackages(missing, 'This test needs WordPress, PHP and MariaDB.');
  if (!existsSync(join(CORE, 'wp-settings.php'))) {
    throw new Error(`WORDPRESS_CORE is ${CORE}, which has no wp-settings.php.`);
  }

  const folder = mkdtempSync(join(tmpdir(), 'golf-wordpress-'));
  const [site, data, socket, log] = ['site', 'data', 'db.sock', 'php.log'].map((name) =>
    join(folder, name),
  );
  const address = `127.0.0.1:${await freePort()}`;
  const origin = `http://${address}`;
  const env = {
    ...process.env,
    TEST_ORIGIN: origin,
    TEST_SOCKET: socket,
    TEST_LOG: log,
    // So that requests can race.
    PHP_CLI_SERVER_WORKERS: '4',
  };

  const servers = [];
  const start = (command, args, readyWords) => {
    // Each leads a group of processes, so that PHP's workers end with it.
    const options = { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] };
    servers.push(spawn(command, args, options));
    return whenReady(servers.at(-1), readyWords);
  };
  // A database that starts deletes the temporary files that it finds, so each needs its own folder.
  const database = [
    '--no-defaults',
    `--datadir=${data}`,
    `--tmpdir=${folder}`,
    `--user=${userInfo().username}`,
  ];
  const startDatabase = () =>
    start(
      '/usr/sbin/mariadbd',
      // A commit is handed to the system, which outlives a killed server, but not flushed.
      [
        ...database,
        `--socket=${socket}`,
        '--skip-networking',
        '--innodb-flush-log-at-trx-commit=2',
      ],
      'ready for connections',
    );
  const startPhp = () => start('php', ['-q', '-S', address, '-t', site], 'started');
  // Compiling WordPress is most of what a run of PHP costs, so the runs share their compiled code.
  const cached = [`file_cache=${folder}`, 'enable_cli=1', 'file_cache_only=1'].flatMap(
    (setting) => ['-d', `opcache.${setting}`],
  );
  const runPhp = (...args) => run('php', [...cached, ...args], { cwd: site, env });
  const setClock = (time = 'now') => writeFileSync(join(site, 'clock.txt'), time);
  const kill = () =>
    servers
      .splice(0)
      .filter((server) => server.pid && server.exitCode === null)
      .map((server) => {
        process.kill(-server.pid, 'SIGKILL');
        return once(server, 'close');
      });
  // Nothing here is worth a clean shutdown, and this way also works as the process exits.
  const stop = () => {
    kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', stop);
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  try {
    // Debian links in some libraries, which must be copied for the site to serve them.
    run('cp', ['-rL', CORE, site]);
    for (const theme of Object.values(THEMES)) {
      const path = `wp-content/themes/${theme}`;
      if (!existsSync(join(site, path))) run('cp', ['-rL', join(DEBIAN, path), join(site, path)]);
    }
    for (const name of ['wp-config.php', 'clock.php']) copyFileSync(beside(name), join(site, name));
    setClock();

    run('mariadb-install-db', [
      ...database,
      '--auth-root-authentication-method=normal',
      '--skip-test-db',
      '--force',
    ]);
    await startDatabase();
    runPhp(beside('install.php'));
    await startPhp();
  } catch (error) {
    stop();
    throw error;
  }

  /** Runs PHP with WordPress loaded, and returns what it prints. */
  const php = (code) => runPhp('-r', `require 'wp-load.php'; ${code}`);

  return {
    origin,
    stop,
    /** Ends PHP and the database with `kill -9`, and starts them again. */
    async crash() {
      await Promise.all(kill());
      await startDatabase();
      await startPhp();
    },
    /** Stops the plugin's clock at an ISO time. With none, it runs again. */
    setClock,
    php,
    /** The value of a PHP expression, in which `$input` is the second argument. */
    evaluate(expression, input = null) {
      const encoded = Buffer.from(JSON.stringify(input)).toString('base64');
      const given = `$input = json_decode(base64_decode('${encoded}'), true);`;
      return JSON.parse(php(`${given} echo json_encode(${expression});`));
    },
    /** Runs code on every request from now on, as a plugin would. With no code, it stops. */
    hook(code = '') {
      writeFileSync(join(site, 'hook.txt'), code);
    },
    /** Makes the site the first of a network, for `php` and `evaluate`. */
    makeNetwork() {
      runPhp(beside('network.php'));
      env.TEST_NETWORK = '1';
    },
    /** Runs statements in the site's database. It is quicker than `php`. */
    sql: (statements) => run('php', [beside('sql.php'), statements], { env }),
    /** PHP's errors, warnings and notices so far that may be the plugin's doing. */
    complaints() {
      php(`trigger_error('golf-solitaire: the log works');`);
      const lines = readFileSync(log, 'utf8')
        .split('\n')
        .filter((line) => /golf.?solitaire|called incorrectly/i.test(line));
      assert.match(lines.pop(), /the log works/);
      return lines;
    },
  };
}
