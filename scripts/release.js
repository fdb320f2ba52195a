// The module of each release, built from git history and kept in the temporary folder.
// The benchmarks compare today's module with them.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const RELEASES = {
  '1c3bbc2': {
    commit: '1c3bbc22b5a27a8a7b6de4ed0ac7da1f1139de72',
    sha256: '4680872747ee3712d6056149565edce9c3bd763297aea078000af51f8a700954',
  },
  '57e3469': {
    commit: '57e3469aad0d0a5c4886285e3805ba0b604c0cad',
    sha256: 'b7340ad2ae40fef8e26cb07ee9d595e359a5067549ec0a1bc9f3b3d40b4c5271',
  },
};

export const FIRST_RELEASE = Object.keys(RELEASES)[0];
export const LAST_RELEASE = Object.keys(RELEASES).at(-1);

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const keptAt = (release) => join(tmpdir(), `golf-solitaire-${release}-${userInfo().uid}.js`);

const isReleased = (release, path = keptAt(release)) =>
  existsSync(path) &&
  createHash('sha256').update(readFileSync(path)).digest('hex') === RELEASES[release].sha256;

/** What git printed, or nothing if it failed. */
function askGit(...args) {
  const { status, stdout } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** A shallow clone lacks the commit, but its origin has it. */
const repositoryWith = (release) =>
  askGit('cat-file', '-t', RELEASES[release].commit) ? ROOT : askGit('remote', 'get-url', 'origin');

const missing = Object.keys(RELEASES).find((name) => !isReleased(name) && !repositoryWith(name));

/** Why the releases cannot be had, as in a copy of the files with no history; otherwise false. */
const NO_RELEASE =
  !!missing && `This copy has neither commit ${missing} nor an origin to fetch it from.`;

function buildIn(folder, release) {
  const { commit } = RELEASES[release];
  const env = { ...process.env, NODE_ENV: 'production' };
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, stdio: 'pipe' });
  const built = join(folder, 'dist/golf-solitaire.js');
  const builds = () => {
    spawnSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: folder, env });
    return isReleased(release, built);
  };
  run('git', 'init', '--template=');
  run('git', 'fetch', '--depth=1', repositoryWith(release), commit);
  run('git', '-c', 'core.autocrlf=false', 'checkout', commit);

  // Today's packages save an install, for as long as they give the same bytes.
  const packages = join(folder, 'node_modules');
  symlinkSync(join(ROOT, 'node_modules'), packages, 'junction');
  if (builds()) return built;
  unlinkSync(packages);
  run('npm', 'ci', '--include=dev', '--ignore-scripts');
  if (builds()) return built;
  throw new Error(`Commit ${release} did not build the module that was released.`);
}

/** The path of a release's module, byte for byte. */
export function releasedModule(release) {
  if (NO_RELEASE) throw new Error(NO_RELEASE);
  if (isReleased(release)) return keptAt(release);
  const folder = mkdtempSync(join(tmpdir(), 'golf-solitaire-'));
  try {
    renameSync(buildIn(folder, release), keptAt(release));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return keptAt(release);
}
