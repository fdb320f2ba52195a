/** How hard a deal can be. Apart from `rating.ts`, so that naming a level brings in no solver. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
