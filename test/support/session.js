import { Session } from '../../src/play/session.ts';
import { openStore } from '../../src/play/storage/store.ts';
import { finish } from '../../src/solver/task.ts';

/** One browser: its storage, and a clock that moves only when told to. */
export function browser(items = {}) {
  let steady = 0;
  const world = {
    items,
    now: new Date(2027, 2, 10, 12).getTime(),
    storage: {
      getItem: (key) => items[key] ?? null,
      setItem: (key, value) => void (items[key] = value),
    },
    pass(ms) {
      world.now += ms;
      steady += ms;
    },
    /** An element in a tab of this browser, as its page loads. */
    async tab(choices, { slot = 'here', disabled = [] } = {}) {
      const [events, troubles] = [[], []];
      const store = openStore({ open: () => world.storage, report: (kind) => troubles.push(kind) });
      const session = new Session({
        store,
        time: { wall: () => world.now, steady: () => steady },
        allows: (feature) => !disabled.includes(feature),
        solve: async (task) => finish(task),
        changed: (_, sent) => events.push(...sent),
      });
      session.slot = slot;
      if (choices) await session.open(choices, true);
      return Object.assign(session, { store, events, troubles });
    },
  };
  return world;
}

/** Takes the first card that fits, until the hole is over. */
export function finishHole(session) {
  while (!session.state.over) session.move(session.state.playable[0] ?? 'flip');
}

export const sent = (session, type) =>
  session.events.filter(([name]) => name === type).map(([, detail]) => detail);
