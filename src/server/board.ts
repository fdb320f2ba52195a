import { Rejection, type Receipt } from '../club/protocol.js';
import { verifyReplay, type VerifiedReplay } from '../engine.js';
import type { Daily } from './daily.js';
import { nameKey, readName } from './names.js';
import { isOwn, type Day } from './ranking.js';
import type { Score, ScoreFile } from './score-file.js';
import type { Visitor } from './visitor.js';

export interface Claim {
  date?: unknown;
  name: unknown;
  replay: unknown;
}

function readReplay(replay: unknown): VerifiedReplay & { replay: string } {
  if (typeof replay !== 'string') throw new Rejection('replay', 'The result has no replay.');
  try {
    return { ...verifyReplay(replay), replay: replay.trim() };
  } catch (error) {
    throw new Rejection('replay', (error as Error).message);
  }
}

const dealIn = (replay: string): number => Number(replay.split('-')[2]);

/** The scores on each day of a club's daily. A player's first score of a day stands. */
export class Board {
  readonly #daily: Daily;
  readonly #file: ScoreFile;
  readonly #mostScoresADay: number;
  readonly #days = new Map<string, Day>();
  /** Finds the day of a score that is sent again, however long after. */
  readonly #daysByDeal = new Map<number, Day>();
  readonly #namesByProfile = new Map<string, string>();

  constructor(daily: Daily, file: ScoreFile, mostScoresADay: number) {
    this.#daily = daily;
    this.#file = file;
    this.#mostScoresADay = mostScoresADay;
  }

  async load(): Promise<void> {
    const own = nameKey(this.#series);
    const others = new Set<string>();
    for await (const score of this.#file.read()) {
      if (score.series === this.#series || nameKey(score.series) === own) this.#enter(score);
      else others.add(JSON.stringify(score.series));
    }
    if (others.size && !this.#days.size) {
      console.warn(
        `${this.#file.path} has scores only of another --series: ${[...others].join(', ')}.`,
      );
    }
  }

  on(date: string): Day {
    return this.#days.get(date) ?? new Map<string, Score>();
  }

  /** The name that an account last posted under. */
  readerName(profile: string): string | undefined {
    return this.#namesByProfile.get(profile);
  }

  /**
   * The score comes from the replay: no figure that the page reports is read. Sent again, a score
   * gets the same receipt, so a page that heard no answer may safely retry.
   */
  add(claim: Claim, visitor: Visitor): { receipt: Receipt; isNew: boolean } {
    const { replay, strokes, ...hole } = readReplay(claim.replay);
    const name = readName(claim.name);
    const isNamesake = (score: Score): boolean => nameKey(score.name) === nameKey(name);
    const isSamePlayer = (score: Score): boolean =>
      isOwn(score, visitor) ||
      (!!visitor.player && score.player === visitor.player) ||
      isNamesake(score);
    const same = [...(this.#daysByDeal.get(hole.deal)?.values() ?? [])].find(
      (score) => score.replay === replay && isSamePlayer(score),
    );
    if (same) return { receipt: this.#receiptFor(same), isNew: false };

    const date = this.#openDateOf(hole, claim.date);
    const scores = [...this.on(date).values()];
    if (scores.some((score) => isOwn(score, visitor))) {
      throw new Rejection('played', 'You already have a score for that day, and the first stands.');
    }
    const namesake = visitor.profile ? undefined : scores.find(isNamesake);
    if (namesake) {
      const reason = `${namesake.name} already has a score for that day, and the first stands.`;
      throw new Rejection('name-taken', reason);
    }
    if (scores.length >= this.#mostScoresADay) {
      throw new Rejection('full', `That day's board is full, at ${this.#mostScoresADay} scores.`);
    }
    const score = { series: this.#series, date, name, strokes, replay, ...visitor };
    this.#file.add(score);
    this.#enter(score);
    return { receipt: this.#receiptFor(score), isNew: true };
  }

  get #series(): string {
    return this.#daily.settings.series ?? '';
  }

  #openDateOf(hole: { deal: number; rule: string }, claimed: unknown): string {
    const dates = this.#daily.openDates.filter((date) => date === (claimed ?? date));
    const date = dates.find((open) => this.#daily.isDealOf(open, hole));
    if (date) return date;
    const reason = `Only today's and yesterday's ${this.#series || 'daily'} can be entered.`;
    throw new Rejection(claimed && dates.length ? 'other-game' : 'closed', reason);
  }

  #enter(score: Score): void {
    const day = this.on(score.date);
    const who = score.profile ? `account ${score.profile}` : `guest ${nameKey(score.name)}`;
    if (day.has(who)) return;
    this.#days.set(score.date, day.set(who, score));
    this.#daysByDeal.set(dealIn(score.replay), day);
    if (score.profile) this.#namesByProfile.set(score.profile, score.name);
  }

  #receiptFor({ date, name, strokes }: Score): Receipt {
    const better = [...this.on(date).values()].filter((other) => other.strokes < strokes);
    return { date, place: better.length + 1, name, strokes };
  }
}
