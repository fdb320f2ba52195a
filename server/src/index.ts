import type { ClubHandler, ClubOptions } from './api.js';
import { startClub } from './club.js';
import { clubApp } from './http/app.js';
import { firstDeskKey, newDeskKey } from './organiser/desk-key.js';
import { eraseAccount } from './organiser/actions.js';
import { profileOf } from './players/readers.js';
import { readSettings } from './settings.js';

export async function openClub(options: ClubOptions = {}): Promise<ClubHandler> {
  const club = await startClub(readSettings(options));
  const app = clubApp(club);
  return {
    fetch: async (request, visitor = {}) => app.fetch(request, { visitor }),
    firstDeskKey: () => firstDeskKey(club.db),
    newDeskKey: () => newDeskKey(club.db),
    eraseAccount: async (account) => eraseAccount(club, profileOf(account)),
    close: () => club.db.destroy(),
  };
}
