import fc from 'fast-check';
import { describe, it } from 'vitest';
import { anyStory, checkStory } from '../support/household.js';

describe('random play in five tabs on two devices', () => {
  it('counts every stake and first attempt once, and agrees however it is merged', () =>
    fc.assert(fc.asyncProperty(anyStory, checkStory), {
      seed: 617,
      numRuns: 15,
      endOnFailure: true,
    }));
});
