// Tells whether dist was built from today's sources, so that no test runs on old code.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';

/** Where the build records `hashOfSources()`. */
export const STAMP = 'dist/.sources';

const FOLDERS = ['scripts', 'server', 'src', 'wordpress'];
const isSetting = (name) => /^(LICENSE|package.*json|tsconfig.*json|vite\..*)$/.test(name);

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => !['dist', 'node_modules'].includes(name))
        .flatMap((name) => filesIn(`${path}/${name}`))
    : [path];

export function hashOfSources() {
  const sources = readdirSync('.').filter((name) => FOLDERS.includes(name) || isSetting(name));
  const hash = createHash('sha256').update(process.env.GOLF_COVERAGE ?? '');
  for (const file of sources.flatMap(filesIn))
    hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** The type declarations take as long as all the rest, so they are built only if asked for. */
export function buildIfStale({ types = false } = {}) {
  const isFresh = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hashOfSources();
  if (isFresh && (!types || existsSync('dist/types'))) return;
  const flags = types ? [] : ['--no-types'];
  execFileSync(process.execPath, ['scripts/build.js', ...flags], { stdio: 'inherit' });
}
