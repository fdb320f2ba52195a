// A table that starts at once is whole in its first frame, wherever it is.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { gameIn, useSite } from '../support/site.js';

const site = useSite();

const GAME = '<golf-solitaire seed="2"></golf-solitaire>';

async function assertWhole(game) {
  for (const piece of [
    '.horizon svg',
    '.green',
    '.flag',
    '.count',
    '.score',
    '.tip',
    '[part=undo]',
  ]) {
    await game.locator(piece).waitFor();
  }
}

test('it is all drawn by the time that `updateComplete` resolves', async () => {
  const game = await gameIn(await site.show(GAME));
  const drawn = await game.evaluate(async (first) => {
    const game = first.cloneNode();
    first.replaceWith(game);
    await game.updateComplete;
    return game.shadowRoot.querySelectorAll('.green, .flag, .score, .tip, [part=card]').length;
  });
  assert.equal(drawn, 40);
});

test('it comes though the page has stopped its clock', async () => {
  const prepare = (player) => player.clock.pauseAt(Date.now());
  await assertWhole((await site.show(GAME, { prepare })).locator('golf-solitaire'));
});

test('it comes in a frame of another origin that is far out of view', async () => {
  const other = await site.otherSite();
  const frame = `<iframe src="${site.pageWith(GAME)}" width="400" height="700"></iframe>`;
  const page = await site.visit(other.add(`<div style="height:900vh"></div>${frame}`));
  await assertWhole(page.frameLocator('iframe').locator('golf-solitaire'));
});

test('it comes to a table that starts hidden', async () => {
  const page = await site.show(`<div hidden>${GAME}</div>`);
  await page.evaluate(async () => {
    await document.querySelector('golf-solitaire').updateComplete;
    document.querySelector('div').hidden = false;
  });
  await assertWhole(page.locator('golf-solitaire'));
});

test('it comes to a table that leaves for another window before its first frame', async () => {
  const page = await site.show('');
  const opened = page.waitForEvent('popup');
  await page.evaluate(async () => {
    const game = Object.assign(document.createElement('golf-solitaire'), { seed: 2 });
    const popup = window.open();
    document.body.append(game);
    await game.updateComplete;
    popup.document.body.append(game);
  });
  await assertWhole((await opened).locator('golf-solitaire'));
});
