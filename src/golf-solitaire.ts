import { GolfSolitaire, type GolfSolitaireEventMap } from './ui/element.js';

export * from './engine.js';
export type { GameState, GolfError, HoleResult, RoundResult } from './play/reports.js';
export type { Deals, Mode, Scoring } from './play/setup.js';
export type { Hint } from './solver/hint.js';
export { GolfSolitaire, type GolfSolitaireEventMap, type NewGameOptions } from './ui/element.js';
export type { Message, Messages } from './ui/messages/catalogue.js';

declare global {
  interface HTMLElementTagNameMap {
    'golf-solitaire': GolfSolitaire;
  }
  // The events bubble, so a listener on any ancestor is typed too.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GolfSolitaireEventMap {}
}

// A server has no registry, and a page may load this script twice.
if (typeof customElements !== 'undefined' && !customElements.get('golf-solitaire')) {
  customElements.define('golf-solitaire', GolfSolitaire);
}
