import fc from 'fast-check';
import { describe, it } from 'vitest';
import { checkStory, longStory, shortStory } from '../support/household.js';

/** `.ci/run` plays four times as many. After a change to the journal, try `STORIES=20`. */
const TIMES = Number(process.env.STORIES ?? 1);

describe('random play in five tabs on two devices', () => {
  it.for([
    ['short', 50, shortStory],
    ['long', 5, longStory],
  ])('counts each result once, however it is merged: %s stories', ([, runs, story]) =>
    fc.assert(fc.asyncProperty(story, checkStory), {
      seed: 617,
      numRuns: runs * TIMES,
      endOnFailure: true,
    }),
  );
});
