// What a script needs in order to keep a profile's journal in step with a log on a server.
import { addDays } from '../../shared/dates.js';
import type { Task } from '../../solver/task.js';
import type { Daily } from '../daily/daily.js';
import { isTouched } from '../game/log.js';
import { isEmpty } from '../journal/carried.js';
import { counts, type Journal } from '../journal/facts.js';
import { holesOf } from '../journal/lookup.js';
import { EMPTY_JOURNAL, hasFacts, journalOf, merge, mergeAll, newTo } from '../journal/merge.js';
import { factsAfter, gamesIn, playedIn, without } from '../journal/portions.js';
import { latestTime } from '../journal/totals.js';
import { erase } from '../journal/upkeep.js';
import { readDataFile, writeDataFile, writeFacts } from './data-file.js';
import type { Bookmark } from './format-2.js';
import type { Store } from './store.js';

/** Some of a player's games, holes and settings. A script only passes these on. */
export type Facts = Journal;

/** Games that can be given to another profile. */
export interface Play {
  /** Whether today's daily is among them. */
  hasToday: boolean;
  /** The time of the latest. */
  until: number;
  moveTo(profile: string | null): void;
}

export interface ProgressHost {
  storeOf(profile?: string): Store;
  daily(): Daily;
  solve<Result>(task: Task<Result>): Promise<Result>;
  /** Facts have come from elsewhere. */
  added(): void;
  erased(store: Store): void;
}

/** One profile's stored data, whether or not it is the profile on the table. */
export class Progress {
  readonly #host: ProgressHost;
  readonly #store: Store;

  constructor(host: ProgressHost, profile: string | null) {
    this.#host = host;
    this.#store = host.storeOf(profile ?? undefined);
  }

  /** It is stored with the facts that were read, so it is lost if they are. */
  get bookmark(): Bookmark {
    return this.#latest.bookmark ?? { era: 0, cursor: 0 };
  }

  /** What the server is not known to have, if there is anything. */
  get unsent(): Facts | undefined {
    const { local } = this.#latest;
    const facts = hasFacts(local) ? newTo(this.#store.synced, local) : local;
    // An erasure took these from the server, and a round cannot be resumed without them.
    const erased = [...facts.games.keys()]
      .flatMap((id) => holesOf(this.#store.lastRead, id))
      .filter((fact) => !counts(fact));
    return hasFacts(facts) ? merge(facts, journalOf({ holes: erased })) : undefined;
  }

  /** Checks a text as an import does. Undefined if it is damaged, or from a newer version. */
  async parse(text: string): Promise<Facts | undefined> {
    const read = await this.#host.solve(readDataFile(text, Date.now()));
    return typeof read === 'string' ? undefined : read;
  }

  merge(facts: Facts[]): Facts {
    return mergeAll(facts);
  }

  /** A text for `parse`. If `isWhole`, these are all the facts, so old ones are cut down as in an export. */
  write(facts: Facts, isWhole = false): string {
    return (isWhole ? writeDataFile : writeFacts)(facts);
  }

  /** The server has these facts, and its log has been read up to the bookmark. */
  confirm(facts: Facts, bookmark: Bookmark): void {
    this.#latest.addSynced(facts, bookmark);
    this.#host.added();
  }

  /** The server may have lost anything, so it all counts as unsent. */
  unconfirm(era: number): void {
    this.#store.replace({ local: this.#store.read(), bookmark: { era, cursor: 0 } });
  }

  /** Does what Reset does, but spares unsent play from after a time. What Reset keeps is never sent. */
  erase(time: number, era: number): void {
    const local = factsAfter(this.unsent ?? EMPTY_JOURNAL, time);
    const kept = erase(this.#store.lastRead, addDays(this.#host.daily().today, -1));
    const settings = [...kept.settings.values()].filter(({ name }) => !local.settings.has(name));
    const games = [...kept.games.values()].filter(({ id }) => !local.games.has(id));
    const synced = { ...journalOf({ settings, games }), holes: kept.holes };
    this.#store.verdicts.clear();
    this.#store.replace({ local, synced, bookmark: { era, cursor: 0 } });
    this.#host.erased(this.#store);
  }

  /** The games that have been played since a time, and the settings that were chosen. */
  playAfter(time: number): Play | undefined {
    const recent = factsAfter(this.#latest.local, time);
    return this.#play(playedIn(recent), { ...recent, games: new Map(), holes: new Map() });
  }

  /** Returns a function that gives the games that have been begun since this call. */
  watchForNewGames(): () => Play | undefined {
    const before = this.#store.read();
    const isNew = (id: string): boolean => {
      const saved = before.games.get(id);
      return !(saved && isTouched(saved)) && !holesOf(before, id).length;
    };
    return () => this.#play(playedIn(this.#latest.local).filter(isNew), EMPTY_JOURNAL);
  }

  /** The store, with whatever other tabs have written. */
  get #latest(): Store {
    this.#store.read();
    return this.#store;
  }

  #play(games: string[], rest: Journal): Play | undefined {
    const ids = new Set(games);
    if (!ids.size && !rest.settled && isEmpty(rest.carried)) return undefined;
    const daily = this.#host.daily();
    const { lastRead } = this.#store;
    const times = [...lastRead.games.values()].map(({ savedAt }) => savedAt);
    return {
      hasToday: ids.has(daily.idOn(daily.today)),
      until: Math.max(1, latestTime(lastRead), ...times),
      moveTo: (profile) => this.#move(ids, rest, this.#host.storeOf(profile ?? undefined)),
    };
  }

  #move(ids: Set<string>, rest: Journal, to: Store): void {
    const { local, synced, bookmark } = this.#latest;
    const play = merge(gamesIn(local, ids), rest);
    // A reset of this balance must not wipe out what was won in the other profile.
    const { holes, balanceReset } = to.read();
    to.import(holes.size ? { ...play, balanceReset } : play);
    // Until the copy is safely stored, this one is needed.
    if (!to.failure) this.#store.replace({ local: without(local, play), synced, bookmark });
    this.#host.added();
  }
}
