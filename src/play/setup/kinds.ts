// One row for each kind of game. Other code asks the row, and never compares a mode.
import { HOLES_IN_ROUND } from '../../engine/seeds.js';

export const MODES = ['round', 'single', 'daily'] as const;

export type Mode = (typeof MODES)[number];

/** How the journal keeps games of a kind. */
interface Keeping {
  /** How its id starts, if that is the same on every page and device: it is played only once. */
  idPrefix?: string;
  /** How many can be left under way, and found again. */
  keptUnderWay: number;
}

export interface Kind extends Keeping {
  /** With more than one, it has a scorecard and a total. */
  holes: 1 | 9;
  /** Whether its seed is a date, for which a calendar chooses the rule and the cards. */
  isDated: boolean;
  /** What the button for another game deals after it. */
  next: Mode;
}

const KINDS: Record<Mode, Kind> = {
  round: { holes: HOLES_IN_ROUND, isDated: false, next: 'round', keptUnderWay: 100 },
  single: { holes: 1, isDated: false, next: 'single', keptUnderWay: 0 },
  daily: { holes: 1, isDated: true, next: 'single', keptUnderWay: 30, idPrefix: 'daily/' },
};

/** A seeded game on a page that allows no second try. It is dealt as its mode says. */
export const ONE_TRY = { keptUnderWay: Infinity, idPrefix: 'once/' } satisfies Keeping;

/** The row of a game, or of choices. With no mode, those ask for a single deal. */
export const kindOf = ({ mode = 'single' }: { mode?: Mode } = {}): Kind => KINDS[mode];

export const isOneTry = (id: string): boolean => id.startsWith(ONE_TRY.idPrefix);

export const keepingOf = (game: { mode: Mode; id: string }): Keeping =>
  isOneTry(game.id) ? ONE_TRY : kindOf(game);

export const ID_PREFIXES = [...MODES.map((mode) => KINDS[mode]), ONE_TRY].flatMap(
  (row) => row.idPrefix ?? [],
);
