import type { Rule } from '../engine/rules.js';
import { HOLES_IN_ROUND, LAST_DEAL } from '../engine/seeds.js';
import { DAILY_RULE } from '../solver/deals.js';

export const MODES = ['round', 'single', 'daily'] as const;
export const SCORINGS = ['golf', 'points', 'casino'] as const;
export const DEAL_KINDS = ['any', 'winnable'] as const;

export type Mode = (typeof MODES)[number];
export type Scoring = (typeof SCORINGS)[number];
export type Deals = (typeof DEAL_KINDS)[number];

/** All that it takes to deal a game again. */
export interface Setup {
  mode: Mode;
  rule: Rule;
  scoring: Scoring;
  deals: Deals;
  /** Canonical; in a daily, the date as `YYYY-MM-DD`. */
  seed: string;
}

/** A setup with gaps, as attributes, links and menus give it. */
export type Choices = Partial<Setup>;

export const DEFAULTS = { rule: 'standard', scoring: 'golf', deals: 'any' } as const;

/** Fills every gap that has a fixed default. No mode in the result means the title screen. */
export function withDefaults(choices: Choices): Choices & Omit<Setup, 'mode' | 'seed'> {
  const { mode, rule, scoring, deals, seed } = { ...DEFAULTS, ...choices };
  if (mode === 'daily') return { mode, rule: DAILY_RULE, scoring, deals: 'winnable', seed };
  return { mode: mode ?? (seed ? 'single' : undefined), rule, scoring, deals, seed };
}

export function completeSetup(choices: Choices, today: string): Setup {
  const { mode = 'single', seed, ...rest } = withDefaults(choices);
  const freshSeed = mode === 'daily' ? today : `${1 + Math.floor(Math.random() * LAST_DEAL)}`;
  return { mode, ...rest, seed: seed ?? freshSeed };
}

export const setupOf = ({ mode, rule, scoring, deals, seed }: Setup): Setup => ({
  mode,
  rule,
  scoring,
  deals,
  seed,
});

/** Text that is equal for two sets of choices exactly when they ask for the same game. */
export const gameKey = (choices: Choices): string => JSON.stringify(withDefaults(choices));

export const holesIn = (mode: Mode): 1 | 9 => (mode === 'round' ? HOLES_IN_ROUND : 1);

/** `crypto.randomUUID` is missing on plain http, and these ids guard nothing secret. */
export const randomId = (): string => Math.random().toString(36).slice(2);
