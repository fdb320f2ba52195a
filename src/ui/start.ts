import type { Host } from './host/page.js';
import type { Screen } from './state/screen.js';

/**
 * A page's first text and scenery take as long to draw as all of the cards. So a table that starts
 * at once has its cards in the first frame, and the rest, whose room is kept, in the second.
 */
export class Start {
  /** Whether nothing has been painted yet. */
  isUnderWay = true;
  readonly #host: Host;
  readonly #screen: () => Screen;
  #observer?: IntersectionObserver;

  constructor(host: Host, screen: () => Screen) {
    this.#host = host;
    this.#screen = screen;
    host.addController(this);
    // A press that beats the second frame must still find the button that it is meant for.
    host.addEventListener('pointerover', this.#drawTheRest);
  }

  hostUpdated(): void {
    const { name } = this.#screen();
    if (!this.isUnderWay || name === 'blank') return;
    if (name === 'table') this.#observer ??= this.#observePaint();
    else this.#end();
  }

  /** The element may be on its way to another window, which has frames of its own. */
  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  /**
   * An observer's first report follows the next paint. Unlike an animation frame, it also comes to
   * an iframe that is out of view, and to a site's tests that have stopped the clock.
   */
  #observePaint(): IntersectionObserver {
    const view = this.#host.ownerDocument.defaultView ?? window;
    const observer = new view.IntersectionObserver(this.#drawTheRest);
    observer.observe(this.#host);
    return observer;
  }

  readonly #drawTheRest = (): void => {
    this.#end();
    this.#host.requestUpdate();
  };

  #end(): void {
    this.#host.removeEventListener('pointerover', this.#drawTheRest);
    this.#observer?.disconnect();
    this.isUnderWay = false;
  }
}
