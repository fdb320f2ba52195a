// What the teaser reads from `localStorage`.
import { checkedSchedule, isScheduleOf, type DailySchedule } from '../play/daily/schedule.js';
import type { Options } from '../play/setup/options.js';
import { LAST_READER_KEY, MEMBER_KEY, SCHEDULE_PREFIX } from '../shared/club-keys.js';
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

/** The profile of the reader whom `<golf-sync>` last saw, if they were signed in. */
const lastSignedIn = (): string | undefined =>
  ifReadable(() => {
    const last = storedAt(LAST_READER_KEY) as { profile?: string; isSignedIn?: boolean };
    return last.isSignedIn ? last.profile : undefined;
  });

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

  /**
   * With no profile, and a reader last signed in, a guest's play is someone else's. An account's is
   * not safe to show either: they may have signed out since, on any page of the site. A member signs
   * out only on the board, which notes it.
   */
  read(profile?: string): ReadersPlay | undefined {
    const reader = profile ?? lastSignedIn();
    return ifReadable(() =>
      reader === profile || reader === storedAt(MEMBER_KEY)
        ? this.#stored?.read(reader)
        : undefined,
    );
  }
}
