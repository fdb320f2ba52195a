// Puts our elements on a page, and fetches each one's code only when it is about to be seen.
import { canDrawTheGame, explainAbsence } from './browser-floor.js';
import type { Messages } from './golf-solitaire.js';
import { catalogueArrived } from './loader/languages.js';
import { discover as discoverIn } from './loader/waiting.js';
import type { GolfToday } from './today/element.js';

export type * from './golf-solitaire.js';
export type * from './golf-club.js';
export type { TodayStatus } from './today/status.js';
export type { GolfToday };

declare global {
  interface HTMLElementTagNameMap {
    'golf-today': GolfToday;
  }
}

// A server has no DOM, even if it has been given a registry.
const isBrowser = typeof ShadowRoot !== 'undefined' && typeof customElements !== 'undefined';
const isSupported = isBrowser && canDrawTheGame();

/** Looks for our elements, now and later, in a shadow root that the loader cannot see into. */
export function discover(root: ShadowRoot): void {
  if (isSupported) discoverIn(root);
}

/** Adds a language, or rewords one. It fetches nothing, and resolves when an element has loaded. */
export const addMessages = async (tag: string, messages: Messages): Promise<void> =>
  (await catalogueArrived).addMessages(tag, messages);

if (isSupported) discoverIn(document);
else if (isBrowser) explainAbsence();
