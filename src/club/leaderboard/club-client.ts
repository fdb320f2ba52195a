import type { ClubRequest } from '../ask.js';
import type { Link } from '../club-element.js';
import { daysOfWeek } from '../dates.js';
import { PLAYER_HEADER } from '../protocol.js';
import type { DayStandings, Receipt, WeekStandings } from '../protocol.js';
import type { Scorecard, Scorecards } from './scorecards.js';

type Cards = ReturnType<Link['game']['dealOn']>;
type Parameters = Record<string, string | number | undefined>;

const STANDINGS = { count: 'number', entries: 'object', reader: 'object' } as const;

/** A `src` with a query is the address itself. Any other is a folder, with or without its slash. */
function addressOf(src: string, base: string): URL {
  const address = new URL(src, base);
  if (!address.search) address.pathname = address.pathname.replace(/(\/scores|\/)?$/, '/scores');
  return address;
}

/** The requests about one daily's scores. */
export class Scores {
  readonly #link: Link;
  readonly #cards: Scorecards;
  /** Finding a day's deal takes a search. */
  readonly #deals = new Map<string, Cards>();

  constructor(link: Link, cards: Scorecards) {
    this.#link = link;
    this.#cards = cards;
  }

  dealOn(date: string): Cards {
    const cards = this.#deals.get(date) ?? this.#link.game.dealOn(date);
    this.#deals.set(date, cards);
    return cards;
  }

  async day(date: string, top?: number): Promise<DayStandings> {
    const finished = this.#cards.on(date)?.replay;
    const parameters = { date, ...(await this.dealOn(date)), top, finished };
    return this.#ask(parameters, { expects: { ...STANDINGS, date: 'string' } });
  }

  async week(week: string, top?: number): Promise<WeekStandings> {
    const days = [];
    for (const date of daysOfWeek(week, this.#link.game.today)) days.push(await this.dealOn(date));
    const parameters = {
      week,
      deals: days.map(({ deal }) => deal).join(),
      rule: days[0].rule,
      top,
    };
    return this.#ask(parameters, { expects: { ...STANDINGS, week: 'string' } });
  }

  async post({ date, name, profile = null, replay }: Scorecard): Promise<Receipt> {
    this.#cards.makePlayer();
    const body = { date, name, profile, result: { replay, attempt: 1, undos: 0, hints: 0 } };
    return this.#ask({}, { method: 'POST', body, expects: { place: 'number', name: 'string' } });
  }

  #ask<Answer>(parameters: Parameters, question: Omit<ClubRequest, 'url'>): Promise<Answer> {
    const { src, game, ask } = this.#link;
    const url = addressOf(src, game.baseURI);
    for (const [name, value] of Object.entries(parameters)) {
      if (value !== undefined) url.searchParams.set(name, `${value}`);
    }
    const { player } = this.#cards;
    return ask({ ...question, url, headers: player ? { [PLAYER_HEADER]: player } : {} });
  }
}
