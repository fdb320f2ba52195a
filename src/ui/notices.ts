import type { ReactiveControllerHost } from 'lit';

/** What the element says outside the game: a notice on screen, and words for a screen reader. */
export class Notices {
  /** For the live region. */
  announcement = '';
  readonly #host: ReactiveControllerHost;
  #passing?: string;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** A notice that goes when the player moves on. */
  get passing(): string | undefined {
    return this.#passing;
  }

  notify(notice?: string): void {
    if (notice === undefined && this.#passing === undefined) return;
    this.#passing = notice;
    if (notice) this.announce(notice);
    this.#host.requestUpdate();
  }

  announce(text: string): void {
    // A live region says nothing unless its text differs.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }
}
