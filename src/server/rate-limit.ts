import { Rejection } from '../club/protocol.js';

const MINUTE = 60_000;

export class TooFast extends Rejection {
  constructor(
    most: number,
    readonly seconds: number,
  ) {
    super('too-fast', `The limit is ${most} a minute. Try again in ${seconds} seconds.`);
  }
}

/** Lets each sender make so many requests in the minute that begins with their first. */
export class RateLimit {
  readonly #most: number;
  /** Oldest first. */
  readonly #minutes = new Map<string, { endsAt: number; count: number }>();

  constructor(most: number) {
    this.#most = most;
  }

  count(sender: string): void {
    const now = Date.now();
    for (const [other, { endsAt }] of this.#minutes) {
      if (endsAt > now) break;
      this.#minutes.delete(other);
    }
    const minute = this.#minutes.get(sender) ?? { endsAt: now + MINUTE, count: 0 };
    this.#minutes.set(sender, minute);
    if (++minute.count > this.#most) {
      throw new TooFast(this.#most, Math.ceil((minute.endsAt - now) / 1000));
    }
  }
}
