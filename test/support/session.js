// Sessions with no element: tabs, browsers and a clock, for tests of src/play.
import { gamesOnOffer } from '../../src/play/opening/offers.ts';
import { Daily } from '../../src/play/daily/daily.ts';
import * as player from '../../src/play/game/player.ts';
import { Session } from '../../src/play/game/session.ts';
import { seatOf } from '../../src/play/opening/seat.ts';
import { withDefaults } from '../../src/play/setup/setup.ts';
import { readDataFile, writeDataFile } from '../../src/play/storage/data-file.ts';
import { Store } from '../../src/play/storage/store.ts';
import { finish } from '../../src/solver/task.ts';
import { playGreedily } from './greedy.js';
import { storageOver } from './storage.js';

/** A session with the short names that an element gives to its commands. */
class Tab extends Session {
  events = [];
  troubles = [];

  get state() {
    return this.snapshot?.state;
  }

  get offers() {
    return gamesOnOffer(this.journal, this.context).map(({ log }) => log);
  }

  move = (move) => this.dispatch({ type: 'move', move });
  undo = () => this.dispatch({ type: 'undo' });
  redo = () => this.dispatch({ type: 'redo' });
  restart = () => this.dispatch({ type: 'restart' });
  retry = () => this.dispatch({ type: 'retry' });
  choose = (changes) => player.chooseSettings(this, changes);
  discard = (id) => player.discard(this, id);
  addRival = (rival) => player.addRival(this, rival);
  meet = (challenge, text) => player.meet(this, challenge, text);
  resetBalance = () => player.resetBalance(this);
  eraseRecords = () => player.eraseRecords(this);

  /** As a press in the menu does. */
  start(choices) {
    this.playerActed();
    return this.open({ choices, intent: 'new' });
  }

  exportData() {
    this.catchUp();
    return writeDataFile(this.journal);
  }

  import(facts, request) {
    this.store.import(facts);
    this.chooseAgain(request);
  }

  /** Returns the cause of a refusal, if there is one. */
  importData(text) {
    const read = finish(readDataFile(text, this.time.wall()));
    if (typeof read === 'string') return read;
    this.import(read, this.request);
  }
}

/** One browser: its storage, and a clock that moves only when told to. */
export function browser(items = {}) {
  let steady = 0;
  const time = { wall: () => world.now, steady: () => steady };
  const world = {
    items,
    now: new Date(2027, 2, 10, 12).getTime(),
    storage: storageOver(items),
    pass(ms) {
      world.now += ms;
      steady += ms;
    },
    /**
     * An element in a tab of this browser, as its page loads. `link` holds a share link's choices,
     * `daily` the options of a series, and `storage` stands in for the browser's.
     */
    async tab(attributes = {}, { page = 'here', link, disabled = [], daily, storage } = {}) {
      const choices = { ...attributes, ...link };
      const context = {
        daily: new Daily(daily ?? {}, time.wall),
        seat: seatOf(`https://a.example/${page}`, { attributes, withLink: choices }),
        disabled,
      };
      const store = new Store({
        open: () => (disabled.includes('storage') ? undefined : (storage ?? world.storage)),
        report: (trouble) => tab.troubles.push(trouble),
        written: () => {},
      });
      const tab = new Tab(
        {
          time,
          context: () => context,
          solve: async (task) => finish(task),
          changed: (_, events) => tab.events.push(...events),
        },
        store,
      );
      const request = withDefaults(choices).mode && { choices, intent: 'open' };
      Object.assign(tab, { time, context, request });
      if (request) await tab.open(request, true);
      else tab.catchUp();
      return tab;
    },
  };
  return world;
}

export const finishHole = playGreedily;

export const play = (tab, moves) => moves.forEach((move) => tab.move(move));

/** Finishes the single deals from `first` to `last`, a second apart. */
export async function playDeals(world, tab, [first, last], choices = {}) {
  for (let seed = first; seed <= last; seed++) {
    await tab.start({ ...choices, seed: `${seed}` });
    finishHole(tab);
    world.pass(1000);
  }
  return tab;
}

export const sent = (tab, type) =>
  tab.events.filter(([name]) => name === type).map(([, detail]) => detail);
