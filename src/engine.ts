export type { Card } from './engine/cards.js';
export type { Deal } from './engine/deal.js';
export type { Move } from './engine/position.js';
export { verifyReplay, type VerifiedReplay } from './engine/replay.js';
export type { Rule } from './engine/rules.js';
export { scoreHole, type Hole, type ResultName, type Scores } from './engine/scoring.js';
export { dailyDeal, deal, type DealOptions } from './solver/deals.js';
export type { Solution } from './solver/search.js';
export { isClearable, solve } from './solver/solve.js';
