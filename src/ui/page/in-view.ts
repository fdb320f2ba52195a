import type { Host } from './page.js';

/** Whether any of an element is on screen. It looks only from when it is first asked. */
export class InView {
  readonly #host: Host;
  readonly #changed: () => void;
  #observer?: IntersectionObserver;
  #isInView = false;

  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  check(): boolean {
    if (!this.#observer) {
      const view = this.#host.ownerDocument.defaultView ?? window;
      this.#observer = new view.IntersectionObserver((reports) => {
        this.#isInView = reports[reports.length - 1].isIntersecting;
        this.#changed();
      });
      this.#observer.observe(this.#host);
    }
    return this.#isInView;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
