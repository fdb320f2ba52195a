import { ACE, KING } from './cards.js';
import { refuse } from './errors.js';

const TWO = ACE + 1;
const QUEEN = KING - 1;

/** Rules differ only in what may follow a King or an Ace. `code` stands for the rule in replays. */
export const RULES = {
  'king-stop': { code: 'k', par: 7, onKing: [], onAce: [TWO] },
  standard: { code: 's', par: 5, onKing: [QUEEN], onAce: [TWO] },
  'ace-on-king': { code: 'a', par: 4, onKing: [QUEEN, ACE], onAce: [TWO] },
  wrap: { code: 'w', par: 3, onKing: [QUEEN, ACE], onAce: [TWO, KING] },
} satisfies Record<string, { code: string; par: number; onKing: number[]; onAce: number[] }>;

export type Rule = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as Rule[];

/** The rule of the daily that every site shares. */
export const DAILY_RULE: Rule = 'standard';

/** The ranks that may be taken while `wasteRank` tops the waste. */
export function ranksOn(rule: Rule, wasteRank: number): number[] {
  if (wasteRank === KING) return RULES[rule].onKing;
  if (wasteRank === ACE) return RULES[rule].onAce;
  return [wasteRank - 1, wasteRank + 1];
}

export function checkRule(rule: Rule): void {
  if (!RULE_NAMES.includes(rule)) refuse('rule', rule, RULE_NAMES.join(', '));
}
