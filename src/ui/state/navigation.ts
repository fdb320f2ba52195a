import type { ReactiveControllerHost } from 'lit';
import type { Screen } from './screen.js';

/** Holds which screen is up. */
export class Navigation {
  screen: Screen = { name: 'blank' };
  readonly #host: ReactiveControllerHost;
  readonly #onChange: (left: Screen) => void;

  /** `onChange` hears of each move to another screen, but not of a change within one. */
  constructor(host: ReactiveControllerHost, onChange: (left: Screen) => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  show(screen: Screen): void {
    const left = this.screen;
    this.screen = screen;
    if (left.name === 'review' && !(screen.name === 'review' && screen.review === left.review)) {
      left.review.stop();
    }
    if (left.name !== screen.name) this.#onChange(left);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    // A review searches and steps by itself, which must not go on off the page.
    if (this.screen.name === 'review') this.show(this.screen.back);
  }
}

/** Where Close and Escape lead from a screen, if anywhere. */
export function screenBefore(screen: Screen, hasGame: boolean): Screen | undefined {
  if ('back' in screen) return screen.back.name === 'table' ? { name: 'table' } : screen.back;
  return screen.name === 'title' && hasGame ? { name: 'table' } : undefined;
}
