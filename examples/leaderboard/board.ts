import { dailyDeal, verifyReplay, type VerifiedReplay } from 'golf-solitaire/engine';
import { addDays, dateIn, daysBetween, isDate } from './dates.js';
import { nameKey, readName } from './names.js';
import { Refusal } from './refusal.js';
import type { Score, ScoreFile } from './score-file.js';
import type { Club, Entry, Receipt, Standings } from './types.js';

/** Anyone may post, so this bounds the file and the page. */
const MOST_SCORES_A_DAY = 1000;

function readReplay(replay: string): VerifiedReplay {
  try {
    return verifyReplay(replay);
  } catch (error) {
    throw new Refusal(422, (error as Error).message);
  }
}

/** The scores on each day of a club's daily. A name's first score of a day stands. */
export class Board {
  readonly club: Club;
  readonly #file: ScoreFile;
  readonly #now: () => number;
  /** By date and then by name's key, in the order posted. */
  readonly #scores = new Map<string, Map<string, Score>>();
  readonly #deals = new Map<string, number>();

  constructor(club: Club, file: ScoreFile, now = Date.now) {
    this.club = club;
    this.#file = file;
    this.#now = now;
    if (!isDate(club.firstDate) || club.firstDate > this.#today) {
      throw new RangeError(
        `Invalid firstDate "${club.firstDate}": expected YYYY-MM-DD, up to today.`,
      );
    }
    // Any other bad setting throws here, before anyone plays.
    this.#dealOn(this.#today);
    for (const score of file.read()) if (score.series === club.series) this.#enter(score);
  }

  standings(date = this.#today): Standings {
    const [first, today] = [this.club.firstDate, this.#today];
    if (!isDate(date) || date < first || date > today) {
      throw new Refusal(404, `There are boards from ${first} to ${today}.`);
    }
    const scores = [...this.#scoresOn(date).values()].sort((a, b) => a.strokes - b.strokes);
    const entries = scores.map((score) => this.#entryOf(score));
    return { date, today, edition: daysBetween(first, date) + 1, entries };
  }

  /**
   * The score and its date come from the replay: no figure that the page reports is read. Sent
   * again, a score gets the same receipt, so a page that heard no answer may safely retry.
   */
  add(typedName: unknown, replay: unknown): { receipt: Receipt; isNew: boolean } {
    if (typeof replay !== 'string') throw new Refusal(422, 'The result has no replay.');
    const hole = readReplay(replay);
    const name = readName(typedName);
    const earlier = [...this.#scores.values()].flatMap((day) => day.get(nameKey(name)) ?? []);
    const same = earlier.find((score) => score.replay === replay.trim());
    if (same) return { receipt: { date: same.date, ...this.#entryOf(same) }, isNew: false };

    const date = this.#openDateOf(hole);
    const first = earlier.find((score) => score.date === date);
    if (first) {
      throw new Refusal(
        409,
        `${first.name} already has a score for that day, and the first stands.`,
      );
    }
    if (this.#scoresOn(date).size >= MOST_SCORES_A_DAY) {
      throw new Refusal(403, `That day's board is full, at ${MOST_SCORES_A_DAY} scores.`);
    }
    const score = {
      series: this.club.series,
      date,
      name,
      strokes: hole.strokes,
      replay: replay.trim(),
    };
    this.#file.add(score);
    this.#enter(score);
    return { receipt: { date, ...this.#entryOf(score) }, isNew: true };
  }

  get #today(): string {
    return dateIn(this.club.timeZone, this.#now());
  }

  #dealOn(date: string): number {
    const number = this.#deals.get(date) ?? dailyDeal(date, this.club).number;
    this.#deals.set(date, number);
    return number;
  }

  /** Yesterday stays open, for a hole that ran past midnight or a post that failed. */
  #openDateOf({ deal, rule }: VerifiedReplay): string {
    const today = this.#today;
    const date = [today, addDays(today, -1)].find(
      (day) => day >= this.club.firstDate && this.#dealOn(day) === deal,
    );
    if (date && rule === this.club.rule) return date;
    throw new Refusal(410, `Only today's and yesterday's ${this.club.series} can be entered.`);
  }

  #scoresOn(date: string): Map<string, Score> {
    return this.#scores.get(date) ?? new Map();
  }

  #enter(score: Score): void {
    const [scores, key] = [this.#scoresOn(score.date), nameKey(score.name)];
    if (!scores.has(key)) this.#scores.set(score.date, scores.set(key, score));
  }

  #entryOf({ date, name, strokes }: Score): Entry {
    const better = [...this.#scoresOn(date).values()].filter((other) => other.strokes < strokes);
    return { place: better.length + 1, name, strokes };
  }
}
