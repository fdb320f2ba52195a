import { expect, test } from 'vitest';
import { advise, deal } from '../../dist/engine.js';
import { fixture } from '../support/expected.js';
import { countMarks, measureAccuracy, readFairValues } from '../support/fair-values.js';

test('advice is close to the exact values of whole holes, under each rule', () => {
  const sample = readFairValues(fixture('fair-values.tsv'), deal).filter((_, at) => at % 9 === 0);
  expect(new Set(sample.map(({ rule }) => rule)).size).to.equal(4);
  const { loss, openingError, costs } = measureAccuracy(sample, advise);
  const { marked, falselyMarked, costly, costlyMarked } = countMarks(costs);
  expect(loss).to.be.below(0.15);
  expect(openingError).to.be.below(0.5);
  expect(costly).to.be.above(100);
  expect(falselyMarked / marked).to.be.at.most(0.02);
  expect(costlyMarked / costly).to.be.at.least(0.97);
});
