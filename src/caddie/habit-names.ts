// Apart from habits.ts, so that reading stored verdicts needs none of the caddie's code.
export const HABITS = ['flipping', 'short', 'spending', 'setup', 'stranding', 'shallow'] as const;
export type Habit = (typeof HABITS)[number];
