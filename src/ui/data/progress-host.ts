import type { ProgressHost } from '../../play/storage/progress.js';
import type { Events } from '../page/events.js';
import type { BrowserStorage } from './browser-storage.js';
import type { Importer } from './player-data.js';

type Parts = Importer & { storage: BrowserStorage; events: Events };

/** An element's parts, as a script that keeps its progress on a server needs them. */
export const progressHost = ({ session, searches, opener, ...parts }: Parts): ProgressHost => ({
  storeOf: (profile) => parts.storage.storeOf(profile),
  daily: () => session.context.daily,
  solve: (task) => searches.ask('solver', task),
  added: () => opener.reconsider(),
  erased: (store) => {
    if (store === session.store) parts.events.send([['data-change', session.records]]);
  },
});
