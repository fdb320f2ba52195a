// What the club reads from a game, all of it through the game's public API.
import type { GolfSolitaire } from '../golf-solitaire.js';

export type Game = GolfSolitaire;

const TAG = 'golf-solitaire';

type Seeker = HTMLElement & { game?: Game | null; for?: string | null };

/** The game that an element names, or else the first in its tree. Undefined until it is upgraded. */
export function findGame(seeker: Seeker): Game | undefined {
  const root = seeker.getRootNode() as ParentNode;
  const id = seeker.for?.trim().replace(/^#/, '');
  const games = [...root.querySelectorAll(TAG)];
  // One that shows a replay has no play and no records.
  const game = seeker.game ?? games.find((each) => (id ? each.id === id : !each.replay));
  return game?.matches(`${TAG}:defined`) ? game : undefined;
}

/** Attributes are read forgivingly, so a word may have any case, quotes or separator. */
const wordsIn = (attribute: unknown): string[] =>
  (typeof attribute === 'string' && attribute.toLowerCase().match(/[a-z]+/g)) || [];

export const isDisabled = (game: Game, feature: string): boolean =>
  wordsIn(game.disable).includes(feature);

/** The caddie goes with the hint. */
export const offersHelp = (game: Game): boolean =>
  !isDisabled(game, 'undo') || !isDisabled(game, 'hint');

export const themeOf = (game: Game): string => wordsIn(game.theme).join();

export const profileOf = (game: Game): string | null => game.profile || null;

/** The state of the game, if a daily is on the table. */
export const dailyIn = ({ state }: Game): Game['state'] => (state?.mode === 'daily' ? state : null);

/** A game that is on no page and has no profile, to read a guest's records from. */
export const spareGame = ({ disable }: Game): Game =>
  Object.assign(document.createElement(TAG), { disable });
