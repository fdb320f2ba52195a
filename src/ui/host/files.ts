import {
  LARGEST_IMPORT,
  readRecordsFile,
  writeRecordsFile,
} from '../../play/storage/records-file.js';
import type { ImportProblem } from '../../play/storage/records-file.js';
import type { Records } from '../../play/storage/records.js';

/** Safari reads the address some time after the click. */
const DOWNLOAD_GRACE_MS = 10_000;

export function downloadRecords(records: Records, today: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([writeRecordsFile(records)], { type: 'application/json' }),
  );
  link.download = `golf-solitaire-${today}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** Reads no more than it takes to know that a file is too large. */
export const loadRecords = (file: Blob): Promise<Records | ImportProblem> =>
  file
    .slice(0, LARGEST_IMPORT + 1)
    .arrayBuffer()
    .then(
      (bytes) => readRecordsFile(new Uint8Array(bytes)),
      () => 'importDamaged',
    );
