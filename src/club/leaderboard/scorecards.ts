import type { Rule } from '../../golf-solitaire.js';
import { isDate } from '../../shared/dates.js';
import type { Connection } from '../connection.js';
import { fieldsOf, type RejectionCode } from '../protocol.js';
import { fingerprint, type ClubStorage } from '../storage.js';

/** A first attempt at a daily, and how far it has got towards the board. */
export interface Scorecard {
  date: string;
  strokes: number;
  replay: string;
  /** Version 1 kept neither. */
  deal?: number;
  rule?: Rule;
  /** Set once the reader has asked to post it. From then on it is sent until it has an outcome. */
  name?: string;
  /** The name that a guest asked to post it under, before the server said that someone is signed in. */
  guestName?: string;
  /** The account or member who finished it, or for whom it was posted. Nobody else may post it. */
  profile?: string | null;
  /** The name of the guest whose it is, once a private link has made the browser another player's. */
  heldFor?: string;
  /** The server's last refusal, and the date on which that came. */
  refusal?: { code: RejectionCode; on: string };
  outcome?: 'entered' | 'helped' | 'too-late' | 'refused';
}

const DAYS_KEPT = 31;

/** The holes that guests have posted, which must not be posted again from an account that they join. */
const ENTERED_KEY = 'golf-club:entered';

const isScorecard = (value: unknown): value is Scorecard => {
  const { date, strokes, replay } = fieldsOf(value);
  return isDate(date) && typeof strokes === 'number' && typeof replay === 'string';
};

export const isAboutName = (code?: RejectionCode): boolean =>
  code === 'name' || code === 'name-taken';

export const isOnItsWay = ({ name, outcome }: Scorecard): boolean => name !== undefined && !outcome;

/** This browser's scorecards for the series and the profile that the game has now, oldest first. */
export class Scorecards {
  readonly #storage: ClubStorage;
  readonly #key: string;
  readonly #isGuests: boolean;

  /** A `profile` of null gives the guest's. */
  constructor({ storage, status, game }: Connection, profile = status.options.profile ?? null) {
    this.#storage = storage;
    this.#isGuests = !profile;
    // The key has the series exactly as the page wrote it, as it has had in every version.
    this.#key = `golf-leaderboard${profile ? `-${fingerprint(profile)}` : ''}:${game.series ?? ''}`;
  }

  get all(): Scorecard[] {
    const entered = this.#storage.readList(ENTERED_KEY);
    return this.#storage
      .readList(this.#key)
      .filter(isScorecard)
      .map((card) =>
        entered.includes(fingerprint(card.replay)) ? { ...card, outcome: 'entered' } : card,
      );
  }

  on(date: string): Scorecard | undefined {
    return this.all.find((card) => card.date === date);
  }

  /** Forgets a hole that has gone to another profile, unless it is on the board. Returns its scorecard. */
  giveUp(replay: string): Scorecard | undefined {
    const cards = this.all;
    const given = cards.find((card) => card.replay === replay && card.outcome !== 'entered');
    if (given)
      this.#storage.write(
        this.#key,
        cards.filter((card) => card !== given),
      );
    return given;
  }

  clear(): void {
    if (this.all.length) this.#storage.write(this.#key, []);
  }

  keep(card: Scorecard): void {
    const cards = [...this.all.filter(({ date }) => date !== card.date), card];
    cards.sort((a, b) => (a.date < b.date ? -1 : 1));
    this.#storage.write(this.#key, cards.slice(-DAYS_KEPT));
    if (card.outcome !== 'entered' || card.profile || !this.#isGuests) return;
    const entered = [...this.#storage.readList(ENTERED_KEY), fingerprint(card.replay)];
    this.#storage.write(ENTERED_KEY, entered.slice(-DAYS_KEPT));
  }
}
