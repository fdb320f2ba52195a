// A PostgreSQL of the test's own, from Debian's package. It listens only on a socket in its folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installPackages } from '../../scripts/browser.js';

const VERSIONS = '/usr/lib/postgresql';

const findPrograms = () =>
  (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
    .map((version) => join(VERSIONS, version, 'bin'))
    .find((folder) => existsSync(join(folder, 'initdb')));

/** PostgreSQL will not run as root. */
function unprivilegedUser() {
  if (process.getuid() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function startPostgres() {
  if (!findPrograms()) installPackages(['postgresql'], 'These tests need PostgreSQL.');
  const [programs, user] = [findPrograms(), unprivilegedUser()];
  const folder = mkdtempSync(join(tmpdir(), 'golf-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const run = (program, ...args) => execFileSync(join(programs, program), args, options);
  run('initdb', '-D', 'data', '-U', 'golf', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N');

  let server;
  async function start() {
    const flags = ['-D', 'data', '-k', folder, '-c', 'listen_addresses=', '-c', 'fsync=off'];
    server = spawn(join(programs, 'postgres'), flags, options);
    await new Promise((resolve, reject) => {
      let log = '';
      server.stderr.on(
        'data',
        (text) => /ready to accept/.test((log = log.slice(-999) + text)) && resolve(),
      );
      server.on('exit', () => reject(new Error(log)));
    });
  }
  /** With no clean shutdown, as in a crash. */
  async function halt() {
    server.kill('SIGQUIT');
    await once(server, 'exit');
  }
  await start();

  let databases = 0;
  return {
    ...{ start, halt },
    /** The address of a new, empty database. */
    newDatabase() {
      const name = `club${++databases}`;
      run('createdb', '-h', folder, '-U', 'golf', name);
      return `postgres://golf@/${name}?host=${folder}`;
    },
    async stop() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
