import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { FIRST_RELEASE, LAST_RELEASE, releasedModule } from '../../scripts/release.js';

const moduleAt = (path, name = path) => ({ name, code: readFileSync(path) });

export const BUILT = moduleAt(
  new URL('../../dist/golf-solitaire.js', import.meta.url),
  'this build',
);

export const firstRelease = () => moduleAt(releasedModule(FIRST_RELEASE), FIRST_RELEASE);

export const lastRelease = () => moduleAt(releasedModule(LAST_RELEASE), LAST_RELEASE);

/** The built module, and the one that `--against` names, or else the last release. */
export function modulesToCompare() {
  const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
  const modules = [BUILT, against ? moduleAt(against) : lastRelease()];
  for (const { name, code } of modules) {
    console.log(`Size, ${name}: ${gzipSync(code).length} bytes gzipped`);
  }
  return modules;
}
