import type { App } from './app.js';

/** Keeps focus in a sensible place as screens change, but only if it was inside to begin with. */
export class FocusKeeper {
  readonly #app: App;
  #focused?: Element | null;
  #landing?: Element | null;
  #pickedMove?: Element | null;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#app.root.activeElement;
  }

  hostUpdated(): void {
    const { root } = this.#app;
    // Later marks belong to whatever lies on top.
    const landing = [...root.querySelectorAll<HTMLElement>('[data-landing]')].pop();
    const hasMoved = landing !== this.#landing || !this.#focused?.isConnected;
    this.#landing = landing;
    if (this.#focused && hasMoved) landing?.focus({ preventScroll: true });
    this.#followReview(root);
  }

  /** Scrolls only the strip of moves: `scrollIntoView` would scroll the host page too. */
  #followReview(root: ShadowRoot): void {
    const chip = root.querySelector<HTMLElement>('[aria-current=true]');
    const strip = chip?.parentElement;
    // The strip fills over a few frames, and only then is there room to centre a move.
    if (!strip || chip === this.#pickedMove || !this.#app.review?.isListed) return;
    this.#pickedMove = chip;
    if (this.#focused?.matches('.chip')) chip.focus({ preventScroll: true });
    strip.scrollTo(
      chip.offsetLeft - (strip.clientWidth - chip.offsetWidth) / 2,
      chip.offsetTop - (strip.clientHeight - chip.offsetHeight) / 2,
    );
  }
}
