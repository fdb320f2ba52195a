// Sessions with no element: tabs, browsers and a clock, for tests of src/play.
import { gamesOnOffer } from '../../src/play/opening/offers.ts';
import * as player from '../../src/play/game/player.ts';
import { Session } from '../../src/play/game/session.ts';
import { contextOf } from '../../src/play/opening/context.ts';
import { Opener } from '../../src/play/opening/opener.ts';
import { seatOf } from '../../src/play/opening/seat.ts';
import { readDataFile, writeDataFile } from '../../src/play/storage/data-file.ts';
import { Store } from '../../src/play/storage/store.ts';
import { finish } from '../../src/solver/task.ts';
import { playGreedily } from './greedy.js';
import { storageOver } from './storage.js';

/** A session with the short names that an element gives to its commands. */
class Tab extends Session {
  events = [];
  troubles = [];
  openings = [];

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
  discard = (id) => this.opener.discard(id);
  reopen = (id) => this.opener.resume(id);
  nextHole = () => this.opener.nextHole();
  newGame = (choices) => this.opener.newGame(this.attributes, choices);
  /** As a `storage` event does. */
  catchUp = () => this.store.recheck();
  resetBalance = () => player.resetBalance(this);
  eraseRecords = () => player.eraseRecords(this);

  /** As a press in the menu does. */
  start(choices) {
    this.playerActed();
    return this.opener.start(choices);
  }

  exportData() {
    return writeDataFile(this.store.read());
  }

  import(facts) {
    this.store.import(facts);
    this.opener.reconsider();
  }

  /** Returns the cause of a refusal, if there is one. */
  importData(text) {
    const read = finish(readDataFile(text, this.now));
    if (typeof read === 'string') return read;
    this.import(read);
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
     * `vs` and `re` its results, `daily` the options of a series, and `storage` stands in for the browser's.
     */
    async tab(choices = {}, { page = 'here', link, vs, re, disabled = [], daily, storage } = {}) {
      const options = {
        ...daily,
        choices,
        disabled,
        typed: { series: daily?.name, seed: choices.seed },
      };
      const store = new Store({
        open: () => (disabled.includes('storage') ? undefined : (storage ?? world.storage)),
        report: (trouble) => tab.troubles.push(trouble),
        written: () => {},
      });
      const address = `https://a.example/${page}`;
      const context = contextOf(options, seatOf(address), time.wall);
      const tab = new Tab(time, context, ({ events }) => tab.events.push(...events));
      const surroundings = {
        now: time.wall,
        storeOf: () => store,
        link: () => link && { choices: link, vs, re },
        claimSeat: (attributes, withLink) => seatOf(address, { attributes, withLink }),
        solve: async (task) => finish(task),
        turnToLoad: async () => {},
      };
      tab.opener = new Opener(tab, surroundings, (opening) => tab.openings.push(opening));
      tab.attributes = { options, key: '' };
      tab.opener.followAttributes(tab.attributes);
      await tab.opener.settled;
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
