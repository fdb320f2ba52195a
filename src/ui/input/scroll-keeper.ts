import type { LitElement } from 'lit';
import type { Screen } from '../state/screen.js';

/** Brings a player who comes back to a screen, as from a review, to where they had scrolled it. */
export class ScrollKeeper {
  readonly #host: LitElement;
  readonly #screen: () => Screen;
  readonly #offsets = new WeakMap<Screen, number>();
  #drawn?: Screen;

  constructor(host: LitElement, screen: () => Screen) {
    this.#host = host;
    this.#screen = screen;
    host.addController(this);
  }

  get #scroller(): Element | null {
    return this.#host.renderRoot.querySelector('.page > .scroll');
  }

  hostUpdate(): void {
    if (this.#drawn && this.#drawn.name !== this.#screen().name) {
      this.#offsets.set(this.#drawn, this.#scroller?.scrollTop ?? 0);
    }
  }

  hostUpdated(): void {
    this.#drawn = this.#screen();
    const top = this.#offsets.get(this.#drawn);
    this.#offsets.delete(this.#drawn);
    if (top) this.#scroller?.scroll({ top });
  }
}
