// Pages with CSS, text directions and encodings of their own.
import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { localeScript } from '../support/catalogues.js';
import { docSection } from '../support/doc.js';
import { centreOf } from '../support/drags.js';
import { overflowOf } from '../support/overflow.js';
import { GAME, gameIn, pageOf, playShortHole, SCRIPT, stateOf, useSite } from '../support/site.js';
import { tour } from '../support/tour.js';

const [SIZING] = docSection('guides/embedding.md', 'Set its size and colours').snippets;
const [RESERVING_LINE] = docSection('reference/host-pages.md', 'Size').snippets;

const site = useSite();

/** The place and the text styles of everything that is drawn. */
const looksOf = (game) =>
  game.locator('[part=table]').evaluate((table) => {
    const origin = table.getBoundingClientRect();
    const inherited =
      /^(color|cursor|direction|fill|font|letter|line|list|stroke|text|white|word|writ)/;
    const names = [...getComputedStyle(table)].filter((name) => inherited.test(name));
    const nodes = [table, ...table.querySelectorAll('[part], button, p, b, h2, text')];
    return nodes
      .filter((node) => node.checkVisibility())
      .map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        const style = getComputedStyle(node);
        return {
          place: [x - origin.x, y - origin.y, width, height]
            .map((length) => length.toFixed(1))
            .join(),
          ...Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)])),
        };
      });
  });

describe('the game looks as it does on a bare page', () => {
  const BODY = `<div style="display: block; width: 400px">${GAME}</div>`;
  const styled = (css) => pageOf(`<style>${css}</style>${BODY}`);
  let bare;

  for (const [host, markup] of Object.entries({
    'inherited text styles': styled(`
      html { font-size: 62.5%; color-scheme: dark }
      body {
        font: italic small-caps 900 40px/3 serif; color: red; cursor: wait; fill: red; stroke: red;
        letter-spacing: 9px; word-spacing: 20px; word-break: break-all; white-space: pre;
        text-align: right; text-indent: 50px; text-shadow: 2px 2px red; text-transform: uppercase;
        list-style: square inside;
      }`),
    'rules for every tag, and classes named like ours': styled(`
      * { margin: 0; padding: 0; border: 0; font: inherit; box-sizing: content-box }
      button, svg, p, h2, .card, .table, .button { display: none !important }`),
    'a reset that unsets everything': styled('body * { all: unset; display: revert }'),
    'right-to-left text': pageOf(BODY, { html: 'lang="en" dir="rtl"' }),
    'vertical text': styled('body { writing-mode: vertical-rl }'),
    'no doctype': pageOf(BODY).replace('<!doctype html>', ''),
  })) {
    test(`with ${host}`, async () => {
      bare ??= await looksOf(await gameIn(await site.show(BODY)));
      const game = await gameIn(await site.visit(site.add(markup)));
      const looks = await looksOf(game);
      assert.equal(looks.length, bare.length);
      for (const [at, expected] of bare.entries()) assert.deepEqual(looks[at], expected);
      await playShortHole(game);
    });
  }
});

describe('it stays inside its parent, at a size that can be played', () => {
  const SIBLING = '<p style="flex: none; width: 100px; margin: 0">News</p>';
  for (const [parent, style, inner = GAME] of [
    ['a flex row', 'display: flex', SIBLING + GAME],
    ['a centring flex column', 'display: flex; flex-direction: column; align-items: center'],
    [
      'a short flex column that lets it shrink',
      'display: flex; flex-direction: column; height: 420px',
      GAME.replace('seed', 'style="min-height: 0" seed'),
    ],
    ['a grid', 'display: grid; grid-template-columns: auto 1fr', SIBLING + GAME],
    ['a centring grid', 'display: grid; place-items: center'],
    ['a wrapper in a flex row', 'display: flex', `${SIBLING}<div>${GAME}</div>`],
    ['a wrapper in a grid', 'display: grid', `<div>${GAME}</div>`],
    ['a float', 'display: flow-root', `<div style="float: left">${GAME}</div>`],
    ['a table cell', '', `<table><tr><td>${GAME}</td></tr></table>`],
  ]) {
    test(`in ${parent}`, async () => {
      const page = await site.show(`<main style="width: 420px; ${style}">${inner}</main>`);
      const game = await gameIn(page);
      const spill = await page
        .locator('main')
        .evaluate((main) => [main.scrollWidth - 420, main.scrollHeight - main.clientHeight]);
      assert.deepEqual(spill, [0, 0]);
      const { width, height } = await game.boundingBox();
      assert.ok(width >= 320 && height >= 420, `it is ${width} by ${height}`);
      assert.deepEqual(await overflowOf(game), []);
      await playShortHole(game);
    });
  }
});

describe('a dragged card follows the pointer, and keys scroll nothing', () => {
  for (const [ancestor, style] of Object.entries({
    shrunk: 'transform: scale(0.6)',
    enlarged: 'scale: 1.25; transform-origin: 0 0',
    zoomed: 'zoom: 0.75',
    scrolled: 'height: 700px; overflow: auto',
  })) {
    test(`under an ancestor that is ${ancestor}`, async () => {
      const gap = '<div style="height: 900px"></div>';
      const page = await site.show(
        `${gap}<main style="width: 500px; ${style}">${gap}${GAME}${gap}</main>${gap}`,
        { viewport: { width: 800, height: 900 } },
      );
      const game = await gameIn(page);
      await game.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const place = await game.boundingBox();
      const { playable, columns } = await stateOf(game);
      const card = game.locator('[part=column]').nth(playable[0]).locator('[part=card]').last();
      const waste = await centreOf(game.locator('[part=waste]'));

      const start = await centreOf(card);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(waste.x, waste.y, { steps: 3 });
      const held = await centreOf(card);
      assert.ok(
        Math.hypot(held.x - waste.x, held.y - waste.y) < 3,
        JSON.stringify({ held, waste }),
      );
      await page.mouse.up();
      assert.equal((await stateOf(game)).waste, columns[playable[0]].at(-1));

      await playShortHole(game);
      assert.deepEqual(await game.boundingBox(), place);
    });
  }
});

for (const charset of ['windows-1252', 'Shift_JIS']) {
  test(`a page in ${charset} shows the same words`, async () => {
    const page = await site.show(GAME.replace('seed', 'rule="wrap" seed'), {
      head: SCRIPT + localeScript('ja', 'text/javascript'),
      headers: { 'content-type': `text/html; charset=${charset}` },
    });
    assert.equal(await page.evaluate(() => document.characterSet), charset);
    const game = await gameIn(page);
    await game.getByText('Par 3 · A·K wrap').waitFor();
    await game.evaluate((element) => (element.lang = 'ja'));
    await playShortHole(game);
    await game.getByRole('button', { name: '新しいゲーム' }).waitFor();
  });
}

describe('no screen overflows the box or moves the page', () => {
  for (const [width, height] of [[280], [280, 400], [568, 320], [1280]]) {
    test(`${width} px wide, ${height ? `${height} px high` : 'at its own height'}`, async () => {
      const page = await site.show(
        `<style>body { margin: 0 } golf-solitaire { height: ${height ? `${height}px` : 'auto'} }</style>
        <golf-solitaire></golf-solitaire><footer>Below</footer>`,
        { viewport: { width, height: 800 } },
      );
      const game = await gameIn(page);
      const footer = page.locator('body > footer');
      const place = await footer.boundingBox();
      assert.equal(place.y, height ?? Math.min(width * 1.6, 640));
      const faults = [];
      for await (const screen of tour(game)) {
        faults.push(...(await overflowOf(game)).map((fault) => `${screen}: ${fault}`));
        assert.deepEqual(await footer.boundingBox(), place, screen);
      }
      assert.deepEqual(faults, []);
    });
  }
});

for (const [width, height, reserved] of [
  [280, 800, 422],
  [390, 844, 598],
  [844, 390, 374],
  [1280, 800, 640],
]) {
  test(`one line of CSS holds its place until the script loads, at ${width}x${height}`, async () => {
    const page = await site.show(`${GAME}<footer>Below</footer>`, {
      head: `<style>${RESERVING_LINE}</style>`,
      viewport: { width, height },
    });
    const places = await page.evaluate(async () => {
      const places = [];
      const note = () => places.push(document.querySelector('footer').offsetTop);
      const element = document.querySelector('golf-solitaire');
      note();
      await import('/dist/golf-solitaire.js');
      note();
      await element.updateComplete;
      note();
      return places;
    });
    await playShortHole(await gameIn(page));
    places.push(await page.locator('body > footer').evaluate((footer) => footer.offsetTop));
    const margin = 8;
    assert.deepEqual(places, Array(4).fill(margin + reserved));
  });
}

test('the size in the docs is the size that it takes, before and after the script', async () => {
  const page = await site.show(GAME, { head: `<style>${SIZING}${RESERVING_LINE}</style>` });
  const before = await page.locator('golf-solitaire').boundingBox();
  assert.deepEqual([before.width, before.height], [720, 480]);
  await page.addScriptTag({ url: '/dist/golf-solitaire.js', type: 'module' });
  const game = await gameIn(page);
  assert.deepEqual(await game.locator('[part=table]').boundingBox(), before);
});
