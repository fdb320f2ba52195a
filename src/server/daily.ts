import { addDays } from '../shared/dates.js';
import { dailyDeal, type Difficulty, type Rule } from '../engine.js';

/** The same as the game's attributes. */
export interface DailySettings {
  series?: string;
  timeZone: string;
  firstDate?: string;
  rule: Rule;
  difficulty: Difficulty;
}

/** The club's daily, by the club's clock. */
export class Daily {
  readonly #calendar: Intl.DateTimeFormat;
  readonly #deals = new Map<string, number>();

  /** Throws if a setting is bad, so that it does so before anyone plays. */
  constructor(readonly settings: DailySettings) {
    const digits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    this.#calendar = new Intl.DateTimeFormat('en-US', { timeZone: settings.timeZone, ...digits });
    this.#dealOn(this.today);
  }

  get today(): string {
    const [month, day, year] = this.#calendar.format(Date.now()).split('/');
    return `${year}-${month}-${day}`;
  }

  /** The days that take scores. */
  get openDates(): string[] {
    const { today } = this;
    return [today, addDays(today, -1)].filter((date) => date >= (this.settings.firstDate ?? ''));
  }

  /** This may search, so it is only for a day that is open. */
  isDealOf(date: string, { deal, rule }: { deal: number; rule: string }): boolean {
    return deal === this.#dealOn(date) && rule === this.settings.rule;
  }

  #dealOn(date: string): number {
    const number = this.#deals.get(date) ?? dailyDeal(date, this.settings).number;
    this.#deals.set(date, number);
    return number;
  }
}
