import { shuffle } from '../../src/engine/deal.ts';
import { advance, legalMoves, positionAfter } from '../../src/engine/position.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';

/**
 * A numbered deal, played by taking the first card that fits until `flipsLeft` flips are left. It
 * stops on the card just flipped, or sooner if the table is cleared. The number also picks the rule.
 */
export function playedUntil(number, flipsLeft) {
  const [deal, rule, moves] = [shuffle(number), RULE_NAMES[number % RULE_NAMES.length], []];
  let position = positionAfter(deal, rule, []);
  while (position.stockLeft > flipsLeft && position.cardsLeft) {
    moves.push(legalMoves(position)[0]);
    position = advance(position, moves.at(-1));
  }
  return { deal, rule, moves, position };
}

export const numbersUpTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
