// Which element is playing. Each name is a hash, so nothing of the page's address is stored.
import { hash } from '../../engine/seeds.js';
import type { SavedGame } from '../journal/facts.js';
import { firstReleaseKey, pageKey, secondReleaseKey } from '../links/page-keys.js';
import { gameKey, setupOf, type Choices } from '../setup/setup.js';

export interface Seat {
  /** The element, on its page, with its attributes and any share link. */
  slot: string;
  /** The same without the link. */
  home: string;
  /** What those names are made from. */
  address: string;
  attributes: Choices;
  withLink: Choices;
  which: string;
}

/** Ends a `home`, and so tells it from the second release's, whose pages had other keys. */
const MARK = '+';

const nameOn = (page: string, choices: Choices): string =>
  hash(page + gameKey(choices)).toString(36);

interface Placement extends Partial<Pick<Seat, 'attributes' | 'withLink'>> {
  id?: string;
  /** Tells apart the elements on one page that have the same attributes and no `id`. */
  position?: number;
}

export function seatOf(
  address: string,
  { id, position = 1, attributes = {}, withLink = attributes }: Placement = {},
): Seat {
  const page = pageKey(address);
  const which = id ? `#${hash(id).toString(36)}` : `/${position}`;
  const [slot, home] = [withLink, attributes].map((choices) => nameOn(page, choices) + which);
  return { slot, home: home + MARK, address, attributes, withLink, which };
}

/** Whether a share link has asked for another game than the attributes do. */
export const isLinked = ({ slot, home }: Seat): boolean => slot + MARK !== home;

/** What the release that saved a game called this element. The first stored no `home`. */
const formerName = ({ home }: SavedGame, { address, which }: Seat, choices: Choices): string =>
  nameOn((home ? secondReleaseKey : firstReleaseKey)(address), choices) + which;

const isFormer = ({ home }: SavedGame): boolean => !home.endsWith(MARK);

export const isInSlot = (game: SavedGame, seat: Seat): boolean =>
  game.slot === seat.slot ||
  (isFormer(game) && game.slot === formerName(game, seat, seat.withLink));

/** Whether this element played it last, with or without a share link in the address. */
export function isAtHome(game: SavedGame, seat: Seat): boolean {
  if (game.home === seat.home || isInSlot(game, seat)) return true;
  if (!isFormer(game)) return false;
  return game.home
    ? game.home === formerName(game, seat, seat.attributes)
    : game.slot === formerName(game, seat, setupOf(game));
}
