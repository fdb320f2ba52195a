import type { Task } from '../../solver/task.js';
import { DAY } from '../../shared/dates.js';
import type { Journal } from '../journal/facts.js';
import { settle } from '../journal/upkeep.js';
import { readRecords } from './format-1.js';
import { checkedJournal, documentOf, FORMAT_VERSION } from './format-2.js';
import { Salvage } from './schema.js';

const FORMAT = 'golf-solitaire-records';

export const MEGABYTE = 2 ** 20;
/** More than any browser lets a site store, so that whatever was exported can be imported. */
export const LARGEST_IMPORT = 16 * MEGABYTE;

export type ImportProblem =
  | 'importTooLarge'
  | 'importFarTooLarge'
  | 'importForeign'
  | 'importDamaged'
  | 'importNewer'
  | 'importFuture';

/** Some facts, exactly as they are, in the form of an exported file. */
export const writeFacts = (facts: Journal): string =>
  JSON.stringify({ format: FORMAT, ...documentOf(facts) });

export const writeDataFile = (journal: Journal): string => writeFacts(settle(journal));

function readFormat1(salvage: Salvage, now: number): Journal | ImportProblem {
  const journal = readRecords(salvage);
  if (salvage.isDamaged) return 'importDamaged';
  // The later balance wins in format 1, so one from the future would win for ever.
  const { balances, history } = journal.carried;
  const times = [...balances.map((b) => b.changedAt), ...history.map((item) => item.endedAt)];
  return times.some((time) => time > now + DAY) ? 'importFuture' : journal;
}

/** The whole of an exported file of either format, or why none of it can be used. */
export function* readDataFile(given: string, now: number): Task<Journal | ImportProblem> {
  if (given.length > LARGEST_IMPORT) return 'importFarTooLarge';
  // Looked for in the text, so that a file of ours that was cut short is called damaged.
  if (!given.includes(`"${FORMAT}"`)) return 'importForeign';
  const text = given.replace(/^\ufeff/, '');
  const salvage = new Salvage(text, FORMAT_VERSION);
  if (salvage.isNewer) return 'importNewer';
  if (salvage.fields.version === 1) {
    return text.length > MEGABYTE ? 'importTooLarge' : readFormat1(new Salvage(text, 1), now);
  }
  const journal = yield* checkedJournal(salvage);
  return salvage.isDamaged ? 'importDamaged' : journal;
}
