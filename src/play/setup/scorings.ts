// One row for each way of scoring. Other code asks the row, and never compares a scoring.

export const SCORINGS = ['golf', 'points', 'casino'] as const;

export type Scoring = (typeof SCORINGS)[number];

export interface ScoringRules {
  /** Which of a hole's scores is its `score`. */
  field: 'strokes' | 'points' | 'casino';
  /** Whether the score is strokes: it has a par, and lower is better. */
  isStrokes: boolean;
  /** Whether time costs points and earns a bonus. */
  isTimed: boolean;
  /** Whether a hole costs a stake: the score is a gain or a loss, and moves the balance. */
  isStaked: boolean;
}

const ROWS: Record<Scoring, ScoringRules> = {
  golf: { field: 'strokes', isStrokes: true, isTimed: false, isStaked: false },
  points: { field: 'points', isStrokes: false, isTimed: true, isStaked: false },
  casino: { field: 'casino', isStrokes: false, isTimed: false, isStaked: true },
};

export const scoringOf = ({ scoring }: { scoring: Scoring }): ScoringRules => ROWS[scoring];
