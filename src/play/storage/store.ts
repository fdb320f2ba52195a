import { RECORDS, type Records } from './records.js';
import { SAVED_GAMES, type SavedGames } from './saved-games.js';
import { SETTINGS, type Settings } from './settings.js';
import { StoredDocument, type StorageAccess } from './stored-document.js';

/** All that is kept for the player. Separate keys mean that damage to one spares the others. */
export interface Store {
  settings: StoredDocument<Settings>;
  records: StoredDocument<Records>;
  saved: StoredDocument<SavedGames>;
}

export const openStore = (access: StorageAccess): Store => ({
  settings: new StoredDocument('settings', SETTINGS, access),
  records: new StoredDocument('records', RECORDS, access),
  saved: new StoredDocument('games', SAVED_GAMES, access),
});
