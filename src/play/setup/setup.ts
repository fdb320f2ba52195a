import { DAILY_RULE, type Rule } from '../../engine/rules.js';
import { LEVELS } from '../../solver/levels.js';
import { kindOf, MODES, type Mode } from './kinds.js';
import { SCORINGS, type Scoring } from './scorings.js';

export { MODES, SCORINGS, type Mode, type Scoring };
export const DEAL_KINDS = ['any', 'winnable'] as const;
/** Those that any game can have. A series can also be `weekly`. */
export const PLAIN_DIFFICULTIES = ['any', ...LEVELS] as const;
export const DIFFICULTIES = [...PLAIN_DIFFICULTIES, 'weekly'] as const;

export type Deals = (typeof DEAL_KINDS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

/** All that it takes to deal a game again. */
export interface Setup {
  mode: Mode;
  rule: Rule;
  scoring: Scoring;
  deals: Deals;
  /** Canonical; in a daily, the date as `YYYY-MM-DD`. */
  seed: string;
  /** As it was asked for. */
  difficulty: Difficulty;
  /** The canonical name of the series that a daily belongs to. */
  series: string | null;
}

/** A setup with gaps, as attributes, links and menus give it. */
export type Choices = Partial<Setup>;

/** What the menus choose for the next game. */
export type Selection = Pick<Setup, 'rule' | 'scoring' | 'deals' | 'difficulty'>;

export const DEFAULTS = {
  rule: 'standard',
  scoring: 'golf',
  deals: 'any',
  difficulty: 'any',
} as const;

type Defaulted = Choices & Omit<Setup, 'mode' | 'seed'>;

/** Fills every gap that has a fixed default. No mode in the result means the title screen. */
export function withDefaults(choices: Choices): Defaulted {
  const { mode, rule, scoring, deals, seed, difficulty, series } = { ...DEFAULTS, ...choices };
  if (kindOf(choices).isDated) {
    const daily = { mode, rule, scoring, deals: 'winnable', seed, difficulty } as const;
    return series
      ? { ...daily, series }
      : { ...daily, rule: DAILY_RULE, difficulty: 'any', series: null };
  }
  const level = difficulty === 'weekly' ? 'any' : difficulty;
  return {
    mode: mode ?? (seed ? 'single' : undefined),
    rule,
    scoring,
    // Only deals that can be cleared are rated.
    deals: level === 'any' ? deals : 'winnable',
    seed,
    difficulty: level,
    series: null,
  };
}

export const setupOf = ({
  mode,
  rule,
  scoring,
  deals,
  seed,
  difficulty,
  series,
}: Setup): Setup => ({
  mode,
  rule,
  scoring,
  deals,
  seed,
  difficulty,
  series,
});

/** Text that is equal for two sets of choices exactly when they ask for the same game. */
export function gameKey(choices: Choices): string {
  const { mode, rule, scoring, deals, seed, difficulty, series } = withDefaults(choices);
  // Stored games are found by a hash of this text, so what was added later is left out until used.
  const added = difficulty === 'any' && !series ? {} : { difficulty, series };
  return JSON.stringify({ mode, rule, scoring, deals, seed, ...added });
}

/** Equal for two setups exactly when they deal the same cards under the same rule. */
export const cardsKey = (setup: Setup): string => gameKey({ ...setup, scoring: 'golf' });

/** `crypto.randomUUID` is missing on plain http, and some pages seed `Math.random`. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
