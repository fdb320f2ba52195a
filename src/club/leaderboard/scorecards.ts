import { isDate } from '../../shared/dates.js';
import { profileOf, type Game } from '../game.js';
import { fieldsOf } from '../protocol.js';
import { fingerprint, Shelf } from '../storage.js';

/** A first attempt at a daily, and how far it has got towards the board. */
export interface Scorecard {
  date: string;
  strokes: number;
  replay: string;
  /** Set once the reader has asked to post it, unless the name was refused. */
  name?: string;
  /** The account that it was posted for. */
  profile?: string | null;
  outcome?: 'entered' | 'helped' | 'too-late' | 'refused';
}

const DAYS_KEPT = 31;
const PLAYER_KEY = 'golf-club:player';

/** A hole can be in two profiles' records, once a guest's play has joined an account. */
const ENTERED_KEY = 'golf-club:entered';

const isScorecard = (value: unknown): value is Scorecard => {
  const { date, strokes, replay } = fieldsOf(value);
  return isDate(date) && typeof strokes === 'number' && typeof replay === 'string';
};

/** This browser's scorecards for one series and one profile, oldest first. */
export class Scorecards {
  readonly #shelf: Shelf;
  readonly #key: string;

  constructor(game: Game) {
    const profile = profileOf(game);
    this.#shelf = new Shelf(game);
    this.#key = `golf-leaderboard${profile ? `-${fingerprint(profile)}` : ''}:${game.series ?? ''}`;
  }

  get all(): Scorecard[] {
    const entered = this.#listAt(ENTERED_KEY);
    return this.#listAt(this.#key)
      .filter(isScorecard)
      .map((card) =>
        entered.includes(fingerprint(card.replay)) ? { ...card, outcome: 'entered' } : card,
      );
  }

  /** The random key by which a server knows this browser. There is none before its first post. */
  get player(): string | undefined {
    const key = this.#shelf.read(PLAYER_KEY);
    return typeof key === 'string' && /^\w+$/.test(key) ? key : undefined;
  }

  makePlayer(): void {
    if (this.player) return;
    const words = [...crypto.getRandomValues(new Uint32Array(4))];
    this.#shelf.write(PLAYER_KEY, words.map((word) => word.toString(16).padStart(8, '0')).join(''));
  }

  on(date: string): Scorecard | undefined {
    return this.all.find((card) => card.date === date);
  }

  keep(card: Scorecard): void {
    const cards = [...this.all.filter(({ date }) => date !== card.date), card];
    cards.sort((a, b) => (a.date < b.date ? -1 : 1));
    this.#shelf.write(this.#key, cards.slice(-DAYS_KEPT));
    if (card.outcome !== 'entered') return;
    const entered = [...this.#listAt(ENTERED_KEY), fingerprint(card.replay)];
    this.#shelf.write(ENTERED_KEY, entered.slice(-DAYS_KEPT));
  }

  #listAt(key: string): unknown[] {
    const stored = this.#shelf.read(key);
    return Array.isArray(stored) ? stored : [];
  }
}
