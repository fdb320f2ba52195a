/*
 * What our elements keep and what the page gets. An element keeps an input for as long as it has a
 * use for it, and the page gets the rest:
 *
 *   a press on a card that can be dragged    kept whole, then told to the page as a plain click
 *   a tap on the rest of its column          its click is kept, and told to the page at once
 *   a wheel or a swipe along a long sheet    kept
 *   typing, and a key that acts              kept
 *   keys and swipes in a dialog of ours      kept
 *   Tab, under a focus trap                  kept until the element has no further control
 *
 * A page's script sees only our element, and not what is in it, so it cannot tell these apart.
 */
import type { LitElement } from 'lit';
import { PressRecogniser } from '../press.js';
import type { Boundary } from './boundary.js';
import { followNoLink, takeMadeUpClicks } from './clicks.js';
import { joinFocusTraps } from './focus-traps.js';
import { keepClaimedPresses, keepScrolling } from './gestures.js';
import { keepKeys } from './keys.js';
import { unwrapTranslatedText } from './translated-text.js';

/** Applies the rule above while its element is on a page. */
class EventIsolation {
  readonly #host: LitElement;
  #listening?: AbortController;

  constructor(host: LitElement) {
    this.#host = host;
  }

  hostConnected(): void {
    const host = this.#host;
    const [root, view] = [host.shadowRoot, host.ownerDocument.defaultView];
    if (!root || !view) return;
    const { signal } = (this.#listening = new AbortController());
    const on: Boundary['on'] = (target, types, listener, options) => {
      for (const type of types) {
        target.addEventListener(type, listener as EventListener, { signal, ...options });
      }
    };
    const presses = new PressRecogniser();
    on(view, ['pointerdown'], presses.forget, { capture: true });
    on(root, PressRecogniser.EVENTS, presses.hear, { capture: true, passive: true });

    const boundary = { host, root, view, on };
    keepClaimedPresses(boundary, presses);
    keepScrolling(boundary, presses);
    followNoLink(boundary);
    takeMadeUpClicks(boundary, presses);
    keepKeys(boundary);
    joinFocusTraps(boundary);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }
}

/**
 * Each of our elements calls this as it is made. It also needs `delegatesFocus`, the rules of
 * isolation.css, and a `.box` around a `.frame` that has `tabindex="-1"`.
 */
export function isolateFromPage(host: LitElement): void {
  host.addController(new EventIsolation(host));
  host.addController({ hostUpdate: () => unwrapTranslatedText(host.renderRoot) });
}
