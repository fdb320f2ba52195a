// The sync logic with no browser: real stores, sessions and server, and a stand-in for the elements.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { openClub } from '../../server/src/index.ts';
import { Rejection } from '../../src/club/protocol.ts';
import { extrasOf } from '../../src/club/sync/game-extras.ts';
import { Syncer } from '../../src/club/sync/syncer.ts';
import { Session } from '../../src/play/game/session.ts';
import { counts, isFinished } from '../../src/play/journal/facts.ts';
import { mergeAll } from '../../src/play/journal/merge.ts';
import { contextOf } from '../../src/play/opening/context.ts';
import { Opener } from '../../src/play/opening/opener.ts';
import { seatOf } from '../../src/play/opening/seat.ts';
import { readDataFile, writeDataFile } from '../../src/play/storage/data-file.ts';
import { storageOf } from '../../src/play/storage/profiles.ts';
import { Progress } from '../../src/play/storage/progress.ts';
import { Store } from '../../src/play/storage/store.ts';
import { finish } from '../../src/solver/task.ts';
import { greedyMove } from './greedy.js';
import { storageOver } from './storage.js';

// Its pages exist only once it is built, and are not needed here.
vi.mock('../../server/src/http/page-routes.ts', async () => {
  const { Hono } = await import('hono');
  return { pageRoutes: () => new Hono() };
});

const ADDRESS = 'https://club.example/progress';
const WORDS = { say: (key) => key };

/** The seeds of the holes that count in a journal. */
export const seedsIn = ({ holes }) =>
  [...holes.values()]
    .filter((fact) => isFinished(fact) && counts(fact))
    .map(({ seed }) => seed)
    .sort();

/** One page with a game and a `<golf-sync>`. */
class SyncedPage {
  errors = [];
  #browser;
  #stop = new AbortController();
  #stores = new Map();
  #choices;
  #hasStorage;

  constructor(browser, { hasStorage = true, ...choices }) {
    [this.#browser, this.#choices, this.#hasStorage] = [browser, choices, hasStorage];
    const view = new EventTarget();
    const ownerDocument = Object.assign(new EventTarget(), { defaultView: view });
    const exportData = async () => writeDataFile(this.session.store.read());
    this.game = Object.assign(new EventTarget(), { ownerDocument, exportData });
    let profile = null;
    Object.defineProperties(this.game, {
      profile: {
        get: () => profile,
        set: (value) => {
          this.#show((profile = value));
        },
      },
      updateComplete: { get: () => this.opener.settled },
    });
    const time = { wall: () => Date.now(), steady: () => Date.now() };
    const context = contextOf(this.#options(), seatOf(ADDRESS), time.wall);
    this.session = new Session(time, context, ({ events }) => {
      for (const [type] of events) this.game.dispatchEvent(new Event(type));
    });
    const surroundings = {
      now: time.wall,
      storeOf: this.#storeOf,
      link: () => undefined,
      claimSeat: (attributes, withLink) => seatOf(ADDRESS, { attributes, withLink }),
      solve: async (task) => finish(task),
      turnToLoad: async () => {},
    };
    this.opener = new Opener(this.session, surroundings, () => {});
    this.#show(null);
    this.syncer = new Syncer(this.#connection());
  }

  get profile() {
    return this.game.profile;
  }

  get seeds() {
    return seedsIn(this.session.store.read());
  }

  get state() {
    return this.session.snapshot?.state;
  }

  /** The key of the question in the game, if there is one. */
  get question() {
    return this.#extras.question?.text;
  }

  get notice() {
    return this.syncer.trouble ?? this.syncer.player.news;
  }

  press(label) {
    this.#extras.question.answers.find((answer) => answer.label === label).press();
    return this.#browser.world.pass();
  }

  reset() {
    this.#extras.reset.erase();
    return this.#browser.world.pass();
  }

  move(move = greedyMove(this.state)) {
    this.session.dispatch({ type: 'move', move });
  }

  /** Finishes the game on the table, or a new single deal. */
  async finish(seed) {
    if (seed) await this.opener.start({ mode: 'single', seed: `${seed}` });
    while (!this.state.over) this.move();
    await this.#browser.world.pass(1000);
  }

  focus() {
    this.game.ownerDocument.defaultView.dispatchEvent(new Event('focus'));
    return this.#browser.world.pass();
  }

  close() {
    this.session.watch(false);
    this.#stop.abort();
    this.#hasStorage = false;
    return this.#browser.world.pass();
  }

  get #extras() {
    return extrasOf(WORDS, this.syncer, () => {});
  }

  #options(profile) {
    return { choices: this.#choices, disabled: [], typed: {}, profile: profile ?? undefined };
  }

  #show(profile) {
    this.opener.followAttributes({ options: this.#options(profile), key: '' });
  }

  #storeOf = (profile) => {
    const open = () => (this.#hasStorage ? storageOf(this.#browser.storage, profile) : undefined);
    const access = { open, report: (trouble) => this.errors.push(trouble), written() {} };
    if (!this.#stores.has(profile)) this.#stores.set(profile, new Store(access));
    return this.#stores.get(profile);
  };

  #connection() {
    const items = this.#hasStorage ? this.#browser.items : {};
    const host = {
      storeOf: this.#storeOf,
      daily: () => this.session.context.daily,
      solve: async (task) => finish(task),
      added: () => this.opener.reconsider(),
      erased() {},
    };
    const { signal } = this.#stop;
    return {
      ...{ game: this.game, src: ADDRESS, signal, status: { options: {} }, changed() {} },
      link: { progressOf: (profile) => new Progress(host, profile) },
      storage: {
        read: (key) => JSON.parse(items[key] ?? 'null'),
        write: (key, value) => (items[key] = JSON.stringify(value)),
      },
      playerKey: { onNewOwner() {} },
      failed: (doing) => this.errors.push(doing),
      ask: async (request) => {
        const answer = await this.#browser.ask(request);
        // A page that has closed hears no answer.
        return signal.aborted ? new Promise(() => {}) : answer;
      },
    };
  }
}

const cutOff = () => Promise.reject(new Error('The line is down.'));

/** `clockError` is how far ahead of the server's its clock is. `requests` has those that reached the server. */
function browserIn(world, user) {
  const [items, held] = [{}, []];
  const lines = {
    good: (send) => send(),
    down: cutOff,
    answersLost: (send) => send().then(cutOff, cutOff),
    held: (send) => new Promise((release) => held.push(release)).then(send),
  };
  let line = lines.good;
  const browser = {
    ...{ world, items, storage: storageOver(items), clockError: 0, requests: [] },
    signIn: (name) => (user = name),
    /** One of `lines`, or a function like them that also gets the request. */
    setLine(name) {
      line = lines[name] ?? name;
      for (const release of held.splice(0)) release();
      return world.pass();
    },
    ask: (request) =>
      line(async () => {
        const answer = await world.ask(user || null, request.url, request.body);
        browser.requests.push({ ...request, bytes: JSON.stringify([request, answer]).length });
        if (answer.code) throw new Rejection(answer.code, answer.error);
        for (const time of ['now', 'erasedAt']) answer[time] &&= answer[time] - browser.clockError;
        return answer;
      }, request),
    clear: () => Object.keys(items).forEach((key) => delete items[key]),
    async open(options = { mode: 'single' }) {
      const page = new SyncedPage(browser, options);
      await world.pass();
      return page;
    },
  };
  return browser;
}

/** A server, and a clock that moves only by `pass`. */
export async function syncWorld(t) {
  const data = mkdtempSync(join(tmpdir(), 'golf-sync-'));
  const server = await openClub({ data, accounts: true });
  vi.useFakeTimers({
    now: Date.UTC(2027, 2, 4, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout'],
  });
  const pending = new Set();
  const track = (work) => {
    const done = work.finally(() => pending.delete(done));
    pending.add(done);
    return done;
  };
  const world = {
    browser: (user) => browserIn(world, user),

    ask(account, url = ADDRESS, body = undefined) {
      const headers = { 'content-type': 'application/json' };
      const post = body && { method: 'POST', headers, body: JSON.stringify(body) };
      return track(server.fetch(new Request(url, post), { account }).then((sent) => sent.json()));
    },

    /** Lets every request end that can, and then the time go by. */
    async pass(ms = 0) {
      do {
        await Promise.all(pending);
        await new Promise(setImmediate);
      } while (pending.size);
      if (!ms) return;
      vi.advanceTimersByTime(ms);
      await world.pass();
    },

    /** Every entry of a reader's log, with its size and era. */
    async logOf(account) {
      const log = await world.ask(account);
      for (let page = log; page.more; log.entries.push(...page.entries)) {
        const query = `profile=${log.profile}&era=${log.era}&after=${page.cursor}`;
        page = await world.ask(account, `${ADDRESS}?${query}`);
      }
      return log;
    },

    async journalOf(account) {
      const { entries } = await world.logOf(account);
      return mergeAll(entries.map(({ data }) => finish(readDataFile(data, Date.now()))));
    },

    profileOf: async (account) => (await world.ask(account)).profile,
    eraOf: async (account) => (await world.ask(account)).era,
    seedsOf: async (account) => seedsIn(await world.journalOf(account)),

    /** As a site's privacy tools do. */
    erase: (account) => server.eraseAccount(account),
  };
  t.onTestFinished(async () => {
    await world.pass();
    vi.useRealTimers();
    await server.close();
    rmSync(data, { recursive: true });
  });
  return world;
}
