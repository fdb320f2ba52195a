// The club's elements on pages that act on them from outside. They share the game's isolation.
import assert from 'node:assert/strict';
import { describe, it } from 'vitest';
import { finish } from '../support/club.js';
import { clubSite, dailyTag, until } from '../support/club-site.js';
import { textContrasts } from '../support/contrast.js';
import { centreOf, DRAGS } from '../support/drags.js';
import { IPHONE, translate } from '../support/hosts.js';
import { finishHole, ROOT, useSite } from '../support/site.js';

const site = useSite();

const GAME = dailyTag('mode="daily" style="height: 400px"');
const BOARD = '<golf-leaderboard for="game" src="/club"></golf-leaderboard>';

/** A guest who has finished today's hole, under a board that has Ann's score. */
async function beforePosting(t, markup = GAME + BOARD, options) {
  const host = await clubSite(t, site, markup);
  await host.club.post('Ann', finish(), { as: 'ann' });
  const viewport = { width: 460, height: 1100 };
  const { game, page } = await host.visit('', { viewport, ...options });
  await finishHole(game);
  // While the game's result asks for a name, the board does not.
  await game.evaluate((element) => element.newGame({ mode: 'single' }));
  const board = page.locator('golf-leaderboard');
  await board.getByText('Ann').waitFor();
  const load = async (...files) => {
    for (const file of files) {
      const add = file.endsWith('.css') ? 'addStyleTag' : 'addScriptTag';
      await page[add]({ path: `${ROOT}/node_modules/${file}` });
    }
  };
  return {
    ...{ page, board, load },
    field: board.locator('[part=name]'),
    post: board.locator('[part~=post]'),
    week: board.getByRole('button', { name: 'Week' }),
    isPosted: (name) => until(async () => (await host.club.names()).includes(name)),
  };
}

const isChosen = (tab) => until(async () => (await tab.getAttribute('aria-pressed')) === 'true');

/** Where mdBook, like most pages, listens for its shortcuts. */
const recordKeys = (page) =>
  page.evaluate(() => {
    window.keys = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.addEventListener(type, ({ key }) => window.keys.push(key));
    }
  });
const keysHeard = (page) => page.evaluate(() => [...new Set(window.keys)]);

describe('keys', () => {
  it('the page hears no typing, and no key that presses a button, but all others', async (t) => {
    const { page, field, week, isPosted } = await beforePosting(t);
    await recordKeys(page);
    await field.click();
    await page.keyboard.type('Jess Hill');
    for (const key of ['ArrowLeft', 'Alt+s', 'F2', 'Control+k']) await page.keyboard.press(key);
    await week.press('Space');
    await week.press('q');
    await isChosen(week);
    assert.deepEqual(await keysHeard(page), ['F2', 'Control', 'k', 'q']);
    await field.press('Enter');
    await isPosted('Jess Hill');
  });

  it('typing a name turns no slide of reveal.js', async (t) => {
    const { page, field, load } = await beforePosting(
      t,
      `<div class="reveal"><div class="slides">
        <section>${GAME}${BOARD}</section><section>After</section>
      </div></div>`,
    );
    await load('reveal.js/dist/reveal.css', 'reveal.js/dist/reveal.js');
    await page.evaluate('Reveal.initialize({ width: 460, height: 1100 }).then(() => {})');
    await field.click();
    await page.keyboard.type('Jess Hill');
    assert.equal(await field.inputValue(), 'Jess Hill');
    assert.equal(await page.evaluate('Reveal.getIndices().h'), 0);
    await field.blur();
    await page.keyboard.press('l');
    assert.equal(await page.evaluate('Reveal.getIndices().h'), 1);
  });

  it('in a replay, none reaches the page, and Escape closes only the replay', async (t) => {
    const { page, board, field, isPosted } = await beforePosting(t);
    await field.fill('Jess');
    await field.press('Enter');
    await isPosted('Jess');
    await board.getByRole('button', { name: 'Ann' }).click();
    await board.locator('dialog .board').waitFor();
    await recordKeys(page);
    // As Radix does, to close its own dialog.
    await page.evaluate(() => {
      const take = (event) => event.key === 'Escape' && event.preventDefault();
      document.addEventListener('keydown', take, true);
    });
    for (const key of ['ArrowRight', 'q', 'Escape']) await page.keyboard.press(key);
    await board.locator('dialog').waitFor({ state: 'hidden' });
    assert.deepEqual(await keysHeard(page), []);
  });

  it('Tab goes through the board in a focus trap, both ways, past an empty <golf-sync>', async (t) => {
    const { page, load } = await beforePosting(
      t,
      `${GAME}<div id="dialog" role="dialog"><button id="leave">Leave</button>${BOARD}
      <golf-sync for="game" src="/club"></golf-sync></div><button>Outside</button>`,
    );
    async function stopsBy(key) {
      await page.locator('#leave').focus();
      const stops = [];
      for (;;) {
        await page.keyboard.press(key);
        const stop = await page.evaluate(
          () => document.activeElement.shadowRoot?.activeElement.outerHTML,
        );
        if (!stop || stops.length > 20) return stops;
        stops.push(stop);
      }
    }
    const stops = await stopsBy('Tab');
    assert.ok(stops.length > 4);
    await load('tabbable/dist/index.umd.js', 'focus-trap/dist/focus-trap.umd.js');
    await page.evaluate(`void focusTrap
      .createFocusTrap(dialog, { delayInitialFocus: false, tabbableOptions: { getShadowRoot: true } })
      .activate()`);
    assert.deepEqual(await stopsBy('Tab'), stops);
    assert.equal(await page.evaluate('document.activeElement.id'), 'leave');
    assert.deepEqual(await stopsBy('Shift+Tab'), stops.reverse());
    const shownToTrap = await page
      .locator('#dialog > [tabindex]')
      .evaluateAll((all) => all.map(({ localName }) => localName));
    assert.deepEqual(shownToTrap, ['golf-leaderboard']);
  });
});

describe('presses', () => {
  it('under FastClick on an iPhone, Week, the field and Post work', async (t) => {
    const { page, field, week, post, load, isPosted } = await beforePosting(t, undefined, IPHONE);
    await load('fastclick/lib/fastclick.js');
    await page.evaluate('void (window.fast = FastClick.attach(document.body, { tapDelay: 1 }))');
    await week.tap();
    await isChosen(week);
    assert.ok(await page.evaluate('fast.lastClickTime'), 'FastClick is at work');
    await field.tap();
    await page.keyboard.type('Jess Hill');
    await post.tap();
    await isPosted('Jess Hill');
  });

  it('inside a link, Post works and the link is not followed', async (t) => {
    const { page, field, post, isPosted } = await beforePosting(
      t,
      `${GAME}<a href="#followed" style="display: block">${BOARD}</a>`,
    );
    await field.fill('Jess Hill');
    await post.click();
    await isPosted('Jess Hill');
    assert.equal(new URL(page.url()).hash, '');
  });

  it('a drag selects a name without sliding a Swiper, and slides it from elsewhere', async (t) => {
    const { page, board, field, load } = await beforePosting(
      t,
      `${GAME}<div class="swiper"><div class="swiper-wrapper">
        <div class="swiper-slide">${BOARD}</div><div class="swiper-slide">After</div>
      </div></div>`,
    );
    await load('swiper/swiper-bundle.min.css', 'swiper/swiper-bundle.min.js');
    await page.evaluate(`void new Swiper('.swiper').on('sliderMove', () => (window.slid = true))`);
    const dragLeft = async (part) => {
      const from = await centreOf(part);
      await DRAGS.mouse(page, from, { x: 22, y: from.y });
    };
    await field.click();
    await page.keyboard.type('Jess Hill');
    await dragLeft(field);
    await page.keyboard.type('Jo');
    assert.deepEqual(
      [await field.inputValue(), await page.evaluate('window.slid')],
      ['Jo', undefined],
    );
    await dragLeft(board.locator('[part~=row]'));
    assert.equal(await page.evaluate('window.slid'), true);
  });
});

describe('looks', () => {
  for (const theme of ['light', 'dark']) {
    it(`under Dark Reader, the ${theme} board’s text has a contrast of 4.5 to 1`, async (t) => {
      const { page, board, load } = await beforePosting(
        t,
        GAME.replace('mode', `theme="${theme}" mode`) + BOARD,
      );
      await load('darkreader/darkreader.js');
      await page.evaluate('DarkReader.enable()');
      await until(() =>
        board.evaluate(({ shadowRoot }) =>
          shadowRoot.adoptedStyleSheets.at(-1).cssRules[0].cssText.includes('darkreader'),
        ),
      );
      const texts = await textContrasts(board);
      assert.ok(texts.some(([text]) => text === 'Day'));
      assert.deepEqual(texts.filter(([, ratio]) => ratio < 4.5).map(String), []);
    });
  }

  it('Chromium’s auto dark mode, and the page’s inherited styles, change no pixel', async (t) => {
    const { page, board } = await beforePosting(t, undefined, { colorScheme: 'dark' });
    const picture = () => board.locator('.posting').screenshot();
    const before = await picture();
    const browser = await page.context().newCDPSession(page);
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    assert.ok(before.equals(await picture()), 'auto dark mode');
    await page.addStyleTag({
      content: `golf-leaderboard { font: italic 30px/3 serif; color: red; text-align: right;
        text-transform: uppercase; letter-spacing: 4px; white-space: pre }`,
    });
    assert.ok(before.equals(await picture()), 'inherited styles');
  });

  it('page translation freezes no word', async (t) => {
    const { board, week } = await beforePosting(t);
    await board.evaluate(translate);
    await week.click();
    await board.locator('font').getByText('This week').first().waitFor();
  });
});
