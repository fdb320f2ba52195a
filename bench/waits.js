// How long a hint and a review take to show, at full speed.
import { report } from './support/figures.js';
import { hintsAndReviews } from './support/hints-and-reviews.js';
import { onStage } from './support/stage.js';

const DEALS = 200;

await onStage(async ({ start }) => {
  const { page } = await start('seed="617"', { isSlowed: false, ownStorage: true });
  const { hint, review } = await page.evaluate(hintsAndReviews, DEALS);
  report('Hint shown, from a fresh deal', hint, 0.99, 100);
  report('Review of a whole hole shown', review, 0.95, 500);
});
