import type { DailySchedule, Difficulty, GameStatus } from '../../golf-solitaire.js';
import { SCHEDULE_PREFIX } from '../../shared/club-keys.js';
import type { Connection } from '../connection.js';
import { spareGame } from '../game.js';
import type { About } from '../protocol.js';
import { fingerprint } from '../storage.js';

/** A smaller difference between the clocks may be only the time that the answer took. */
const CLOCK_TOLERANCE_MS = 10_000;

const agreesWithPage = ({ club }: About, { options }: GameStatus): boolean =>
  club.timeZone.toLowerCase() === options.timeZone?.toLowerCase() &&
  club.changes.every(
    ({ rule, difficulty }) =>
      rule === (options.rule ?? 'standard') && difficulty === (options.difficulty ?? 'any'),
  );

/** Version 1 kept a day's deal, but not the difficulty that gave it. */
async function difficultyOf({ club, date, cards }: About): Promise<Difficulty | undefined> {
  const likeliest = club.changes[0].difficulty;
  for (const difficulty of new Set([likeliest, 'any', 'easy', 'medium', 'hard'] as const)) {
    const game = spareGame({
      series: club.series,
      rule: cards.rule,
      difficulty,
      disable: 'storage',
    });
    if ((await game.dealOn(date)).deal === cards.deal) return difficulty;
  }
  return undefined;
}

/** The club decides what day it is and which cards each day has. This makes the game follow. */
export class ClubSchedule {
  readonly #connection: Connection;
  readonly #storageKey: string;
  readonly #days: DailySchedule['days'] & object = {};

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#storageKey = SCHEDULE_PREFIX + fingerprint(connection.src);
    // So that the right hole is dealt before the server has answered, and when it cannot.
    const remembered = connection.storage.read(this.#storageKey);
    try {
      if (remembered) connection.link.setSchedule(remembered as DailySchedule);
    } catch {
      // It is damaged, and the server's answer will replace it.
    }
  }

  /** Call as soon as the answer has arrived, since it holds the server's time. */
  async follow(about: About): Promise<void> {
    const { link, storage, status } = this.#connection;
    const { series, timeZone, firstDate, changes } = about.club;
    const offset = about.now - Date.now();
    const clockOffset = Math.abs(offset) > CLOCK_TOLERANCE_MS ? offset : 0;
    const difficulty = about.cards.difficulty ?? (await difficultyOf(about));
    if (difficulty) this.#days[about.date] = { rule: about.cards.rule, difficulty };
    const lasting = { series, timeZone, firstDate, changes };
    link.setSchedule({ ...lasting, clockOffset, days: this.#days });
    // On most sites the page's attributes say the same, and a visit need store nothing.
    if (!agreesWithPage(about, status) || storage.read(this.#storageKey)) {
      storage.write(this.#storageKey, lasting);
    }
  }
}
