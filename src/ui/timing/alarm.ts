import type { Change } from '../state/steps.js';
import type { Wake } from '../state/wakes.js';
import { afterPaint } from './scheduler.js';

/** The one timer, set only while something on screen depends on the time. */
export class Alarm {
  readonly #ring: (change: Change) => void;
  #timer?: number;
  #since?: object;

  constructor(ring: (change: Change) => void) {
    this.#ring = ring;
  }

  set(wake?: Wake): void {
    if (wake?.since && wake.since === this.#since) return;
    clearTimeout(this.#timer);
    this.#since = wake?.since;
    if (!wake) return;
    const ring = (): void => this.#ring(wake.change);
    if (wake.ms === undefined) void afterPaint().then(ring);
    else this.#timer = setTimeout(ring, wake.ms);
  }
}
