// A table that starts at once has its cards in the first frame, and the rest in the second.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn, SIZES, stateOf, useSite } from '../support/site.js';

const site = useSite();

const GAME = '<golf-solitaire seed="2"></golf-solitaire>';

/** Runs in the page: keeps the table in its first frame until `goOn()`. */
function holdFirstFrame() {
  const wanted = new Promise((resolve) => (window.goOn = resolve));
  window.IntersectionObserver = class extends IntersectionObserver {
    constructor(report) {
      super(() => wanted.then(report));
    }
  };
}

const inFirstFrame = async (options) =>
  gameIn(
    await site.show(GAME, {
      ...options,
      prepare: (player) => player.addInitScript(holdFirstFrame),
    }),
  );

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

const placesOf = (game) =>
  game
    .locator('[part=card], [part=stock], [part=waste]')
    .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

for (const viewport of [...SIZES, { width: 568, height: 320 }]) {
  test(`at ${viewport.width} by ${viewport.height}, what follows the cards does not move them`, async () => {
    const game = await inFirstFrame({ viewport });
    const first = await placesOf(game);
    assert.equal(await game.locator('.green').count(), 0);
    assert.equal(first.filter(({ width }) => width > 30).length, 38);
    await game.evaluate(() => window.goOn());
    await game.locator('.green').waitFor();
    assert.deepEqual(await placesOf(game), first);
  });
}

test('the first frame can be played, and has every part of a table', async () => {
  const game = await inFirstFrame({ viewport: SIZES[1], hasTouch: true });
  for (const part of ['table', 'undo', 'hint', 'caddie']) {
    assert.equal(await game.locator(`[part=${part}]`).count(), 1, part);
  }
  await game.locator('[data-card=AC]').tap();
  await game.locator('[part=stock]').tap();
  const { cardsLeft, stockLeft } = await stateOf(game);
  assert.deepEqual([cardsLeft, stockLeft], [34, 15]);
});

for (const [device, act] of [
  ['mouse', 'click'],
  ['touchscreen', 'tap'],
]) {
  test(`a ${act} that beats the second frame still finds its button`, async () => {
    const game = await inFirstFrame({ viewport: SIZES[1], hasTouch: true });
    const { x, y } = await game.boundingBox();
    await game.page()[device][act](x + 26, y + 27);
    await game.getByRole('heading', { name: 'Golf Solitaire' }).waitFor();
  });
}

test('the rest comes though the page has stopped its clock', async () => {
  const prepare = (player) => player.clock.pauseAt(Date.now());
  await assertWhole((await site.show(GAME, { prepare })).locator('golf-solitaire'));
});

test('the rest comes in a frame of another origin that is far out of view', async () => {
  const other = await site.otherSite();
  const frame = `<iframe src="${site.pageWith(GAME)}" width="400" height="700"></iframe>`;
  const page = await site.visit(other.add(`<div style="height:900vh"></div>${frame}`));
  await assertWhole(page.frameLocator('iframe').locator('golf-solitaire'));
});

test('the rest comes to a table that starts hidden', async () => {
  const page = await site.show(`<div hidden>${GAME}</div>`);
  await page.evaluate(async () => {
    await document.querySelector('golf-solitaire').updateComplete;
    document.querySelector('div').hidden = false;
  });
  await assertWhole(page.locator('golf-solitaire'));
});

test('the rest comes to a table that leaves for another window before its first frame', async () => {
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
