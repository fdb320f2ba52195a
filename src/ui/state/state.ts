// All that the screens show beyond the game and the journal, as one value.
import type { Deal } from '../../engine/deal.js';
import type { Move } from '../../engine/position.js';
import type { StorageTrouble } from '../../play/storage/store.js';
import type { Level } from '../../solver/rating.js';
import type { Words } from '../messages/words.js';
import type { Counsel } from './counsel.js';
import type { Extras } from './extras.js';
import type { Screen } from './screen.js';
import type { Why } from './why.js';

export type Helper = Counsel['from'];

/** What keeps a hole from being the player's own work. */
export type Help = Helper | 'undo' | 'restart';

/** Something to say, in whichever language the page has when it is drawn. */
export type Phrase = (words: Words) => string;

/** Why the player is waiting for code that the loader has yet to fetch. */
export type Lateness = 'loading' | 'loadFailed';

export interface State {
  readonly screen: Screen;
  /** From when help is asked for until the table changes. `from` was asked last. */
  readonly help?: { from: Helper; counsel?: Counsel; isSlow?: boolean };
  /** The answer to "Why?", which is drawn in place of the screen that it was asked on. */
  readonly why?: Why;
  /** The last move that was refused, until the table changes. Each refusal is a new object. */
  readonly refusal?: { move: Move };
  /** What the player has pressed, and is being warned about before it is done. */
  readonly warnedAbout?: Help;
  /** It goes when the player moves on. */
  readonly notice?: Phrase;
  readonly lateness?: Lateness;
  /** By who added them. */
  readonly extras: ReadonlyMap<object, Extras>;
  /** The warning about storage that the player has closed, until a write succeeds. */
  readonly closedWarning?: StorageTrouble;
  /** The date whose daily the player has put off. */
  readonly declinedDaily?: string;
  /** A deal that was opened by its number, by a player who wants only winnable ones. */
  readonly doubtedDeal?: number;
  readonly rating?: { deal: Deal; level: Level };
  /** For the live region. */
  readonly announcement: string;
}

export const FIRST_STATE: State = {
  screen: { name: 'blank' },
  extras: new Map(),
  announcement: '',
};
