// The club's handler in the test's own process, with the verbs that the shared cases need.
import { openClub } from '../../server/dist/index.js';
import { CLUB, NOW } from './club-protocol/holes.js';
import { dataFolder, deskOf } from './club.js';

export async function mountClub(t, given) {
  const options = { ...CLUB, accounts: true, data: dataFolder(t), ...given };
  const realNow = Date.now;
  const setClock = (time) => (Date.now = () => Date.parse(time));
  setClock(NOW);
  let club = await openClub(options);
  t.onTestFinished(async () => {
    await club.close();
    Date.now = realNow;
  });

  const request = (path, { account, address = '192.0.2.1', ...init } = {}) =>
    club.fetch(new Request(`https://example.com/club${path}`, init), { account, address });
  const desk = deskOf(request, await club.firstDeskKey());
  const onPlayer = (action) => (name, date) => desk.actOn(name, action, { date });

  async function change(changes) {
    await club.close();
    club = await openClub(Object.assign(options, changes));
  }

  return {
    ...{ desk, request, setClock, change, restart: change, data: options.data },
    ...Object.fromEntries(
      ['remove', 'restore', 'ban', 'unban', 'erase', 'withdraw'].map((verb) => [
        verb,
        onPlayer(verb),
      ]),
    ),
    send: (route, { query, ...init }) => request(`/${route}?${new URLSearchParams(query)}`, init),
    rename: (name, newName) => desk.actOn(name, 'rename', { name: newName }),
    handBack: async (name) => desk.ticketFor(await desk.actOn(name, 'new-link')),
    eraseProgress: (account) => club.eraseAccount(account),
    async addMembers(names) {
      const { added } = await desk.act({ action: 'add-members', names: names.join('\n') });
      return Promise.all(added.map(desk.ticketFor));
    },
  };
}
