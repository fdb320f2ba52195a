import { describe, expect, it } from 'vitest';
import { deal } from '../../src/engine.ts';
import { rankOf } from '../../src/engine/cards.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { createBound, linksOf } from '../../src/solver/bound.ts';
import { createEndings } from '../../src/solver/endings.ts';
import { createTables } from '../../src/solver/tables.ts';
import { finish } from '../../src/solver/task.ts';
import { knownDeals } from '../support/expected.js';

const tables = createTables();
const endings = createEndings(tables, createBound());

/** Sweeps back through the whole stock, with no forward sweep at all. */
function canScore({ columns, stock }, rule, strokes) {
  const start = tables.load({ columns, rule });
  endings.begin(start, Math.max(strokes, 0));
  for (let wastes = stock.length + Math.min(strokes, 0); wastes; wastes--)
    finish(endings.addWaste(stock.slice(0, wastes).map(rankOf), linksOf(rule)));
  return endings.has(start);
}

describe('the backward sweep', () => {
  for (const rule of RULE_NAMES) {
    it(`reaches the deal from its best score under ${rule}, and from none better`, () => {
      for (const { number, best } of knownDeals.slice(0, 12)) {
        expect(canScore(deal(number), rule, best[rule]), `deal ${number}`).to.equal(true);
        expect(canScore(deal(number), rule, best[rule] - 1), `deal ${number}`).to.equal(false);
      }
    });
  }
});
