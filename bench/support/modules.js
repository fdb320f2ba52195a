import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';

const moduleAt = (path, name = path) => ({ name, code: readFileSync(path) });

export const BUILT = moduleAt(
  new URL('../../dist/golf-solitaire.js', import.meta.url),
  'this build',
);

/** The built module, and the one that `--against` names, if any. */
export function modulesToCompare() {
  const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
  const modules = against ? [BUILT, moduleAt(against)] : [BUILT];
  for (const { name, code } of modules) {
    console.log(`Size, ${name}: ${gzipSync(code).length} bytes gzipped`);
  }
  return modules;
}
