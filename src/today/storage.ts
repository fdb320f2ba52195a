// What the teaser reads from `localStorage`.
import { checkedSchedule, isScheduleOf, type DailySchedule } from '../play/daily/schedule.js';
import type { Options } from '../play/setup/options.js';
import { LAST_READER_KEY, SCHEDULE_PREFIX } from '../shared/club-keys.js';
import type { ReadersPlay, StoredPlay } from './stored-play.js';

/** Undefined if storage is blocked, or what is read is damaged. The game reports both. */
function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const storedKeys = (prefix: string): string[] =>
  ifReadable(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];

const storedAt = (key: string): unknown => JSON.parse(localStorage.getItem(key) ?? '{}');

/**
 * Whether `<golf-sync>` last saw a reader signed in. Then a guest's records are someone else's, and
 * that reader's are not safe to show either: they may have signed out since, on any page of the site.
 */
const wasReaderSignedIn = (): boolean =>
  !!ifReadable(() => (storedAt(LAST_READER_KEY) as { isSignedIn?: boolean }).isSignedIn);

/** The schedule that a leaderboard has given the game. A page that names a time zone keeps its own days. */
export function clubSchedule({ timeZone, firstDate, choices }: Options): DailySchedule | undefined {
  const schedule = ifReadable(() =>
    storedKeys(SCHEDULE_PREFIX)
      .map((key) => checkedSchedule(storedAt(key) as DailySchedule))
      .find((stored) => isScheduleOf(stored, choices.series)),
  );
  return schedule && timeZone ? { ...schedule, timeZone, firstDate } : schedule;
}

/** Finds the reader's play, if they have any. */
export class PlayFinder {
  #stored?: StoredPlay;

  /** Fetches the code that `read` needs, if it needs any. If that fails, no play is found. */
  async prepare(): Promise<void> {
    if (this.#stored || !storedKeys('golf-solitaire:').length) return;
    await import('./stored-play.js').then(
      ({ StoredPlay }) => (this.#stored = new StoredPlay()),
      (cause) => console.warn('<golf-today>: The code that reads a score did not load.', cause),
    );
  }

  read(profile?: string): ReadersPlay | undefined {
    if (profile === undefined && wasReaderSignedIn()) return undefined;
    return ifReadable(() => this.#stored?.read(profile));
  }
}
