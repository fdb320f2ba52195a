import type { Effort } from './search.js';
import { sum, type Sight } from './sight.js';

const EXACT: Effort = {
  isExact: true,
  fans: Array<number>(17).fill(16),
  margins: Array<number>(17).fill(99),
  rootMargin: 99,
};
const SAMPLED = [...Array<number>(17)].map((_, flips): Effort => ({
  isExact: false,
  fans: EXACT.fans.map((all, left) => (flips - left < 3 || flips < 10 ? all : 2)),
  margins: EXACT.fans.map(() => 0.1),
  rootMargin: 0.7,
}));

export const effortFor = ({ stock }: Sight): Effort =>
  sum(stock) <= 7 ? EXACT : SAMPLED[sum(stock)];
