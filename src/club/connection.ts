import type { GameStatus, GolfSolitaire, Subscription } from '../golf-solitaire.js';
import type { Ask } from './ask.js';
import type { PlayerKey } from './player-key.js';
import type { ClubStorage } from './storage.js';

/** An element's tie to one game and one address. Its work must stop when `signal` aborts. */
export interface Connection {
  game: GolfSolitaire;
  /** For adding to the game's screens. */
  link: Subscription;
  /** What the game last reported. */
  status: GameStatus;
  src: string;
  signal: AbortSignal;
  storage: ClubStorage;
  playerKey: PlayerKey;
  /** Makes a request, with the site's headers and the browser's key. */
  ask: Ask;
  /** There is something new to draw. */
  changed: () => void;
  /** Tells the page, by a `golf-error`. */
  failed: (doing: string, failure: unknown) => void;
}
