import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { pictureOf, pixelsThatStandOut, textContrasts } from '../support/contrast.js';
import { gameIn, useSite } from '../support/site.js';
import { tour } from '../support/tour.js';

const THEMES = {
  default: '',
  dark: 'theme="dark"',
  pale: 'style="--golf-felt: #f3efe6; --golf-card-back: #f2d9df; --golf-sky: #fff; --golf-surface: #fff"',
};

const site = useSite();

const show = async (attributes) =>
  gameIn(
    await site.show(`<golf-solitaire ${attributes}></golf-solitaire>`, {
      viewport: { width: 390, height: 700 },
    }),
  );

for (const [name, theme] of Object.entries(THEMES)) {
  describe(`in the ${name} theme`, () => {
    test('all text on every screen has a contrast of 4.5 to 1', async () => {
      const game = await show(theme);
      const faults = [];
      for await (const screen of tour(game)) {
        const texts = await textContrasts(game);
        assert.ok(texts.length > 3, `the ${screen} has text to measure`);
        for (const [text, ratio] of texts) {
          if (ratio < 4.5) faults.push(`${screen}: "${text}" ${ratio.toFixed(1)}`);
        }
      }
      assert.deepEqual(faults, []);
    });

    test('each ring, arrow and outline has a line’s worth of pixels at 3 to 1', async () => {
      const game = await show(`seed="2" disable="tips" ${theme}`);
      const page = game.page();
      const column = game.locator('[part=column]').nth(3);
      const { x, y, width, height } = await column.locator('[part=card]').last().boundingBox();
      const around = { x: x - 10, y: y - 10, width: width + 20, height: height + 20 };
      const below = { x, y: y + height + 7, width, height: 24 };
      const marking = (mark) => column.evaluate((node, mark) => node.classList.toggle(mark), mark);

      for (const [mark, place, least] of [
        ['fits', around, width * 2],
        ['suggested', around, width * 2],
        ['played', around, width * 2],
        ['suggested', below, 60],
      ]) {
        const plain = await pictureOf(page, place);
        await marking(mark);
        const count = await pixelsThatStandOut(page, plain, await pictureOf(page, place));
        assert.ok(count >= least, `${mark}: ${count}`);
        await marking(mark);
      }

      const unfocused = await pictureOf(page, around);
      await column.focus();
      const count = await pixelsThatStandOut(page, unfocused, await pictureOf(page, around));
      assert.ok(count >= width * 2, `focus: ${count}`);
    });
  });
}
