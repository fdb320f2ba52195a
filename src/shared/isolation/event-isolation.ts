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
import { isolateClicks } from './clicks.js';
import { joinFocusTraps } from './focus-traps.js';
import { isolateGestures } from './gestures.js';
import { isolateKeys } from './keys.js';
import { unwrapTranslatedText } from './translated-text.js';

function isolateEvents(host: LitElement, signal: AbortSignal): void {
  const [root, view] = [host.shadowRoot, host.ownerDocument.defaultView];
  if (!root || !view) return;
  const on: Boundary['on'] = (target, types, listener, options) => {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, { signal, ...options });
    }
  };
  const presses = new PressRecogniser();
  const first = { capture: true, passive: true };
  on(view, ['pointerdown'], presses.forget, first);
  on(root, ['pointerdown'], presses.begin, first);
  on(root, ['pointermove', 'pointerup', 'pointercancel'], presses.followPointer, first);
  on(root, ['touchmove', 'touchend'], presses.followTouch, first);
  on(root, ['click'], presses.followClick, first);

  const boundary = { host, root, view, presses, on };
  isolateGestures(boundary);
  isolateClicks(boundary);
  isolateKeys(boundary);
  joinFocusTraps(boundary);
}

/**
 * Each of our elements calls this as it is made. It also needs `delegatesFocus`, the rules of
 * isolation.css, and a `.box` around a `.frame` that has `tabindex="-1"`.
 */
export function isolateFromPage(host: LitElement): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => isolateEvents(host, (connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
    hostUpdate: () => unwrapTranslatedText(host.renderRoot),
  });
}
