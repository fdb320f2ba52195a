import { codeOf, type ClubRequest } from '../ask.js';
import type { Connection } from '../connection.js';
import type { About, Cards, DayStandings, Reader, Receipt, RejectionCode } from '../protocol.js';
import type { SeasonStandings, Ticket, WeekStandings } from '../protocol.js';
import type { Scorecard } from './scorecards.js';

/** Why a request failed. */
export type Trouble = RejectionCode | 'no-answer';

export const troubleOf = (failure: unknown): Trouble => codeOf(failure) ?? 'no-answer';

type Query = Record<string, string | number | undefined>;
type Expects = ClubRequest['expects'];

const TABLE = { count: 'number', entries: 'object' } as const;

/** A `src` with a query is the address itself. Any other is a folder, with or without its slash. */
function addressOf(src: string, base: string): URL {
  const address = new URL(src, base);
  if (!address.search) address.pathname = address.pathname.replace(/(\/scores|\/)?$/, '/scores');
  return address;
}

/** Makes the leaderboard's requests, and holds what the server last said. */
export class ClubClient {
  about?: About;
  reader?: Reader;
  /** Why the last attempt to read failed. */
  trouble?: Trouble;
  /** By date. */
  readonly cards = new Map<string, Cards>();
  /** By date. They hold the reader's own score. */
  readonly days = new Map<string, DayStandings>();
  readonly #connection: Connection;
  /** An answer to a request from before the last `forgetScores` may be out of date. */
  #generation = 0;
  #isFailing = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** The first day that has a board. Until the club has said, it is taken to be the game's. */
  get firstDate(): string | undefined {
    return (this.about?.club ?? this.#connection.status.options).firstDate ?? undefined;
  }

  /** Why the reader may not post. A site may keep guests from reading too. */
  get barred(): Reader['barred'] {
    if (this.trouble === 'sign-in') return 'sign-in';
    return this.reader?.mayPost === false ? (this.reader.barred ?? 'sign-in') : undefined;
  }

  /** Whether a hole was dealt from the club's cards for its day. True while that is not known. */
  isClubsDeal(date: string, { deal, rule }: Pick<Scorecard, 'deal' | 'rule'>): boolean {
    const cards = this.cards.get(date);
    return !cards || !deal || (rule === cards.rule && deal === (cards.deal ?? deal));
  }

  /** The reader, or their scores, may have changed. */
  forgetScores(): void {
    this.#generation++;
    this.days.clear();
  }

  async readAbout(date: string): Promise<About> {
    const about = await this.#read<About>({ about: date }, { club: 'object', cards: 'object' });
    this.cards.set(about.date, about.cards);
    return (this.about = about);
  }

  /** `finished` is the reader's own replay, which opens the others'. */
  async readDay(date: string, top?: number, finished?: string): Promise<DayStandings> {
    const generation = this.#generation;
    const day = await this.#read<DayStandings>(
      { date, top, finished },
      { ...TABLE, date: 'string' },
    );
    if (generation === this.#generation) this.days.set(date, day);
    return day;
  }

  readWeek(week: string, top?: number): Promise<WeekStandings> {
    return this.#read({ week, top }, { ...TABLE, week: 'string' });
  }

  readSeason(season: string, top?: number): Promise<SeasonStandings> {
    return this.#read({ season, top }, { ...TABLE, season: 'string' });
  }

  async postScore({ date, name, profile = null, replay }: Scorecard): Promise<Receipt> {
    const body = { date, name, profile, result: { replay, attempt: 1, undos: 0, hints: 0 } };
    const receipt = await this.#post<Receipt>('Posting a score', body, { place: 'number' });
    this.forgetScores();
    this.reader &&= { ...this.reader, name: receipt.name };
    return receipt;
  }

  rename(name: string): Promise<Reader> {
    const profile = this.reader?.profile ?? null;
    return this.#changeReader('Changing a name', { action: 'rename', name, profile });
  }

  join(ticket: string, replace: boolean): Promise<Reader> {
    return this.#changeReader('Opening a private link', { action: 'join', ticket, replace });
  }

  makeTicket(): Promise<Ticket> {
    return this.#post('Making a private link', { action: 'link' }, { ticket: 'string' });
  }

  async #changeReader(doing: string, body: object): Promise<Reader> {
    const { reader } = await this.#post<{ reader: Reader }>(doing, body, { reader: 'object' });
    this.forgetScores();
    return (this.reader = reader);
  }

  async #read<Answer extends { reader: Reader }>(query: Query, fields: Expects): Promise<Answer> {
    const generation = this.#generation;
    const expects = { ...fields, reader: 'object' } as const;
    try {
      const answer = await this.#ask<Answer>('Reading the board', query, { expects });
      if (generation === this.#generation) this.reader = answer.reader;
      this.trouble = undefined;
      return answer;
    } catch (failure) {
      // One date without a board says nothing of the club.
      if (codeOf(failure) !== 'date') this.trouble = troubleOf(failure);
      throw failure;
    }
  }

  #post<Answer>(doing: string, body: object, expects: Expects): Promise<Answer> {
    this.#connection.playerKey.makeIfMissing();
    return this.#ask(doing, {}, { body, expects });
  }

  async #ask<Answer>(
    doing: string,
    query: Query,
    request: Omit<ClubRequest, 'url'>,
  ): Promise<Answer> {
    const { src, game, ask, failed } = this.#connection;
    try {
      const url = addressOf(src, game.baseURI);
      for (const [name, value] of Object.entries(query)) {
        if (value !== undefined) url.searchParams.set(name, `${value}`);
      }
      const answer = await ask<Answer>({ ...request, url });
      this.#isFailing = false;
      return answer;
    } catch (failure) {
      // The page hears, once in a row, of what only the site can mend.
      const isSitesFault = ['no-answer', 'route', 'board'].includes(troubleOf(failure));
      if (isSitesFault && !this.#isFailing) failed(doing, failure);
      this.#isFailing = isSitesFault;
      throw failure;
    }
  }
}
