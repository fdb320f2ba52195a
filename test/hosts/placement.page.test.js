// Pages that make, hide, move and wrap the element.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { overflowOf } from '../support/overflow.js';
import {
  clickMove,
  GAME,
  gameIn,
  heard,
  pageOf,
  playShortHole,
  stateOf,
  unfold,
  useSite,
} from '../support/site.js';

const site = useSite();

const positionOf = async (game) => {
  const { deal, columns, waste, stockLeft, canUndo } = await stateOf(game);
  return { deal, columns, waste, stockLeft, canUndo };
};

async function assertPlayable(game) {
  const { width, height } = await game.locator('[part=card]').first().boundingBox();
  assert.ok(width > 30 && height > width, `a card is ${width} by ${height}`);
  assert.deepEqual(await overflowOf(game), []);
  return playShortHole(game);
}

for (const way of ['createElement', 'new', 'innerHTML', 'template']) {
  test(`made by script (${way}), it misses no event`, async () => {
    const page = await site.show('');
    const first = await page.evaluate((way) => {
      const holder = document.createElement(way === 'template' ? 'template' : 'div');
      holder.innerHTML = '<golf-solitaire></golf-solitaire>';
      const element = {
        createElement: () => document.createElement('golf-solitaire'),
        new: () => new (customElements.get('golf-solitaire'))(),
        innerHTML: () => holder.firstChild,
        template: () => holder.content.cloneNode(true).firstChild,
      }[way]();
      element.setAttribute('seed', '617');
      document.body.append(element);
      return new Promise((resolve) =>
        element.addEventListener('hole-start', ({ detail }) => resolve(detail)),
      );
    }, way);
    assert.equal(first.deal, 617);
    await assertPlayable(await gameIn(page));
  });
}

test('properties set before the module loads are kept, and stay live', async () => {
  const page = await site.show('<golf-solitaire></golf-solitaire>', { head: '' });
  await page.evaluate(async () => {
    const settings = { seed: 617, rule: 'wrap', scoring: 'points', disable: 'hint' };
    Object.assign(document.querySelector('golf-solitaire'), settings);
    await import('/dist/golf-solitaire.js');
  });
  const game = await gameIn(page);
  assert.equal(await game.locator('[part=hint]').count(), 0);
  const { deal, rule, scoring } = await playShortHole(game);
  assert.deepEqual([deal, rule, scoring], [617, 'wrap', 'points']);
  assert.equal((await heard(page, 'hole-start')).length, 1);

  await game.evaluate((element) => Object.assign(element, { seed: 5 }).updateComplete);
  assert.equal((await stateOf(game)).deal, 5);
});

for (const [how, markup] of Object.entries({
  'its own hidden attribute': GAME.replace('seed', 'id="cover" hidden seed'),
  'a parent with no display': `<div id="cover" style="display: none">${GAME}</div>`,
  'an invisible parent': `<div id="cover" style="visibility: hidden">${GAME}</div>`,
  'closed details': `<details id="cover"><summary>Play</summary>${GAME}</details>`,
})) {
  test(`hidden at first by ${how}, it plays once shown`, async () => {
    const page = await site.show(markup);
    const game = await gameIn(page);
    assert.equal(await game.locator('[part=stock]').isVisible(), false);
    await page.locator('#cover').evaluate((cover) => {
      Object.assign(cover, { hidden: false, style: '', open: true });
    });
    await assertPlayable(game);
  });
}

test('moved in mid-hole, it keeps its game and does not deal again', async () => {
  const page = await site.show(`${GAME}<aside style="width: 400px"></aside>`);
  const game = await gameIn(page);
  await clickMove(game, 'flip');
  const before = await positionOf(game);
  await game.evaluate((element) => {
    document.querySelector('aside').append(element);
    return element.updateComplete;
  });
  assert.deepEqual(await positionOf(game), before);
  await assertPlayable(game);
  assert.equal((await heard(page, 'hole-start')).length, 1);
  assert.equal((await heard(page, 'hole-complete')).length, 1);
});

test('moved to another document, it keeps its game and its looks', async () => {
  const empty = site.add(pageOf('', { head: '' }));
  const page = await site.show(`${GAME}<iframe src="${empty}" width="500" height="680"></iframe>`, {
    reducedMotion: 'no-preference',
  });
  const game = await gameIn(page);
  await clickMove(game, 'flip');
  const before = await positionOf(game);
  await game.evaluate((element) => frames[0].document.body.append(element));

  const frame = page.frames()[1];
  const moved = await gameIn(frame);
  assert.deepEqual(await positionOf(moved), before);
  await playShortHole(moved);
  assert.equal((await moved.boundingBox()).height, 640);
  assert.equal((await heard(frame, 'hole-complete')).length, 1);

  await page.evaluate(() => document.body.prepend(frames[0].document.body.firstChild));
  await unfold(game);
  await game.getByRole('button', { name: 'Try again' }).click();
  await game.evaluate((element) =>
    Promise.all(element.shadowRoot.getAnimations().map((a) => a.finished)),
  );
  await assertPlayable(game);
});

for (const width of [360, 1280]) {
  test(`in a dialog on a ${width} px screen, it fits, and Escape closes the review first`, async () => {
    const page = await site.show(`<dialog>${GAME}</dialog>`, {
      viewport: { width, height: 800 },
    });
    const dialog = page.locator('dialog');
    const game = await gameIn(page);
    await dialog.evaluate((element) => element.showModal());
    assert.ok(await dialog.evaluate((element) => element.scrollWidth === element.clientWidth));
    await assertPlayable(game);

    await game.getByRole('button', { name: 'Review' }).click();
    await page.keyboard.press('Escape');
    await game.locator('[part=result]').waitFor();
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  });
}

test('inside other shadow roots, its events reach the page', async () => {
  const wrap = (inner) => `<div><template shadowrootmode="open">${inner}</template></div>`;
  const page = await site.show(wrap(wrap(GAME)));
  const { strokes } = await assertPlayable(await gameIn(page));
  const results = await heard(page, 'hole-complete');
  assert.deepEqual(
    results.map((result) => result.strokes),
    [strokes],
  );
});

test('it never takes the focus, scrolls the page or hears keys meant for the page', async () => {
  const page = await site.show(
    `<input aria-label="Search"><div style="height: 2000px"></div>${GAME}`,
    { head: '' },
  );
  const search = page.getByRole('textbox', { name: 'Search' });
  await search.focus();
  await page.evaluate(async () => void (await import('/dist/golf-solitaire.js')));
  const game = await gameIn(page);
  const before = await positionOf(game);
  await page.keyboard.type('3 zh');
  assert.equal(await search.inputValue(), '3 zh');
  assert.deepEqual(await positionOf(game), before);

  await game.evaluate(async (element) => {
    await element.hint();
    window.playGreedily(element);
  });
  const byScript = (name) =>
    game.getByRole('button', { name }).evaluate((button) => button.click());
  await byScript('Review');
  await game.locator('.sums[aria-busy=false]').waitFor();
  await byScript('Close');
  await byScript('More');
  await byScript('Try again');
  await game.evaluate((element) => element.newGame({ mode: 'daily' }));
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), [
    'input',
    0,
  ]);
  await playShortHole(game);
});
