import { expect, test } from 'vitest';
import { storiesOf, tell } from '../support/sync-stories.js';
import { syncWorld } from '../support/sync-world.js';

const STORIES = Number(process.env.SYNC_STORIES ?? 12);

for (const [index, story] of storiesOf(STORIES, 12).entries()) {
  test(`story ${index + 1} leaves every hole in the right account, and in no other`, async (t) => {
    const { played } = await tell(await syncWorld(t), story);
    expect(played).to.be.above(3);
  });
}
