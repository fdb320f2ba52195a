// How long a hint takes to show, at full speed. Advice and reviews are timed in caddie.js.
import { report } from './support/figures.js';
import { timeHelp } from './support/hints-and-reviews.js';
import { onStage } from './support/stage.js';

const DEALS = 200;

await onStage(async ({ start }) => {
  const { page } = await start('seed="617"', { isSlowed: false, ownStorage: true });
  const hints = async (landsDeal) =>
    (await page.evaluate(timeHelp, { kinds: ['hint'], deals: DEALS, landsDeal })).hint;
  report('Hint shown, on a fresh deal', await hints(true), 0.99, 100);
  report('Hint shown, while the cards fly in', await hints(false), 0.99);
});
