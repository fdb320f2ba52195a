import { addDays } from '../../shared/dates.js';
import type { Connection } from '../connection.js';
import { mondayOf } from '../dates.js';
import type { DayStandings, SeasonStandings, WeekStandings } from '../protocol.js';
import { troubleOf, type ClubClient, type Trouble } from './club-client.js';
import type { ScorePoster } from './score-poster.js';

export const SPANS = ['day', 'week', 'season'] as const;
export type Span = (typeof SPANS)[number];

export type AnyStandings = DayStandings | WeekStandings | SeasonStandings;

const TOP = 10;

/** Which day, week or season the reader is looking at, and its standings. */
export class ScoreTable {
  span: Span = 'day';
  /** The last answer. While another is on its way, it may be of another table. */
  standings?: AnyStandings;
  /** The season before the latest, whose winner is named beside it. */
  lastSeason?: SeasonStandings;
  trouble?: Trouble;
  readonly #connection: Connection;
  readonly #club: ClubClient;
  readonly #poster: ScorePoster;
  /** None means today, whichever day that has become. */
  #chosenDay?: string;
  /** None means the latest. */
  #chosenSeason?: string;
  #showsAll = false;
  #requests = 0;
  /** The table that `standings` or `trouble` is of. */
  #answered?: string;

  constructor(connection: Connection, club: ClubClient, poster: ScorePoster) {
    this.#connection = connection;
    this.#club = club;
    this.#poster = poster;
  }

  /** The day, the week's Monday, or a day of the season. */
  get date(): string {
    const day = this.#chosenDay ?? this.#today;
    if (this.span === 'season') return this.#chosenSeason ?? this.#club.about?.club.season ?? day;
    return this.span === 'week' ? mondayOf(day) : day;
  }

  /** The club's first day, if that is still to come. */
  get opensOn(): string | undefined {
    return this.#today < this.#firstDate ? this.#firstDate : undefined;
  }

  get hasNoSeason(): boolean {
    return this.span === 'season' && this.#club.about?.club.season === null;
  }

  /** Whether `standings` are of the table that was asked for. */
  get isCurrent(): boolean {
    return this.#answered === this.#asked;
  }

  /** A day of the table before or after this one, if there is such a table. */
  neighbour(direction: 1 | -1): string | undefined {
    const { span, date, standings } = this;
    if (span === 'season') {
      const isKnown = this.isCurrent && standings && 'season' in standings;
      return (isKnown && (direction > 0 ? standings.next : standings.previous)) || undefined;
    }
    const day = addDays(date, direction > 0 && span === 'week' ? 7 : direction);
    return day >= this.#firstDate && day <= this.#today ? day : undefined;
  }

  /** Without a date, a day or a week is the one that holds the day last chosen. */
  choose(span: Span, date?: string): void {
    this.span = span;
    this.#showsAll = false;
    if (span === 'season') this.#chosenSeason = date;
    else if (date) this.#chosenDay = date < this.#today ? date : undefined;
  }

  showAll(): void {
    this.#showsAll = true;
  }

  async load(): Promise<void> {
    const [request, asked] = [++this.#requests, this.#asked];
    let standings: AnyStandings | undefined;
    let trouble: Trouble | undefined;
    this.#connection.changed();
    try {
      if (!this.opensOn && !this.hasNoSeason) standings = await this.#read();
    } catch (failure) {
      trouble = troubleOf(failure);
      if (this.isCurrent && trouble === 'no-answer') standings = this.standings;
    }
    // A slow answer must not replace that to a later question.
    if (request !== this.#requests) return;
    [this.standings, this.trouble, this.#answered] = [standings, trouble, asked];
    this.#connection.changed();
  }

  get #today(): string {
    return this.#connection.status.today;
  }

  get #firstDate(): string {
    return this.#club.firstDate ?? '';
  }

  get #asked(): string {
    return `${this.span} ${this.date}`;
  }

  async #read(): Promise<AnyStandings> {
    const { span, date } = this;
    const top = this.#showsAll ? undefined : TOP;
    if (span === 'day') return this.#club.readDay(date, top, this.#poster.cardOn(date)?.replay);
    if (span === 'week') return this.#club.readWeek(date, top);
    const season = await this.#club.readSeason(date, top);
    const { previous, finished, next } = season;
    const isKnown = this.lastSeason?.season === previous && this.lastSeason.finished;
    if (previous && !finished && !next && !isKnown) {
      this.lastSeason = await this.#club.readSeason(previous, 1);
    }
    return season;
  }
}
