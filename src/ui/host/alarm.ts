import type { ReactiveControllerHost } from 'lit';

/** The one timer, set only while something on screen depends on the time. */
export class Alarm {
  readonly #msUntilChange: () => number | undefined;
  readonly #ring: () => void;
  #timer?: number;

  constructor(
    host: ReactiveControllerHost,
    msUntilChange: () => number | undefined,
    ring: () => void,
  ) {
    this.#msUntilChange = msUntilChange;
    this.#ring = ring;
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const wait = this.#msUntilChange();
    if (wait) this.#timer = setTimeout(this.#ring, wait);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
