// A real WordPress, in a temporary folder and on loopback. It is a copy of the folder that
// WORDPRESS_CORE names, or else of Debian's.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPackages } from '../../scripts/browser.js';
import { freePort } from '../../scripts/free-port.js';

export const THEMES = { classic: 'twentytwentyone', block: 'twentytwentythree' };

/** The "core" package has the database server and no system service. */
const PACKAGES = [
  'wordpress',
  ...Object.values(THEMES).map((theme) => `wordpress-theme-${theme}`),
  'mariadb-server-core',
  'php-cli',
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
  const env = { ...process.env, TEST_ORIGIN: origin, TEST_SOCKET: socket, TEST_LOG: log };

  const servers = [];
  const start = (command, args, readyWords) => {
    servers.push(spawn(command, args, { env, stdio: ['ignore', 'ignore', 'pipe'] }));
    return whenReady(servers.at(-1), readyWords);
  };
  // Nothing here is worth a clean shutdown, and this way also works as the process exits.
  const stop = () => {
    for (const server of servers.splice(0)) server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  try {
    // Debian links in some libraries, which must be copied for the site to serve them.
    run('cp', ['-rL', CORE, site]);
    for (const theme of Object.values(THEMES)) {
      const path = `wp-content/themes/${theme}`;
      if (!existsSync(join(site, path))) run('cp', ['-rL', join(DEBIAN, path), join(site, path)]);
    }
    writeFileSync(join(site, 'wp-config.php'), readFileSync(beside('wp-config.php')));

    const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
    run('mariadb-install-db', [
      ...database,
      '--auth-root-authentication-method=normal',
      '--skip-test-db',
      '--force',
    ]);
    await start(
      '/usr/sbin/mariadbd',
      [
        ...database,
        `--socket=${socket}`,
        '--skip-networking',
        '--innodb-flush-log-at-trx-commit=0',
      ],
      'ready for connections',
    );
    run('php', [beside('install.php')], { cwd: site, env });
    await start('php', ['-q', '-S', address, '-t', site], 'started');
  } catch (error) {
    stop();
    throw error;
  }

  return {
    origin,
    stop,
    /** Runs PHP with WordPress loaded, and returns what it prints. */
    php: (code) => run('php', ['-r', `require 'wp-load.php'; ${code}`], { cwd: site, env }),
    /** PHP's errors, warnings and notices so far. */
    logged: () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n') : []),
  };
}
