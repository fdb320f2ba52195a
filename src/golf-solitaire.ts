import { canDrawTheGame, explainAbsence } from './browser-floor.js';
import { GolfSolitaire, type GolfSolitaireEventMap } from './ui/element.js';
import { provideLater } from './ui/later/arrival.js';
import * as laterCode from './ui/later/code.js';
import { hearEscapeFirst } from './shared/isolation/keys.js';

export * from './engine.js';
export type { DailySchedule } from './play/daily/schedule.js';
export type { Theme } from './play/setup/options.js';
export type { Bookmark } from './play/storage/format-2.js';
export type { Facts, Play, Progress, WatchedPlay } from './play/storage/progress.js';
export type {
  GameState,
  GolfError,
  HoleResult,
  PlayerRecords,
  Rival,
  RoundResult,
} from './play/game/reports.js';
export type { Deals, Mode, Scoring } from './play/setup/setup.js';
export type { Hint } from './solver/hint.js';
export { GolfSolitaire, type GolfSolitaireEventMap, type NewGameOptions } from './ui/element.js';
export type { PuzzleAnswer, ShareDetail } from './ui/page/events.js';
export type { GameStatus, ParsedOptions, Subscription } from './ui/page/subscribers.js';
export type { ScreenName } from './ui/state/screen.js';
export type { Extras, Question, ResultButton } from './ui/state/extras.js';
export type { Message, Translation } from './shared/messages/catalogue.js';
export type { Messages } from './ui/messages/catalogue.js';

declare global {
  interface HTMLElementTagNameMap {
    'golf-solitaire': GolfSolitaire;
  }
  // The events bubble, so a listener on any ancestor is typed too.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GolfSolitaireEventMap {}
}

provideLater(laterCode);

// A server has no DOM, even if it has been given a registry. A page may load this script twice.
const isBrowser = typeof ShadowRoot !== 'undefined' && typeof customElements !== 'undefined';
if (isBrowser && !customElements.get('golf-solitaire')) {
  // Left undefined, the element shows its fallback text.
  if (canDrawTheGame()) {
    hearEscapeFirst(window);
    customElements.define('golf-solitaire', GolfSolitaire);
  } else explainAbsence();
}
