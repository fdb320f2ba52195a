import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { RELEASE, releasedModule } from '../../scripts/release.js';

const moduleAt = (path, name = path) => ({ name, code: readFileSync(path) });

export const BUILT = moduleAt(
  new URL('../../dist/golf-solitaire.js', import.meta.url),
  'this build',
);

export const firstRelease = () => moduleAt(releasedModule(), RELEASE);

/** The built module, and the one that `--against` names, or else the first release. */
export function modulesToCompare() {
  const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
  const modules = [BUILT, against ? moduleAt(against) : firstRelease()];
  for (const { name, code } of modules) {
    console.log(`Size, ${name}: ${gzipSync(code).length} bytes gzipped`);
  }
  return modules;
}
