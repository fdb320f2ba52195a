import fc from 'fast-check';
import { shuffle } from '../../src/engine/deal.ts';
import { advance, legalMoves, positionAfter } from '../../src/engine/position.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';

/** Checks a property on the same cases in every run. */
export function holds(arbitrary, check, numRuns = 300) {
  fc.assert(fc.property(arbitrary, check), { seed: 617, numRuns });
}

export const anyText = fc.oneof(
  fc.string(),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'0123456789#ms,. -/"“″İẞ\u0301\u00a0\t', '\ud800') }),
  fc.constantFrom('__proto__', 'constructor', 'x'.repeat(5000)),
);

/** A hole played to its end by random legal moves, with takes preferred to flips. */
export const finishedHole = fc
  .record({
    number: fc.integer({ min: 1, max: 2147483647 }),
    rule: fc.constantFrom(...RULE_NAMES),
    seconds: fc.nat(99_999),
    choices: fc.array(fc.nat(99), { minLength: 51, maxLength: 51 }),
  })
  .map(({ number, rule, seconds, choices }) => {
    const deal = shuffle(number);
    const moves = [];
    let position = positionAfter(deal, rule, []);
    for (const choice of choices) {
      const legal = legalMoves(position);
      if (!legal.length) break;
      const move = choice < 90 ? legal[choice % Math.max(1, legal.length - 1)] : legal.at(-1);
      moves.push(move);
      position = advance(position, move);
    }
    return { deal, rule, moves, seconds };
  });
