import { Rejection } from '../../../src/club/protocol.js';
import { MINUTE } from '../../../src/shared/dates.js';

export class TooFast extends Rejection {
  constructor(
    limit: string,
    readonly seconds: number,
  ) {
    super('too-fast', `The limit is ${limit}. Try again in ${seconds} seconds.`);
  }
}

/** Lets each sender do a thing so many times in the minutes that begin with their first. */
export class RateLimit {
  /** Oldest first. */
  readonly #periods = new Map<string, { endsAt: number; count: number }>();

  constructor(
    readonly most: number,
    readonly things: string,
    readonly minutes = 1,
  ) {}

  count(sender: string): void {
    const { most, things, minutes } = this;
    const now = Date.now();
    for (const [other, { endsAt }] of this.#periods) {
      if (endsAt > now) break;
      this.#periods.delete(other);
    }
    const period = this.#periods.get(sender) ?? { endsAt: now + minutes * MINUTE, count: 0 };
    this.#periods.set(sender, period);
    if (++period.count <= most) return;
    const limit = `${most} ${things} ${minutes === 1 ? 'a minute' : `in ${minutes} minutes`}`;
    throw new TooFast(limit, Math.ceil((period.endsAt - now) / 1000));
  }
}
