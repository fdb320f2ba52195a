import type { GolfSolitaire } from '../golf-solitaire.js';

const TAG = 'golf-solitaire';

type Seeker = HTMLElement & { game?: GolfSolitaire | null; for?: string | null };

/** The game that an element names, or else the first in its tree. Undefined until it is upgraded. */
export function findGame(seeker: Seeker): GolfSolitaire | undefined {
  const root = seeker.getRootNode() as ParentNode;
  const id = seeker.for?.trim().replace(/^#/, '');
  const games = [...root.querySelectorAll(TAG)];
  // One that shows a replay has no play and no records.
  const game = seeker.game ?? games.find((each) => (id ? each.id === id : !each.replay));
  return game?.matches(`${TAG}:defined`) ? game : undefined;
}

/** A game that is on no page, to ask for a deal or for a guest's records. */
export const spareGame = (properties: Partial<GolfSolitaire>): GolfSolitaire =>
  Object.assign(document.createElement(TAG), properties);
