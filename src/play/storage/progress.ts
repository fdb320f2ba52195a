// What a script needs in order to keep a profile's journal in step with a log on a server.
import { addDays } from '../../shared/dates.js';
import type { Task } from '../../solver/task.js';
import type { Daily } from '../daily/daily.js';
import { compareProgress, isTouched } from '../game/log.js';
import { isEmpty } from '../journal/carried.js';
import { counts, type Journal, type SavedGame } from '../journal/facts.js';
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

/** Play that may have been stored under the wrong profile. */
export interface WatchedPlay {
  moveNewGamesTo(profile: string | null): void;
  /** Takes back the moves in games that had been begun before. */
  restoreOtherGames(): void;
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

  /** Leaves nothing, not even what Reset keeps. */
  clear(): void {
    this.#store.verdicts.clear();
    this.#latest.replace({ local: EMPTY_JOURNAL });
  }

  /** The games that have been played since a time, with the settings that were chosen. */
  playAfter(time: number): Play | undefined {
    const { local } = this.#latest;
    const recent = factsAfter(local, time);
    const ids = new Set(playedIn(recent));
    if (!ids.size && !recent.settled && isEmpty(recent.carried)) return undefined;
    const daily = this.#host.daily();
    const times = [...local.games.values()].map(({ savedAt }) => savedAt);
    const rest = { ...recent, games: new Map(), holes: new Map() };
    return {
      hasToday: ids.has(daily.idOn(daily.today)),
      until: Math.max(1, latestTime(local), ...times),
      moveTo: (profile) => this.#move(ids, profile, rest),
    };
  }

  /** Returns a function that gives what has been played since this call. */
  watchPlay(): () => WatchedPlay {
    const before = this.#store.read();
    const isNew = (id: string): boolean => {
      const saved = before.games.get(id);
      return !(saved && isTouched(saved)) && !holesOf(before, id).length;
    };
    return () => {
      const { local } = this.#latest;
      const begun = new Set(playedIn(local).filter(isNew));
      const continued = [...local.games.values()].filter(
        (game) => !isNew(game.id) && compareProgress(game, before.games.get(game.id) ?? game) > 0,
      );
      return {
        moveNewGamesTo: (profile) => begun.size && this.#move(begun, profile),
        restoreOtherGames: () => this.#restore(continued, before),
      };
    };
  }

  /** The store, with whatever other tabs have written. */
  get #latest(): Store {
    this.#store.read();
    return this.#store;
  }

  #move(ids: Set<string>, profile: string | null, rest = EMPTY_JOURNAL): void {
    const { local, synced, bookmark } = this.#latest;
    const play = merge(gamesIn(local, ids), rest);
    const to = this.#host.storeOf(profile ?? undefined);
    // A reset of this balance must not wipe out what was won in the other profile.
    const { holes, balanceReset } = to.read();
    to.import(holes.size ? { ...play, balanceReset } : play);
    // Until the copy is safely stored, this one is needed.
    if (!to.failure) this.#store.replace({ local: without(local, play), synced, bookmark });
    this.#host.added();
  }

  /** A game that another tab has played further since is left as it is. */
  #restore(games: SavedGame[], before: Journal): void {
    const { local, synced, bookmark } = this.#latest;
    const isUnmoved = (game: SavedGame): boolean =>
      !compareProgress(game, local.games.get(game.id) ?? game);
    const ids = new Set(games.filter(isUnmoved).map(({ id }) => id));
    if (!ids.size) return;
    const restored = merge(without(local, gamesIn(local, ids)), gamesIn(before, ids));
    this.#store.replace({ local: restored, synced, bookmark });
  }
}
