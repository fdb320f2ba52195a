// The module of the first release, built from git history and kept in the temporary folder.
// Tests run it beside today's, as a tab left open would, and the benchmark compares the two.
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

const COMMIT = '1c3bbc22b5a27a8a7b6de4ed0ac7da1f1139de72';
const SHA_256 = '4680872747ee3712d6056149565edce9c3bd763297aea078000af51f8a700954';

export const RELEASE = COMMIT.slice(0, 7);

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const KEPT = join(tmpdir(), `golf-solitaire-${RELEASE}-${userInfo().uid}.js`);

const isReleased = (path) =>
  existsSync(path) && createHash('sha256').update(readFileSync(path)).digest('hex') === SHA_256;

/** What git printed, or nothing if it failed. */
function askGit(...args) {
  const { status, stdout } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** A shallow clone lacks the commit, but its origin has it. */
const repositoryWithRelease = () =>
  askGit('cat-file', '-t', COMMIT) ? ROOT : askGit('remote', 'get-url', 'origin');

/** Why the release cannot be had, as in a copy of the files with no history; otherwise false. */
export const NO_RELEASE =
  !isReleased(KEPT) &&
  !repositoryWithRelease() &&
  `This copy has neither commit ${RELEASE} nor an origin to fetch it from.`;

function buildIn(folder) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, stdio: 'pipe' });
  const built = join(folder, 'dist/golf-solitaire.js');
  const builds = () => {
    spawnSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: folder, env });
    return isReleased(built);
  };
  run('git', 'init', '--template=');
  run('git', 'fetch', '--depth=1', repositoryWithRelease(), COMMIT);
  run('git', '-c', 'core.autocrlf=false', 'checkout', COMMIT);

  // Today's packages save an install, for as long as they give the same bytes.
  const packages = join(folder, 'node_modules');
  symlinkSync(join(ROOT, 'node_modules'), packages, 'junction');
  if (builds()) return built;
  unlinkSync(packages);
  run('npm', 'ci', '--include=dev', '--ignore-scripts');
  if (builds()) return built;
  throw new Error(`Commit ${RELEASE} did not build the module that was released.`);
}

/** The path of the released module, byte for byte. */
export function releasedModule() {
  if (NO_RELEASE) throw new Error(NO_RELEASE);
  if (isReleased(KEPT)) return KEPT;
  const folder = mkdtempSync(join(tmpdir(), 'golf-solitaire-'));
  try {
    renameSync(buildIn(folder), KEPT);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return KEPT;
}
