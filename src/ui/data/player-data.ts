import { complaint } from '../../engine/errors.js';
import type { Opener } from '../../play/opening/opener.js';
import type { Journal } from '../../play/journal/facts.js';
import { isWaiting } from '../../play/journal/lookup.js';
import type { PlayerRecords } from '../../play/game/reports.js';
import type { Session } from '../../play/game/session.js';
import { LARGEST_IMPORT, MEGABYTE, readDataFile } from '../../play/storage/data-file.js';
import type { ImportProblem } from '../../play/storage/data-file.js';
import type { Store } from '../../play/storage/store.js';
import type { Searches } from '../advice/searches.js';
import { readText } from './files.js';
import type { Words } from '../messages/words.js';

export interface ImportSummary {
  before: PlayerRecords;
  after: PlayerRecords;
  /** How many games under way it brought or moved on. */
  games: number;
}

const gamesMovedOn = (before: Journal, after: Journal): number =>
  [...after.games.values()].filter(
    (game) => isWaiting(after, game) && game.savedAt !== before.games.get(game.id)?.savedAt,
  ).length;

export interface Importer {
  session: Session;
  searches: Searches;
  opener: Opener;
}

/** Merges an exported text in, whole or not at all. Reading takes time, in which the reader may change. */
export async function importText(
  { session, searches, opener }: Importer,
  text: string,
  store: Store,
): Promise<ImportSummary | ImportProblem> {
  if (typeof text !== 'string')
    throw new TypeError(complaint('data', text, 'the text from exportData()'));
  const read = await searches.ask('solver', readDataFile(text, Date.now()));
  if (typeof read !== 'object') return read;
  const journal = store.read();
  const before = session.records;
  store.import(read);
  opener.reconsider();
  return { before, after: session.records, games: gamesMovedOn(journal, session.journal) };
}

/** Reads nothing of a file that is too large. */
export const importFile = (
  importer: Importer,
  file: Blob,
  { store } = importer.session,
): Promise<ImportSummary | ImportProblem> =>
  file.size > LARGEST_IMPORT
    ? Promise.resolve('importFarTooLarge')
    : readText(file).then(
        (text) => importText(importer, text, store),
        () => 'importDamaged',
      );

export const describeFailure = ({ say }: Words, failure: ImportProblem): string =>
  say(failure, { n: LARGEST_IMPORT / MEGABYTE });

export function describeImport({ say }: Words, { before, after, games }: ImportSummary): string {
  const change = (key: 'importedBalance' | 'importedStreak', field: keyof PlayerRecords): string =>
    before[field] === after[field] ? '' : say(key, { before: before[field], after: after[field] });
  const changes = [
    after.holes > before.holes && say('importedHoles', { n: after.holes - before.holes }),
    games && say('importedGames', { n: games }),
    change('importedBalance', 'balance'),
    change('importedStreak', 'streak'),
  ].filter((sentence) => sentence);
  return [say('imported'), ...(changes.length ? changes : [say('importedNothing')])].join(' ');
}
