// Pages and browsers that act on the element from outside: repainting, rewording or catching input.
import assert from 'node:assert/strict';
import { describe, it } from 'vitest';
import { centreOf, DRAGS } from '../support/drags.js';
import { translate } from '../support/hosts.js';
import { clickMove, GAME, gameIn, press, SCRIPT, stateOf, useSite } from '../support/site.js';

const site = useSite();
const library = (path) => `<script src="/node_modules/${path}"></script>`;
const stockOf = async (game) => (await stateOf(game)).stockLeft;

describe('Chromium’s auto dark mode', () => {
  for (const theme of ['light', 'dark']) {
    it(`repaints the page, and no pixel of a ${theme} table or menu`, async () => {
      const page = await site.show(
        `<p>Club news</p><golf-solitaire seed="2" theme="${theme}" style="--golf-radius: 0; height: 600px"></golf-solitaire>`,
        { viewport: { width: 390, height: 844 }, colorScheme: 'dark' },
      );
      const game = await gameIn(page);
      const browser = await page.context().newCDPSession(page);
      async function isRepainted(part) {
        const pictures = [];
        for (const enabled of [false, true]) {
          await browser.send('Emulation.setAutoDarkModeOverride', { enabled });
          pictures.push(await part.screenshot());
        }
        return !pictures[0].equals(pictures[1]);
      }
      assert.equal(await isRepainted(page.getByText('Club news')), true);
      assert.equal(await isRepainted(game), false, 'the table');
      await press(game, 'Menu');
      assert.equal(await isRepainted(game), false, 'the menu');
    });
  }
});

describe('page translation', () => {
  const textOf = (game) => game.locator('[part=table]').textContent();

  it('freezes no word or figure as a hole is played', async () => {
    const games = [await gameIn(await site.show(GAME)), await gameIn(await site.show(GAME))];
    await games[1].evaluate(translate);
    for (let moves = 0; moves < 8; moves++) {
      for (const game of games) {
        await game.evaluate((element) => element.move(element.state.playable[0] ?? 'flip'));
      }
      assert.equal(await textOf(games[1]), await textOf(games[0]));
    }
    assert.ok(await games[1].locator('[part=stock] font').count());
  });
});

describe('in a Swiper slide', () => {
  async function slide(options) {
    const page = await site.show(
      `<div class="swiper"><div class="swiper-wrapper">
        <div class="swiper-slide">Before</div>
        <div class="swiper-slide">${GAME}</div>
        <div class="swiper-slide">After</div>
      </div></div>
      <script>
        new Swiper('.swiper', { initialSlide: 1, keyboard: true }).on('sliderMove', () => (window.slid = true));
      </script>`,
      {
        head: `${SCRIPT}${library('swiper/swiper-bundle.min.js')}
          <link rel="stylesheet" href="/node_modules/swiper/swiper-bundle.min.css">`,
        viewport: { width: 600, height: 700 },
        ...options,
      },
    );
    return { page, game: await gameIn(page) };
  }

  for (const [name, click] of Object.entries({
    'the stock': (game) => clickMove(game, 'flip'),
    'the grass': (game) => game.click({ position: { x: 8, y: 400 } }),
    'a tool': (game) => game.getByRole('button', { name: 'Sound' }).click(),
  })) {
    it(`keys work after a click on ${name}, and do not reach the carousel`, async () => {
      const { page, game } = await slide();
      await click(game);
      const before = await stockOf(game);
      await page.keyboard.press('Space');
      await page.keyboard.press('ArrowRight');
      assert.equal(await stockOf(game), before - 1);
      assert.equal(await page.locator('.swiper-slide-active golf-solitaire').count(), 1);
    });
  }

  it('a deal number can be typed', async () => {
    const { page, game } = await slide();
    await press(game, 'Menu');
    await press(game, 'Rule and deal');
    await game.getByRole('textbox').click();
    await page.keyboard.type('617\n');
    await page.waitForFunction(() => document.querySelector('golf-solitaire').state.deal === 617);
  });

  for (const [name, drag] of Object.entries(DRAGS)) {
    it(`a ${name} drags a card without sliding it, and still slides it from elsewhere`, async () => {
      const { page, game } = await slide({ hasTouch: name === 'finger' });
      const { playable, columns } = await stateOf(game);
      const card = game.locator('[part=column]').nth(playable[0]).locator('[part=card]').last();
      const [from, to] = [await centreOf(card), await centreOf(game.locator('[part=waste]'))];
      // Sideways first, as a swipe would begin.
      await drag(page, from, { x: to.x, y: from.y }, to);
      assert.equal((await stateOf(game)).waste, columns[playable[0]].at(-1));
      assert.equal(await page.evaluate('window.slid'), undefined);

      const bar = await centreOf(game.getByText('Deal 2', { exact: true }));
      await drag(page, bar, { x: bar.x + 200, y: bar.y });
      assert.equal(await page.evaluate('window.slid'), true);
    });
  }
});

it('in a focus-trap with the defaults, a click enters the game and keys play it', async () => {
  const page = await site.show(
    `<button>Outside</button><div id="dialog"><button id="leave">Leave</button>${GAME}</div>`,
    {
      head:
        SCRIPT +
        library('tabbable/dist/index.umd.js') +
        library('focus-trap/dist/focus-trap.umd.js'),
    },
  );
  const game = await gameIn(page);
  await page.evaluate('void focusTrap.createFocusTrap(dialog).activate()');
  await page.locator('#leave:focus').waitFor();
  await clickMove(game, 'flip');
  await page.keyboard.press('Space');
  assert.equal(await stockOf(game), 14);
});
