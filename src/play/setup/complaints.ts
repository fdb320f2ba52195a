import type { Complain } from '../../engine/errors.js';

/** Attributes are read again at each change, but a bad value is complained of once, while it stands. */
export class Complaints {
  readonly #report: Complain;
  #standing: string[] = [];

  constructor(report: Complain) {
    this.#report = report;
  }

  /** Begins another reading of all the attributes. Returns what it should complain to. */
  nextReading(): Complain {
    const earlier = this.#standing;
    this.#standing = [];
    return (message) => {
      this.#standing.push(message);
      if (!earlier.includes(message)) this.#report(message);
    };
  }
}
