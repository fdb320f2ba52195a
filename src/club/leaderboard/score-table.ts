import { codeOf } from '../ask.js';
import type { Link } from '../club-element.js';
import { mondayOf } from '../dates.js';
import { addDays } from '../../shared/dates.js';
import type { DayStandings, Reader, RejectionCode, WeekStandings } from '../protocol.js';
import type { Scores } from './club-client.js';

export type Span = 'day' | 'week';

const TOP = 10;

/** Which day or week the reader is looking at, and its standings. */
export class Table {
  span: Span = 'day';
  /** The last answer. While another is on its way, it may be of another day. */
  standings?: DayStandings | WeekStandings;
  reader?: Reader;
  trouble?: RejectionCode | 'no-answer';
  readonly #link: Link;
  readonly #scores: Scores;
  /** None means today, whichever day that has become. */
  #chosen?: string;
  #firstDate = '';
  #isWhole = false;
  #asked = 0;

  constructor(link: Link, scores: Scores) {
    this.#link = link;
    this.#scores = scores;
  }

  /** The day, or the week's Monday. */
  get date(): string {
    return this.#startOf(this.#chosen ?? this.#link.game.today);
  }

  get isFirst(): boolean {
    return this.date <= this.#firstDate;
  }

  get isLatest(): boolean {
    return this.date >= this.#startOf(this.#link.game.today);
  }

  /** Whether `standings` are of the day or week that was asked for. */
  get isCurrent(): boolean {
    const { standings, span, date } = this;
    if (!standings) return false;
    return 'week' in standings
      ? span === 'week' && standings.week === date
      : span === 'day' && standings.date === date;
  }

  choose(span: Span, date = this.#chosen): void {
    const isPast = date && date < this.#link.game.today;
    this.span = span;
    this.#chosen = isPast ? (date < this.#firstDate ? this.#firstDate : date) : undefined;
    this.#isWhole = false;
  }

  step(direction: 1 | -1): void {
    const days = direction * (this.span === 'week' ? 7 : 1);
    this.choose(this.span, addDays(this.#chosen ?? this.#link.game.today, days));
  }

  showAll(): void {
    this.#isWhole = true;
  }

  async load(): Promise<void> {
    const turn = ++this.#asked;
    try {
      const standings = await this.#scores[this.span](this.date, this.#isWhole ? undefined : TOP);
      // A slow answer must not replace that to a later question.
      if (turn === this.#asked) this.#take(standings);
    } catch (failure) {
      if (turn !== this.#asked) return;
      if (!this.trouble) this.#link.failed('Reading the board', failure);
      this.trouble = codeOf(failure) ?? 'no-answer';
      if (!this.isCurrent) this.standings = undefined;
    }
    this.#link.changed();
  }

  #take(standings: DayStandings | WeekStandings): void {
    [this.standings, this.reader, this.trouble] = [standings, standings.reader, undefined];
    if ('edition' in standings && standings.edition) {
      this.#firstDate = addDays(standings.date, 1 - standings.edition);
    }
  }

  #startOf(date: string): string {
    return this.span === 'week' ? mondayOf(date) : date;
  }
}
