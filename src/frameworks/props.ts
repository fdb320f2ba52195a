import type { GolfSolitaire } from '../golf-solitaire.js';

/** What a template may set, beside the attributes that every element has. */
export type Props = Pick<
  GolfSolitaire,
  'mode' | 'rule' | 'seed' | 'scoring' | 'deals' | 'sound' | 'disable' | 'shareUrl'
>;
