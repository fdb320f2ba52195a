// The cases that every server of the club's protocol passes. See docs/reference/club-protocol.md.
//
//   for (const [title, run] of Object.entries(PROTOCOL_CASES)) {
//     it(title, async () => run(await adapterForAnEmptyClub()));
//   }
//
// The club is `CLUB`. It has accounts, lets guests post, and has no scores, players or progress.
// Each of an adapter's functions may be async. Players are named by their present name.
//
//   send(route, {method, query, headers, body, account}) gives a Response. `route` is `scores` or
//     `progress`. `account` is a login such as `ann`, made on first use; without it nobody is signed in.
//   setClock(time) takes an ISO time, which stays until it is set again.
//   change(settings) is the owner changing some of: rule, difficulty, timeZone, guests (a boolean),
//     and seasons (a list of {from, to}).
//   remove(name, date), restore(name, date), rename(name, newName), ban(name), unban(name),
//     erase(name) and withdraw(name) are the organiser's. So is handBack(name), which gives a ticket.
//   eraseProgress(account) is the site erasing all that it has of an account.
//   addMembers(names) gives a ticket for each. Leave it out if the server has no members.
//   restart() is optional.
import { Club } from './club.js';
import { DAY_CASES } from './days.js';
import { MONTH_CASES } from './month.js';
import { PLAYER_CASES } from './players.js';
import { POST_CASES } from './posts.js';
import { PROGRESS_CASES } from './progress.js';
import { TABLE_CASES } from './tables.js';

export { cardsOn, CLUB, NOW, replayWith, TODAY } from './holes.js';

const CASES = {
  ...{ ...POST_CASES, ...DAY_CASES, ...TABLE_CASES },
  ...{ ...PLAYER_CASES, ...PROGRESS_CASES, ...MONTH_CASES },
};

export const PROTOCOL_CASES = Object.fromEntries(
  Object.entries(CASES).map(([title, run]) => [
    title,
    async (adapter) => run(await Club.open(adapter), adapter),
  ]),
);
