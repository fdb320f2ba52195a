import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, solve } from '../../dist/engine.js';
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
  async function centre(selector) {
    const { x, y, width, height } = await game.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return { game, page: game.page(), cdp, touch, swipe, centre };
}

const ACE = '[data-card=AC]';

test('a hole is played by taps, and the last one presses nothing on the result', async () => {
  const { game, page } = await onPhone({ reducedMotion: 'reduce' });
  const { moves } = solve(deal(2), 'standard');
  for (const [index, move] of moves.entries()) {
    if (move !== 'flip' && move === moves[index - 1]) await page.waitForTimeout(260);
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

test('a cancelled drag goes back', async () => {
  const { game, swipe, centre } = await onPhone({ reducedMotion: 'reduce' });
  const home = await centre(ACE);
  await swipe(home, await centre('[part=waste]'), 'touchCancel');
  assert.deepEqual([(await stateOf(game)).cardsLeft, await centre(ACE)], [35, home]);
});

for (const [name, selector] of Object.entries({
  'a covered card': '[data-card=TD]',
  'the stock': '[part=stock]',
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

test('a tap that wobbles is a tap', async () => {
  const { game, swipe, centre } = await onPhone();
  const { x, y } = await centre(ACE);
  await swipe({ x, y }, { x: x + 6, y: y - 7 });
  assert.equal((await stateOf(game)).cardsLeft, 34);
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

test('the second half of a double click does not press what the first put under it', async () => {
  const { game, cdp, centre } = await onPhone({ reducedMotion: 'reduce', isMobile: false });
  // The times are given, so that a slow machine cannot stretch the gap.
  let timestamp = Date.now() / 1000;
  async function doubleClick(point) {
    timestamp += 1;
    for (const type of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased']) {
      timestamp += 0.05;
      await cdp.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        timestamp,
        button: 'left',
        clickCount: 1,
      });
    }
    const { over, attempt, cardsLeft } = await stateOf(game);
    return { over, attempt, cardsLeft };
  }
  // From here on, Try again covers the whole table whenever the hole is over.
  await game.evaluate(
    (element, line) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('.result .actions > :nth-of-type(3) { position: fixed; inset: 0 }');
      element.shadowRoot.adoptedStyleSheets.push(sheet);
      line.forEach((move) => element.move(move));
    },
    solve(deal(2), 'standard').moves.slice(0, -1),
  );
  const lastCard = await centre('[part=column] [part=card]');
  assert.deepEqual(await doubleClick(lastCard), { over: true, attempt: 1, cardsLeft: 0 });
  await game.locator('[part=result]').waitFor();
  assert.deepEqual(await doubleClick(await centre('[part=stock]')), {
    over: false,
    attempt: 2,
    cardsLeft: 35,
  });
  assert.equal((await stateOf(game)).stockLeft, 16);
});
