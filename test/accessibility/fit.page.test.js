// The plain tag on small screens.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { ENGLISH, localeScript, TRANSLATIONS } from '../support/catalogues.js';
import { crampingOf, overflowOf } from '../support/overflow.js';
import {
  finishHole,
  GAME,
  gameIn,
  press,
  SCRIPT,
  SIZES,
  unfold,
  useSite,
} from '../support/site.js';
import { tour } from '../support/tour.js';

const site = useSite();
const largePrint = useSite({ flags: ['--blink-settings=minimumFontSize=24'] });

const PHONE = SIZES[0];
const inLanguage = (tag) => ({ head: SCRIPT + localeScript(tag), html: `lang="${tag}"` });
const faultsOf = async (game) => [...(await overflowOf(game)), ...(await crampingOf(game))];

async function faultsOnTour(page, messages) {
  const game = await gameIn(page);
  const faults = [];
  for await (const screen of tour(game, messages)) {
    faults.push(...(await faultsOf(game)).map((fault) => `${screen}: ${fault}`));
  }
  return faults;
}

for (const viewport of [...SIZES, { width: 568, height: 320 }, { width: 280, height: 280 }]) {
  test(`at ${viewport.width} by ${viewport.height}, a hole needs no scrolling`, async () => {
    const page = await site.show(GAME, { viewport });
    const game = await gameIn(page);
    const isWhole = () => document.scrollingElement.scrollHeight <= innerHeight;
    assert.ok(await page.evaluate(isWhole));
    await game.evaluate((element) => element.hint());
    assert.deepEqual(await faultsOf(game), []);
  });
}

test('on a phone on its side, every screen fits', async () => {
  const page = await site.show('<golf-solitaire></golf-solitaire>', { viewport: SIZES[2] });
  assert.deepEqual(await faultsOnTour(page, ENGLISH), []);
});

test('a question at the foot of a sheet brings its answers into view', async () => {
  const game = await gameIn(await site.show(GAME, { viewport: PHONE }));
  await finishHole(game);
  for (const name of ['Menu', 'Statistics', 'Reset']) await press(game, name);
  const cancel = await game.getByRole('button', { name: 'Cancel' }).boundingBox();
  const sheet = await game.locator('.sheet').boundingBox();
  assert.ok(cancel.y + cancel.height <= sheet.y + sheet.height);
});

test('on a tall phone, cards fill most of the height and reach down toward the waste', async () => {
  const markup = `<style>body { margin: 0 } golf-solitaire { height: 100vh }</style>${GAME}`;
  const game = await gameIn(await site.show(markup, { viewport: SIZES[1] }));
  const column = await game.locator('[part=column]').first().boundingBox();
  const waste = await game.locator('[part=waste]').boundingBox();
  assert.ok(column.height + waste.height > SIZES[1].height / 2);
  assert.ok(waste.y - column.y - column.height < waste.height);
});

for (const [name, style] of Object.entries({
  'the plain tag': '',
  'margins of 16 px': 'body { margin: 16px }',
  'a height of 600 px': 'golf-solitaire { height: 600px }',
})) {
  test(`with ${name}, the columns are a third of a phone’s height`, async () => {
    const markup = `<style>${style}</style>${GAME}`;
    const game = await gameIn(await site.show(markup, { viewport: SIZES[1] }));
    const { height } = await game.locator('[part=column]').first().boundingBox();
    assert.ok(height >= SIZES[1].height / 3, `${height}`);
    assert.deepEqual(await faultsOf(game), []);
  });
}

/** The words and figures in the bar that are cut, hidden or broken across lines. */
const lostInBar = (game) =>
  game.locator('.name').evaluate((name) => {
    const texts = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
    const lost = [];
    while (texts.nextNode()) {
      const node = texts.currentNode;
      // The rating may go, as long as it goes whole.
      if (node.parentElement.matches('.name, small > :nth-child(3)')) continue;
      const room = node.parentElement.closest('.cut, .name > *').getBoundingClientRect();
      for (const { 0: word, index } of node.data.matchAll(/\d+|[\p{sc=Latn}\p{sc=Arab}]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const { left, right, top, height } = range.getBoundingClientRect();
        const isOut = left < room.left - 1 || right > room.right + 1;
        if (isOut || top + height / 2 > room.bottom || height > 24) lost.push(word);
      }
    }
    return lost;
  });

test('at 320 px under Casino, the bar cuts no word or figure in any language', async () => {
  const tags = ['en', ...Object.keys(TRANSLATIONS)];
  const markup = '<golf-solitaire series="Harbour Golf" scoring="casino"></golf-solitaire>';
  const head =
    SCRIPT +
    tags
      .slice(1)
      .map((tag) => localeScript(tag))
      .join('');
  const game = await gameIn(await site.show(markup, { viewport: PHONE, head }));
  for (const options of [
    { mode: 'single', seed: 2147483647, rule: 'ace-on-king' },
    { mode: 'daily', seed: '2025-09-24' },
  ]) {
    await game.evaluate((element, options) => element.newGame(options), options);
    for (const tag of tags) {
      await game.evaluate((element, tag) => (element.lang = tag), tag);
      await game.locator(`.frame[lang="${tag}"]`).waitFor();
      assert.deepEqual([...(await lostInBar(game)), ...(await faultsOf(game))], [], tag);
    }
  }
});

test('at 320 px, long advice moves no card, and the answer to Why? needs no scrolling', async () => {
  const game = await gameIn(await site.show(GAME.replace('2', '1'), { viewport: PHONE }));
  const top = async () => (await game.locator('[part=column]').first().boundingBox()).y;
  await game.evaluate((element) =>
    ['flip', 3, 'flip', 4, 3, 4, 6, 'flip'].forEach((move) => element.move(move)),
  );
  const before = await top();
  await game.evaluate((element) => element.advise());
  await game.locator('.remark', { hasText: /King of spades( out|: it is hard)/ }).waitFor();
  assert.equal(await top(), before);
  await game.getByRole('button', { name: 'Why?' }).click();
  assert.equal(
    await game.locator('.why').evaluate((why) => why.scrollHeight - why.clientHeight),
    0,
  );
});

test('between wide margins on a small phone, a footnote leaves the stock its size', async () => {
  const markup = `<style>body { margin: 24px }</style>${GAME}`;
  const game = await gameIn(await site.show(markup, { viewport: PHONE }));
  const width = async () => (await game.locator('[part=stock]').boundingBox()).width;
  const before = await width();
  await game.evaluate((element) => element.setExtras({ footnote: '<b>Play fair</b>' }));
  await game.getByText('<b>Play fair</b>').waitFor();
  assert.equal(await width(), before);
  assert.deepEqual(await faultsOf(game), []);
});

test('at 280 by 280, a footnote of any length leaves the cards, and lies under the result', async () => {
  const game = await gameIn(await site.show(GAME, { viewport: { width: 280, height: 280 } }));
  await game.evaluate((element) => element.setExtras({ footnote: 'Fore! '.repeat(999) }));
  assert.ok((await game.locator('.footnote').boundingBox()).height < 40);
  await assert.rejects(
    game.evaluate((element) => element.setExtras({ footnote: Symbol() })),
    /TypeError/,
  );
  await finishHole(game);
  await press(game, 'New deal');
  await game.locator('[part=result]').waitFor({ state: 'detached' });
});

test('at 280 by 280 in French, the result is whole or scrolls', async () => {
  const viewport = { width: 280, height: 280 };
  const game = await gameIn(await site.show(GAME, { viewport, ...inLanguage('fr') }));
  await finishHole(game);
  await game.locator('[part=result]').waitFor();
  assert.deepEqual(await faultsOf(game), []);
});

const DAILY = '<golf-solitaire mode="daily" seed="2026-03-01"></golf-solitaire>';

test('a result that reaches up to the bar still takes a press on its header', async () => {
  const game = await gameIn(await site.show(DAILY, { viewport: PHONE }));
  await finishHole(game);
  await unfold(game);
  await press(game, 'See the table');
  await game.locator('[part=result]').waitFor({ state: 'detached' });
});

test('in French at 280 px, a daily’s five figures share a row', async () => {
  const viewport = { width: 280, height: 280 };
  const game = await gameIn(await site.show(DAILY, { viewport, ...inLanguage('fr') }));
  await finishHole(game);
  await unfold(game);
  const tops = await game
    .locator('.figures dd')
    .evaluateAll((figures) => figures.map((figure) => figure.getBoundingClientRect().top));
  assert.deepEqual(tops, Array(5).fill(tops[0]));
  assert.deepEqual(await faultsOf(game), []);
});

for (const [name, game] of Object.entries({ deal: GAME, daily: DAILY })) {
  test(`at 320 px, a casino ${name}’s figures stand apart`, async () => {
    const markup = game.replace('>', ' scoring="casino">');
    const casino = await gameIn(await site.show(markup, { viewport: PHONE }));
    await finishHole(casino);
    await unfold(casino);
    const boxes = await casino.locator('.figures dd').evaluateAll((figures) =>
      figures.map((figure) => {
        const range = new Range();
        range.selectNodeContents(figure);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    assert.ok(boxes.length >= 4);
    boxes
      .slice(1)
      .forEach(({ top, left }, at) =>
        assert.ok(top >= boxes[at].bottom || left - boxes[at].right > 16),
      );
  });
}

/** For each large tool, how much of its caption's text shows: 0 for none, and 1 for all. */
const captionsShown = (game) =>
  game.locator('.large small').evaluateAll((captions) =>
    captions.map((caption) => {
      const range = new Range();
      range.selectNodeContents(caption);
      const [text, room] = [range, caption].map((each) => each.getBoundingClientRect());
      const shown = Math.min(text.bottom, room.bottom) - Math.max(text.top, room.top);
      return Math.round((Math.max(0, shown) / text.height) * 3) / 3;
    }),
  );

for (const tag of ['de', 'es', 'fr']) {
  test(`in ${tag}, every large tool has its caption`, async () => {
    const game = await gameIn(await site.show(GAME, { viewport: PHONE, ...inLanguage(tag) }));
    assert.deepEqual(await captionsShown(game), [1, 1, 1]);
  });
}

test('with a minimum font of 24 px, tools have no captions, and not parts of them', async () => {
  const game = await gameIn(await largePrint.show(GAME, { viewport: SIZES[1] }));
  assert.deepEqual(await captionsShown(game), [0, 0, 0]);
});

test('with a minimum font of 24 px, a result’s heading has the width of its sheet', async () => {
  const game = await gameIn(await largePrint.show(DAILY, { viewport: PHONE }));
  await finishHole(game);
  assert.ok((await game.locator('[part=result] h2').boundingBox()).width > 200);
});

test('with a minimum font of 24 px, the bar holds its text', async () => {
  const game = await gameIn(await largePrint.show(GAME, { viewport: PHONE }));
  const plate = await game.locator('.plate').boundingBox();
  for (const text of await game.locator('.bar :is(.name, .score) > *').all()) {
    const { y, height } = await text.boundingBox();
    assert.ok(height >= 24 && y >= plate.y && y + height <= plate.y + plate.height);
  }
  assert.deepEqual(await faultsOf(game), []);
});

test('a Japanese golf name is not broken inside its word', async () => {
  const game = await gameIn(await site.show(GAME, { viewport: PHONE, ...inLanguage('ja') }));
  await game.evaluate(async (element) => {
    while (!element.state.over) element.move((await element.hint()).move);
  });
  const heading = game.getByRole('heading', { name: TRANSLATIONS.ja['result-hole-in-one'] });
  const lines = await heading.evaluate((node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getClientRects().length;
  });
  assert.equal(lines, 1);
});

test('an Arabic result is headed in words, with no sign to be turned round', async () => {
  const game = await gameIn(await site.show(GAME, { viewport: PHONE, ...inLanguage('ar') }));
  await game.evaluate((element) => [...Array(16)].forEach(() => element.move('flip')));
  await finishHole(game);
  assert.match(await game.locator('[part=result] h2').innerText(), /^[\p{sc=Arab}\d\s]+$/u);
});
