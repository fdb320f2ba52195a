import { hash } from '../../engine/seeds.js';
import type { GameLog } from '../game/log.js';
import type { Theme } from '../setup/options.js';
import { cardsKey, type Selection, type Setup } from '../setup/setup.js';
import type { CarriedRecords } from './carried.js';
import { packNumber } from './packing.js';
import { ID_PREFIXES, ONE_TRY } from '../setup/kinds.js';

/**
 * How a hole stands in the totals. Of two copies of a fact, the one later in this list wins.
 * `carried` means that format 1's totals hold it already: its stake alone, or all of it.
 */
export const COUNTINGS = ['erased', 'counted', 'stake-carried', 'carried'] as const;
export type Counting = (typeof COUNTINGS)[number];

/** An `early` daily marks the streak once its day has come. */
export const STREAK_MARKS = ['none', 'early', 'on-time'] as const;
export type StreakMark = (typeof STREAK_MARKS)[number];

/** How an attempt ended. Strokes and score follow from the moves, but totals must not replay them. */
export interface Ending {
  deal: number;
  /** Packed. */
  moves: string;
  seconds: number;
  strokes: number;
  score: number;
  undos: number;
  /** Hints and advice together. */
  hints: number;
  /** How many of those were the caddie's. */
  advice: number;
  /** The casino balance just afterwards. */
  balance: number;
  mark: StreakMark;
}

/** One hole of one game: staked if it has no ending, and otherwise finished for the first time. */
export interface HoleFact extends Setup {
  game: string;
  hole: number;
  at: number;
  counting: Counting;
  ending?: Ending;
}

export type FinishedFact = HoleFact & { ending: Ending };

export interface SavedGame extends GameLog {
  /** Which element played it last, and at which share link's address, if any. */
  slot: string;
  /** Which element played it last. Empty if that was in format 1, which did not say. */
  home: string;
  savedAt: number;
  /** Whether the attempt on the table has ended. */
  isOver: boolean;
}

/** What the player has chosen. A field is absent until they do. */
export interface Settings extends Partial<Selection> {
  sound?: boolean;
  theme?: Theme;
  fourColour?: boolean;
  leftHanded?: boolean;
  glow?: boolean;
  counter?: boolean;
  /** Each is true once that tip has been seen. */
  tipTake?: boolean;
  tipFlip?: boolean;
  tipScore?: boolean;
  tipHint?: boolean;
  tipCaddie?: boolean;
  /** What goes into a challenge. Empty if the player was asked and gave none. */
  playerName?: string;
}

/** One of `Settings`, a note (see `notes.ts`), or something of a later release's. */
export interface SettingFact {
  name: string;
  value?: string | number | boolean;
  at: number;
}

export interface BalanceReset {
  at: number;
  /** What format 1's balances came to at that moment. */
  carried: number;
}

/** By `holeKey`. A `Map` will do; see also `lazy-holes.ts`. */
export interface Holes {
  readonly size: number;
  get(key: string): HoleFact | undefined;
  values(): Iterable<HoleFact>;
}

/** All that is known of a player. Never changed: merging makes a new one. */
export interface Journal {
  settings: ReadonlyMap<string, SettingFact>;
  games: ReadonlyMap<string, SavedGame>;
  holes: Holes;
  /** Older holes, cut down to what totals need. See `settled.ts`. */
  settled: string;
  balanceReset: BalanceReset;
  carried: CarriedRecords;
}

export const holeKey = ({ game, hole }: Pick<HoleFact, 'game' | 'hole'>): string =>
  `${game}/${hole}`;

export const isFinished = (fact?: HoleFact): fact is FinishedFact => !!fact?.ending;

export const counts = ({ counting }: Pick<HoleFact, 'counting'>): boolean => counting !== 'erased';

/** Whether totals must add it up themselves. */
export const isOursToCount = ({ counting }: Pick<HoleFact, 'counting'>): boolean =>
  counting === 'counted' || counting === 'stake-carried';

export const FINGERPRINT_LENGTH = 7;

/** 42 bits of a text. The second hash must begin differently, or it would collide with the first. */
export const fingerprint = (text: string): string =>
  packNumber(hash(text) * 1024 + (hash(`#${text}`) % 1024), FINGERPRINT_LENGTH);

/** A daily has this id on every page and device. */
export const dailyId = ({ series, rule, difficulty, seed }: Setup): string =>
  series ? `daily/${series}/${rule}/${difficulty}/${seed}` : `daily/${seed}`;

/** So has a game that may be tried only once, however it is scored. */
export const oneTryId = (setup: Setup): string => ONE_TRY.idPrefix + fingerprint(cardsKey(setup));

/** Such a game can be asked for by name at any time, so its results are kept whole for good. */
export const isNamed = (id: string): boolean => ID_PREFIXES.some((prefix) => id.startsWith(prefix));
