// Each of these returns only once its work is on the disk. None yields, so requests cannot race.
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

function flush(path: string, flags: string, text?: string): void {
  const file = openSync(path, flags);
  try {
    if (text) writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** A name belongs to its folder, which Windows neither needs nor lets us flush. */
function flushName(path: string): void {
  if (process.platform !== 'win32') flush(dirname(path), 'r');
}

export function makeFolder(path: string): void {
  if (mkdirSync(path, { recursive: true })) flushName(path);
}

export function makeFile(path: string): void {
  makeFolder(dirname(path));
  flush(path, 'a');
  flushName(path);
}

export const append = (path: string, text: string): void => flush(path, 'a', text);

/** A crash leaves the old text or the new, never a part. */
export function replace(path: string, text: string): void {
  flush(`${path}.new`, 'w', text);
  renameSync(`${path}.new`, path);
  flushName(path);
}
