// What a new player is told, and what the table does not do behind their back.
import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { localeScript, TRANSLATIONS } from '../support/catalogues.js';
import {
  clickMove,
  finishHole,
  GAME,
  gameIn,
  press,
  reload,
  SCRIPT,
  stateOf,
  unfold,
  useSite,
} from '../support/site.js';

const site = useSite();

const show = async (attributes, options) =>
  gameIn(await site.show(`<golf-solitaire ${attributes}></golf-solitaire>`, options));
const remarks = (game) => game.locator('.remark p').allInnerTexts();
const play = (game, moves) =>
  game.evaluate((element, moves) => moves.forEach((move) => element.move(move)), moves);

describe('tips', () => {
  test('come one by one as they matter, block nothing, and never return', async () => {
    const game = await show('seed="2"');
    const seen = [];
    for (const move of [2, 'flip', 1]) {
      await game.locator('.tip').waitFor();
      seen.push(...(await remarks(game)));
      await clickMove(game, move);
    }
    assert.deepEqual(seen, [
      'Clear the table! Tap a card one higher or lower than the 2 below: Ace or 3.',
      'Nothing fits. Tap the face-down pile for a new card.',
      'Each card left costs a stroke. Low is good: par is 5.',
    ]);
    assert.equal((await stateOf(game)).cardsLeft, 33);
    await reload(game);
    await game.evaluate((element) => element.newGame({ seed: 617 }));
    assert.deepEqual(await remarks(game), []);
  });

  test('begin with the aim and the rule on a table where nothing fits, too', async () => {
    const game = await show('seed="1"');
    assert.deepEqual(await remarks(game), [
      'Clear the table! Take cards one higher or lower than the 10 below. None fits: tap the face-down pile.',
    ]);
    await clickMove(game, 'flip');
    assert.match((await remarks(game))[0], /^Clear the table! Tap a card/);
  });

  test('leave the cards where they are on a phone, as advice does', async () => {
    const onPhone = await show('seed="390"', { viewport: { width: 390, height: 844 } });
    const boxes = await onPhone.evaluate(async (game) => {
      const seen = new Set();
      const look = async () => {
        await game.updateComplete;
        seen.add(JSON.stringify(game.shadowRoot.querySelector('.board').getBoundingClientRect()));
      };
      while (game.state.stockLeft > 10) {
        await look();
        await game.advise();
        await look();
        game.move(game.state.playable[0] ?? 'flip');
      }
      return [...seen];
    });
    assert.equal(boxes.length, 1, boxes.join());
  });

  test('keep the first until a card is taken', async () => {
    const game = await show('seed="2"');
    await clickMove(game, 'flip');
    await press(game, 'Undo');
    assert.match((await remarks(game))[0], /^Clear the table! Tap a card/);
  });

  test('are dismissed for good by their button', async () => {
    const game = await show('seed="2"');
    await press(game, 'Got it');
    assert.deepEqual(await remarks(game), []);
    await reload(game);
    assert.deepEqual(await remarks(game), []);
  });

  test('are not for a page that disables them', async () => {
    const game = await show('seed="2" disable="tips"');
    await clickMove(game, 2);
    assert.deepEqual(await remarks(game), []);
  });
});

test('a card that the rule refuses gets the rule in words, with motion off too', async () => {
  const game = await show('disable="tips"');
  for (const [rule, waste, card, words] of [
    ['king-stop', 'K', 'Q', 'Nothing goes on a King'],
    ['standard', 'K', 'A', 'An Ace does not go on a King under this rule'],
    ['ace-on-king', 'A', 'K', 'A King does not go on an Ace under this rule'],
    ['wrap', '5', '9', 'Only 4 or 6 fits on the 5'],
    ['standard', 'K', '9', 'Only Queen fits on the King'],
    ['wrap', 'K', '9', 'Only Queen or Ace fits on the King'],
  ]) {
    const column = await game.evaluate(
      async (element, [rule, waste, card]) => {
        for (let seed = 1; ; seed++) {
          await element.newGame({ rule, seed });
          const { state } = element;
          const column = state.columns.findIndex((cards) => cards.at(-1)[0] === card);
          if (state.waste[0] === waste && column >= 0) return column;
        }
      },
      [rule, waste, card],
    );
    await clickMove(game, column);
    assert.deepEqual(await remarks(game), [words]);
    await clickMove(game, 'flip');
    assert.deepEqual(await remarks(game), []);
  }
});

test('a hint is the only card that stands out, and Escape closes it', async () => {
  const game = await show('mode="daily" seed="2026-12-25" disable="tips"');
  const shadows = () =>
    game
      .locator('[part=column] > :last-of-type')
      .evaluateAll((cards) => cards.map((card) => getComputedStyle(card).boxShadow));
  const standingOut = async () => (await shadows()).filter((one, _, all) => one !== all[1]).length;
  assert.equal(await standingOut(), 2);
  await press(game, 'Hint');
  await game.locator('.remark').waitFor();
  assert.equal(await standingOut(), 1);
  await game.page().keyboard.press('Escape');
  assert.deepEqual([await remarks(game), await standingOut()], [[], 2]);
});

test('the hint’s arrow lies below its card, a court card in a short column too', async () => {
  const game = await show('seed="2" disable="tips"');
  const cdp = await game.page().context().newCDPSession(game.page());
  /** Only the browser's own tools can measure a pseudo-element. */
  async function topOfArrow() {
    const expression = `document.querySelector('golf-solitaire').shadowRoot.querySelector('.suggested')`;
    const { objectId } = (await cdp.send('Runtime.evaluate', { expression })).result;
    const { node } = await cdp.send('DOM.describeNode', { objectId });
    const { backendNodeId } = node.pseudoElements.find(({ pseudoType }) => pseudoType === 'after');
    return (await cdp.send('DOM.getBoxModel', { backendNodeId })).model.border[1];
  }
  let shortCourts = 0;
  while (shortCourts < 3) {
    const { move } = await game.evaluate((element) => element.hint());
    const cards = (await stateOf(game)).columns[move];
    if (cards) {
      const { y, height } = await game.locator(`[data-card="${cards.at(-1)}"]`).boundingBox();
      const gap = (await topOfArrow()) - y - height;
      assert.ok(gap >= 0 && gap < 12, `${cards.at(-1)}: ${gap}`);
      if (cards.length < 5 && 'JQK'.includes(cards.at(-1)[0])) shortCourts++;
    }
    await play(game, [move]);
  }
});

test('after a click on a tool Space flips, and on a tool reached by Tab it presses', async () => {
  const game = await show('seed="2"');
  const { keyboard } = game.page();
  const flipsLeft = async () => (await stateOf(game)).stockLeft;
  await play(game, ['flip', 'flip', 'flip']);
  for (const [tool, expected] of [
    ['Undo', 13],
    ['Hint', 12],
    ['Sound', 11],
  ]) {
    await press(game, tool);
    await keyboard.press('Space');
    assert.equal(await flipsLeft(), expected, tool);
  }
  const undo = game.locator('[part=undo]');
  while (!(await undo.evaluate((node) => node.matches(':focus')))) await keyboard.press('Tab');
  await keyboard.press('Space');
  await keyboard.press('Enter');
  assert.equal(await flipsLeft(), 13);
});

describe('the result', () => {
  const heading = (game) => game.locator('[part=result] h2').innerText();

  test('speaks of par under golf, and of cards under points', async () => {
    const game = await show('seed="2"');
    const finishBadly = () => play(game, Array(16).fill('flip')).then(() => finishHole(game));
    await finishBadly();
    const { strokes } = await stateOf(game);
    assert.equal(await heading(game), `${strokes - 5} over par`);
    await game.evaluate((element) => element.newGame({ scoring: 'points' }));
    await finishBadly();
    assert.equal(await heading(game), `${strokes} cards left`);
  });

  test('of a round has the round’s figures', async () => {
    const game = await show('mode="round" seed="club night"');
    for (let hole = 1; hole <= 9; hole++) {
      await game.evaluate((element) => element.nextHole());
      await finishHole(game);
    }
    const { results } = await stateOf(game);
    const total = results.reduce((sum, { strokes }) => sum + strokes, 0);
    const longest = Math.max(...results.map(({ longestChain }) => longestChain));
    assert.notEqual(longest, results[8].longestChain);
    await unfold(game);
    const text = (await game.locator('[part=result]').innerText()).replace(/\s+/g, ' ');
    assert.match(text, new RegExp(`^${total} Strokes Round complete ${total - 45} over par`));
    assert.match(text, new RegExp(`Longest chain ${longest} `));
  });

  test('waits for the last card, but is back at once after the review', async () => {
    const game = await show('seed="2"', { reducedMotion: 'no-preference' });
    const delay = () =>
      game.locator('.scrim').evaluate((node) => getComputedStyle(node).animationDelay);
    await finishHole(game);
    assert.equal(await delay(), '0.35s');
    for (const name of ['Review', 'Close']) await press(game, name);
    assert.equal(await delay(), '0s');
  });

  test('moves aside to show the cards left, and comes back', async () => {
    const game = await show('seed="2"', { viewport: { width: 320, height: 568 } });
    await finishHole(game);
    await press(game, 'See the table');
    const uncovered = await game.locator('[part=column], [part=waste]').evaluateAll(
      (nodes) =>
        nodes.filter((node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return node.contains(node.getRootNode().elementFromPoint(x + width / 2, y + height - 4));
        }).length,
    );
    assert.equal(uncovered, 8);
    await press(game, 'Back to the result');
    await game.locator('[part=result]').waitFor();
  });
});

test('the title screen leads with today’s daily, and then with the game under way', async () => {
  const game = await show('');
  const leading = () => game.locator('.primary span').allInnerTexts();
  assert.deepEqual(await leading(), ['Daily deal']);
  await press(game, 'Single deal');
  await clickMove(game, 'flip');
  await reload(game);
  assert.deepEqual(await leading(), ['Continue']);
});

test('a deal number may be typed in any script’s digits', async () => {
  const { ar } = TRANSLATIONS;
  const game = await show('lang="ar-EG"', { head: SCRIPT + localeScript('ar') });
  for (const typed of ['٦١٧', '۶۱۷', '६१७', '６１７']) {
    await game.locator('.fold').click();
    await game.getByRole('textbox').fill(typed);
    await game.getByRole('textbox').press('Enter');
    await game.locator('[part=stock]').waitFor();
    assert.equal((await stateOf(game)).deal, 617, typed);
    await press(game, ar.menu);
  }
});

test('the full-screen button fills the screen, unless the page disables it', async () => {
  const page = await site.show(GAME + GAME.replace('seed', 'disable="fullscreen" seed'));
  const game = await gameIn(page);
  const button = page.getByRole('button', { name: 'Full screen' });
  assert.equal(await button.count(), 1);
  await button.click();
  await page.getByRole('button', { name: 'Full screen', pressed: true }).waitFor();
  const { height } = await game.locator('[part=table]').boundingBox();
  assert.equal(height, await page.evaluate(() => innerHeight));
  await button.click();
  await page.waitForFunction(() => !document.fullscreenElement);
});

test('the menu has one way back to a finished daily', async () => {
  const game = await show('mode="daily"');
  await finishHole(game);
  await press(game, 'Menu');
  assert.equal(await game.getByRole('button', { name: /Daily/ }).count(), 1);
  await press(game, /^Daily deal/);
  await game.locator('[part=result]').waitFor();
  assert.equal((await stateOf(game)).attempt, 1);
});
