import { RECORDS, type Records } from './records.js';
import { FORMAT_VERSION, parseDocument } from './schema.js';

const FORMAT = 'golf-solitaire-records';

export const LARGEST_IMPORT = 2 ** 20;

export type ImportProblem = 'importTooLarge' | 'importForeign' | 'importDamaged' | 'importNewer';

export const writeRecordsFile = (records: Records): string =>
  JSON.stringify(
    { format: FORMAT, version: FORMAT_VERSION, ...records, source: undefined },
    null,
    2,
  );

/** Notepad's "Unicode" is UTF-16 behind a byte order mark. The decoder drops any such mark. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** The whole of an exported file, or why none of it can be used. */
export function readRecordsFile(bytes: Uint8Array): Records | ImportProblem {
  if (bytes.length > LARGEST_IMPORT) return 'importTooLarge';
  const text = decode(bytes);
  // Looked for in the text, so that a file of ours that was cut short is called damaged.
  if (!text.includes(`"${FORMAT}"`)) return 'importForeign';
  const { data, damaged, newer } = parseDocument(RECORDS, text);
  if (newer) return 'importNewer';
  return damaged ? 'importDamaged' : data;
}
