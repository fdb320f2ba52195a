import assert from 'node:assert/strict';
import { test } from 'vitest';
import { deal, solve } from '../../dist/engine.js';
import { centreOf } from '../support/drags.js';
import { heard, openGame, stateOf, useSite } from '../support/site.js';

const site = useSite();

async function onPhone(options) {
  const context = await site.player({
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'no-preference',
    ...options,
  });
  const game = await openGame(
    context,
    site.pageWith('<golf-solitaire seed="2"></golf-solitaire><div style="height:200vh"></div>'),
  );
  const cdp = await context.newCDPSession(game.page());
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function swipe(from, to, end = 'touchEnd') {
    await touch('touchStart', from);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', {
        x: from.x + ((to.x - from.x) * step) / 8,
        y: from.y + ((to.y - from.y) * step) / 8,
      });
    }
    await touch(end);
  }
  const centre = (selector) => centreOf(game.locator(selector));
  return { game, page: game.page(), touch, swipe, centre };
}

const ACE = '[data-card=AC]';

test('a hole is played by taps, and the last one presses nothing on the result', async () => {
  const { game, page } = await onPhone({ reducedMotion: 'reduce' });
  const { moves } = solve(deal(2), 'standard');
  for (const [index, move] of moves.entries()) {
    if (move !== 'flip' && move === moves[index - 1]) await page.waitForTimeout(310);
    await game.locator(move === 'flip' ? '[part=stock]' : `[part=column] >> nth=${move}`).tap();
  }
  await game.getByRole('heading', { name: 'Hole in one!' }).waitFor();
  assert.equal((await heard(page, 'hole-start')).length, 1);
});

test('a card dragged to the waste is taken, and the page stays still', async () => {
  const { game, page, swipe, centre } = await onPhone();
  await page.evaluate(() => scrollTo(0, 40));
  await swipe(await centre(ACE), await centre('[part=waste]'));
  assert.deepEqual([(await stateOf(game)).waste, await page.evaluate(() => scrollY)], ['AC', 40]);
});

test('a card that Undo is still flying home can be dragged from its place', async () => {
  const { game, swipe, centre } = await onPhone();
  const [home, waste] = [await centre(ACE), await centre('[part=waste]')];
  await game.locator(ACE).tap();
  await game.evaluate(async (element) => {
    element.undo();
    await element.updateComplete;
    for (const flight of element.shadowRoot.getAnimations()) flight.pause();
  });
  assert.equal(await game.locator(`${ACE}[data-flying]`).count(), 1);
  await swipe(home, waste);
  assert.equal((await stateOf(game)).waste, 'AC');
});

test('dragging the stock lifts one card, and leaves the rest', async () => {
  const { game, touch, centre } = await onPhone();
  const home = await centre('[part=stock]');
  await touch('touchStart', home);
  await touch('touchMove', { x: home.x + 60, y: home.y - 40 });
  await game.locator('.back[data-held]').waitFor();
  assert.deepEqual(await centre('.back:not([data-held])'), home);
});

test('a cancelled drag goes back', async () => {
  const { game, swipe, centre } = await onPhone({ reducedMotion: 'reduce' });
  const home = await centre(ACE);
  await swipe(home, await centre('[part=waste]'), 'touchCancel');
  assert.deepEqual([(await stateOf(game)).cardsLeft, await centre(ACE)], [35, home]);
});

for (const [name, selector] of Object.entries({
  'a covered card': '[data-card=TD]',
  'the waste': '[part=waste]',
  'the grass': '.flag',
})) {
  test(`a swipe from ${name} scrolls the page and makes no move`, async () => {
    const { page, swipe, centre } = await onPhone();
    const from = await centre(selector);
    await swipe(from, { x: from.x, y: from.y - 120 });
    await page.waitForFunction(() => scrollY > 50);
    assert.deepEqual(await heard(page, 'score-change'), []);
  });
}

test('the wheel over a card scrolls the page', async () => {
  const { game, page } = await onPhone({ isMobile: false });
  await game.locator(ACE).hover();
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 50);
  assert.deepEqual(await heard(page, 'score-change'), []);
});

for (const [name, selector, slide, expected] of [
  ['a free card', ACE, { x: 6, y: -7 }, [34, 16]],
  ['a free card', ACE, { x: 0, y: 15 }, [34, 16]],
  ['a free card', ACE, { x: -15, y: 15 }, [34, 16]],
  ['the stock', '[part=stock]', { x: 0, y: -15 }, [35, 15]],
  ['a free card', ACE, { x: 0, y: -60 }, [35, 16]],
]) {
  test(`a touch on ${name} that slides by ${slide.x}, ${slide.y} leaves ${expected}`, async () => {
    const { game, swipe, centre } = await onPhone();
    const { x, y } = await centre(selector);
    await swipe({ x, y }, { x: x + slide.x, y: y + slide.y });
    const { cardsLeft, stockLeft } = await stateOf(game);
    assert.deepEqual([cardsLeft, stockLeft], expected);
  });
}

for (const [seconds, cardsLeft] of [
  [0.1, 34],
  [0.6, 35],
]) {
  test(`a touch that slips on a covered card for ${seconds} s leaves ${cardsLeft}`, async () => {
    const { game, page } = await onPhone();
    const cdp = await page.context().newCDPSession(page);
    const { x, y } = await game.locator('[part=column]').nth(2).boundingBox();
    // The times are given, so that a slow machine cannot stretch them.
    const start = Date.now() / 1000;
    for (const [type, touchPoints, after] of [
      ['touchStart', [{ x: x + 20, y: y + 30 }], 0],
      ['touchMove', [{ x: x + 30, y: y + 12 }], seconds / 2],
      ['touchEnd', [], seconds],
    ]) {
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal((await stateOf(game)).cardsLeft, cardsLeft);
  });
}

test('a card dropped a third over the waste is taken, though the finger is not on it', async () => {
  const { game, swipe, centre } = await onPhone();
  const [card, waste] = await Promise.all(
    [ACE, '[part=waste]'].map((selector) => game.locator(selector).boundingBox()),
  );
  const { x } = await centre('[part=waste]');
  await swipe(await centre(ACE), { x, y: waste.y - card.height / 6 });
  assert.equal((await stateOf(game)).waste, 'AC');
});

test('the stock dragged to the waste flips once', async () => {
  const { game, swipe, centre } = await onPhone();
  await swipe(await centre('[part=stock]'), await centre('[part=waste]'));
  assert.equal((await stateOf(game)).stockLeft, 15);
});

test('two thumbs that overlap both count', async () => {
  const { game, touch, centre } = await onPhone();
  const [card, stock] = [
    { ...(await centre(ACE)), id: 1 },
    { ...(await centre('[part=stock]')), id: 2 },
  ];
  await touch('touchStart', card);
  await touch('touchStart', card, stock);
  await touch('touchEnd', card);
  await touch('touchEnd');
  const { cardsLeft, stockLeft } = await stateOf(game);
  assert.deepEqual([cardsLeft, stockLeft], [34, 15]);
});

test('holding Space flips once and does not scroll', async () => {
  const { game, page } = await onPhone({ isMobile: false });
  await game.locator('[part=stock]').focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  assert.deepEqual([(await stateOf(game)).stockLeft, await page.evaluate(() => scrollY)], [15, 0]);
});

/** One take from the end of a hole, with the cards of the column that it comes from. */
async function beforeLastPress(listener) {
  const { game, page } = await onPhone({ reducedMotion: 'reduce' });
  const column = await game.evaluate(async (element) => {
    while (element.state.stockLeft) element.move('flip');
    while (!element.state.over) element.move((window.last = element.state.playable[0]));
    element.undo();
    await element.updateComplete;
    return window.last;
  });
  await page.evaluate(`
    document.body.insertAdjacentHTML('beforeend', '<input><dialog><input>' +
      '<button style="position: fixed; inset: 0; width: 100%; height: 100%" onclick="this.parentNode.close()"></button></dialog>');
    addEventListener('hole-complete', () => { ${listener} });`);
  return { game, page, cards: game.locator('[part=column]').nth(column).locator('[data-card]') };
}

for (const [opened, listener] of Object.entries({
  'a field': `document.querySelector('input').focus({ preventScroll: true })`,
  'a dialog under the finger': `document.querySelector('dialog').showModal()`,
})) {
  test(`${opened}, which the page brings up as a hole ends, keeps the focus`, async () => {
    for (const by of ['tap', 'click']) {
      for (const card of ['first', 'last']) {
        const { game, page, cards } = await beforeLastPress(listener);
        await cards[card]()[by]({ position: { x: 10, y: 10 } });
        await game.locator('.result').waitFor();
        await page.keyboard.type('Ann');
        assert.equal(await page.evaluate('document.activeElement.value'), 'Ann', `${by} ${card}`);
      }
    }
  });
}
