import type { ClubHandler, ClubOptions } from './api.js';
import { startClub } from './club.js';
import { clubApp } from './http/app.js';
import { firstDeskKey, newDeskKey } from './organiser/desk-key.js';
import { eraseAccount } from './organiser/actions.js';
import { hashOf } from './secrets.js';
import { readSettings } from './settings.js';

export async function openClub(options: ClubOptions = {}): Promise<ClubHandler> {
  const club = await startClub(readSettings(options));
  const app = clubApp(club);
  return {
    fetch: async (request, visitor = {}) => app.fetch(request, { visitor }),
    firstDeskKey: () => firstDeskKey(club.db),
    newDeskKey: () => newDeskKey(club.db),
    eraseAccount: (account) => eraseAccount(club, hashOf(`${account}`)),
    close: () => club.db.destroy(),
  };
}
