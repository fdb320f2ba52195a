/** A first attempt, and how far it has got towards the board. */
export interface Scorecard {
  date: string;
  strokes: number;
  replay: string;
  /** The name that it was sent under, unless that was refused. */
  name?: string;
  outcome?: 'entered' | 'too-late';
}

const DAYS_KEPT = 31;

/** This browser's scorecards, oldest first. They outlive a reload if storage allows. */
export class Scorecards {
  readonly #key: string;
  /** Set once storage has failed. */
  #inMemory?: Scorecard[];

  constructor(series: string) {
    this.#key = `golf-leaderboard:${series}`;
  }

  /** Read afresh each time, as another tab may have posted. */
  get all(): Scorecard[] {
    try {
      const stored: Scorecard[] = this.#inMemory ?? JSON.parse(localStorage.getItem(this.#key)!);
      return stored.filter((card) => typeof card.date === 'string');
    } catch {
      return [];
    }
  }

  on(date: string): Scorecard | undefined {
    return this.all.find((card) => card.date === date);
  }

  keep(card: Scorecard): void {
    const cards = [...this.all.filter(({ date }) => date !== card.date), card]
      .sort((a, b) => a.date.localeCompare(b.date))
      .slice(-DAYS_KEPT);
    try {
      localStorage.setItem(this.#key, JSON.stringify(cards));
      this.#inMemory = undefined;
    } catch {
      this.#inMemory = cards;
    }
  }
}
