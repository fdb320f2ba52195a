// Frozen: stored rows hold a value as its place in one of these lists. A new value goes at the end
// of its list, and until it is there the rows' writers do not compile.
export const CODES = {
  mode: ['round', 'single', 'daily'],
  rule: ['king-stop', 'standard', 'ace-on-king', 'wrap'],
  scoring: ['golf', 'points', 'casino'],
  deals: ['any', 'winnable'],
  difficulty: ['any', 'easy', 'medium', 'hard', 'weekly'],
  counting: ['erased', 'counted', 'stake-carried', 'carried'],
  mark: ['none', 'early', 'on-time'],
  hole: [1, 2, 3, 4, 5, 6, 7, 8, 9] as number[],
} as const;

export type Coded = { [Field in keyof typeof CODES]: (typeof CODES)[Field][number] };

export const codeOf = <Field extends keyof Coded>(field: Field, value: Coded[Field]): number =>
  (CODES[field] as readonly unknown[]).indexOf(value);
