// The game among the real libraries of which other widgets' users have complained.
import assert from 'node:assert/strict';
import { build } from 'vite';
import { beforeAll, describe, it } from 'vitest';
import { docSnippet } from '../support/doc-snippets.js';
import { textContrasts } from '../support/contrast.js';
import { centreOf, DRAGS } from '../support/drags.js';
import { IPHONE } from '../support/hosts.js';
import { gameIn, open, press, ROOT, SCRIPT, stateOf, useSite } from '../support/site.js';

const site = useSite();

const SMALL_GAME =
  '<golf-solitaire seed="2" disable="tips" style="width: 380px; height: 420px"></golf-solitaire>';
const LONG_PAGE = '<div style="height: 300vh"></div>';
const PHONE = { viewport: { width: 460, height: 700 }, hasTouch: true };
const ACE = '[data-card=AC]';

const script = (path) => `<script src="/node_modules/${path}"></script>`;
const sheet = (path) => `<link rel="stylesheet" href="/node_modules/${path}">`;
const BOOTSTRAP =
  script('bootstrap/dist/js/bootstrap.bundle.min.js') +
  sheet('bootstrap/dist/css/bootstrap.min.css');
const SWIPER = script('swiper/swiper-bundle.min.js') + sheet('swiper/swiper-bundle.min.css');

let reactHosts;
beforeAll(async () => {
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: 'test/support/react-dialogs.js', formats: ['es'] } },
  });
  reactHosts = output[0].code;
});

const show = async (body, libraries = '', options) =>
  gameIn(await site.show(body, { head: SCRIPT + libraries, ...PHONE, ...options }));

async function openReact(name, { head = SCRIPT, props = '' } = {}) {
  const bundle = site.add(reactHosts, { path: '/react-hosts.js' });
  const body = `<main></main><script type="module">
    import '${bundle}';
    show('${name}', (close) => ({ ${props} }));
  </script>`;
  const styles = name.includes('Mantine') ? sheet('@mantine/core/styles.css') : '';
  return open(await site.player(PHONE), site.pageWith(body, { head: head + styles }));
}
const showReact = async (name) => gameIn(await openReact(name));

const dragAce = async (game, by) =>
  DRAGS[by](
    game.page(),
    await centreOf(game.locator(ACE)),
    await centreOf(game.locator('[part=waste]')),
  );

async function swipe(part, x, y) {
  const from = await centreOf(part);
  await DRAGS.finger(part.page(), from, { x: from.x + x, y: from.y + y });
}

async function wheel(part) {
  await part.hover();
  await part.page().mouse.wheel(0, 100);
}

async function openHelp(game) {
  await press(game, 'Menu');
  await press(game, 'How to play');
  return game.getByRole('group', { name: 'How to play' });
}

const inSwiper = (direction) =>
  show(
    `<div class="swiper" style="height: 500px"><div class="swiper-wrapper">
      <div class="swiper-slide">${SMALL_GAME}</div><div class="swiper-slide">After</div>
    </div></div>
    <script>
      const swiper = new Swiper('.swiper', { direction: '${direction}', mousewheel: true, speed: 0 });
      swiper.on('sliderMove slideChange', () => (window.slid = true));
    </script>`,
    SWIPER,
  );

const underLenis = () =>
  show(
    `${SMALL_GAME}${LONG_PAGE}<script>new Lenis({ autoRaf: true, syncTouch: true })</script>`,
    script('lenis/dist/lenis.min.js'),
  );

describe('scrolling', () => {
  for (const [host, showHost] of Object.entries({
    'in a Radix Dialog': () => showReact('a Radix Dialog'),
    'in a Mantine Modal': () => showReact('a Mantine Modal'),
    'under Lenis': underLenis,
    'in a vertical Swiper': () => inSwiper('vertical'),
  })) {
    it(`${host}, a long sheet takes the wheel and a swipe`, async () => {
      const help = await openHelp(await showHost());
      const page = help.page();
      const scroller = await help.elementHandle();
      for (const gesture of [wheel, (part) => swipe(part, 0, -120)]) {
        const top = await scroller.evaluate(({ scrollTop }) => scrollTop);
        await gesture(help);
        await page.waitForFunction(([node, top]) => node.scrollTop > top + 60, [scroller, top]);
      }
      assert.deepEqual(await page.evaluate('[scrollY, window.slid]'), [0, undefined]);
    });
  }

  it('the wheel over the table is Lenis’s', async () => {
    const game = await underLenis();
    await wheel(game.locator(ACE));
    await game
      .page()
      .waitForFunction(() => scrollY > 50 && document.querySelector('.lenis-smooth'));
  });

  it('a swipe up the table turns a vertical Swiper, after a card has been dragged', async () => {
    const game = await inSwiper('vertical');
    await dragAce(game, 'finger');
    assert.equal(await game.page().evaluate('window.slid'), undefined);
    // Well past half the slide, so that a slow swipe turns it too.
    await swipe(game.locator('[part=waste]'), 0, -340);
    await game.page().waitForFunction('swiper.activeIndex === 1');
  });

  it('a swipe across a long sheet turns a horizontal Swiper', async () => {
    const help = await openHelp(await inSwiper('horizontal'));
    await swipe(help, -150, 0);
    await help.page().waitForFunction('window.slid');
  });
});

describe('presses on cards', () => {
  const PRESSES = {
    'a click on a free card': (game) => game.locator(ACE).click(),
    'a tap on a free card': (game) => game.locator(ACE).tap(),
    'a click on the stock': (game) => game.locator('[part=stock]').click(),
    'a click on a covered card': (game) =>
      game.locator(`:has(> ${ACE}) > :nth-child(4)`).click({ position: { x: 10, y: 10 } }),
    'a tap on a covered card': (game) =>
      game.locator(`:has(> ${ACE}) > :nth-child(4)`).tap({ position: { x: 10, y: 10 } }),
    'a drag by mouse': (game) => dragAce(game, 'mouse'),
    'a drag by finger': (game) => dragAce(game, 'finger'),
  };

  const withBootstrapMenu = () =>
    show(
      `${SMALL_GAME}<div class="dropdown">
        <button data-bs-toggle="dropdown">Club</button><p class="dropdown-menu">Fixtures</p>
      </div>
      <script>reopen = () => bootstrap.Dropdown.getOrCreateInstance('button').show(); reopen()</script>`,
      BOOTSTRAP,
    );

  for (const [menu, showHost] of Object.entries({
    'Mantine’s menu': showReact,
    'MUI’s click-away': showReact,
    'Bootstrap’s dropdown': withBootstrapMenu,
  })) {
    it(`make their move, and close ${menu}`, async () => {
      const game = await showHost(menu);
      const page = game.page();
      for (const [name, act] of Object.entries(PRESSES)) {
        await page.getByText('Fixtures').waitFor();
        await act(game);
        await page.getByText('Fixtures').waitFor({ state: 'hidden' });
        assert.equal(await game.evaluate((element) => element.undo()), true, name);
        await page.evaluate('reopen()');
      }
    });
  }

  it('do not slide Bootstrap’s carousel, which looks only at where a touch ends', async () => {
    const game = await show(
      `<div class="carousel"><div class="carousel-item active">${SMALL_GAME}</div>
        <div class="carousel-item">After</div></div>
      <script>
        new bootstrap.Carousel('.carousel');
        addEventListener('slide.bs.carousel', () => (window.slid = true));
      </script>`,
      BOOTSTRAP,
    );
    await dragAce(game, 'finger');
    await game.locator('[part=stock]').tap();
    assert.equal((await stateOf(game)).stockLeft, 15);
    assert.equal(await game.page().evaluate('window.slid'), undefined);
    await swipe(game.locator('[part=waste]'), -120, 0);
    await game.page().waitForFunction('window.slid');
  });
});

describe('keys in a dialog', () => {
  async function assertEscapeOrder(game) {
    const page = game.page();
    await press(game, 'Menu');
    await page.keyboard.press('Escape');
    await game.locator('[part=stock]').waitFor();
    assert.equal(await page.evaluate('isOpen'), true);
    await page.keyboard.press('Escape');
    await page.waitForFunction('!isOpen');
  }

  /** What has the focus after each press, until it is back on the dialog's own button. */
  async function roundOf(page, key) {
    await page.getByRole('button', { name: 'Leave' }).first().focus();
    const stops = [];
    do {
      await page.keyboard.press(key);
      stops.push(
        await page.evaluate(() => {
          const focused =
            document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
          return focused.ariaLabel ?? focused.textContent.trim();
        }),
      );
    } while (stops.at(-1) !== 'Leave' && stops.length < 30);
    return stops;
  }

  const SCREENS = {
    table: () => {},
    async 'menu, which has radio buttons'(game) {
      await press(game, 'Menu');
      await press(game, 'Rule and deal');
    },
  };

  for (const dialog of ['a Radix Dialog', 'a Mantine Modal']) {
    it(`Escape closes the game’s menu, and only then ${dialog}`, async () => {
      await assertEscapeOrder(await showReact(dialog));
    });
  }

  const inFocusTrap = () =>
    show(
      `<div id="dialog" role="dialog"><button>Leave</button>${SMALL_GAME}</div>
      <script type="module">const { createFocusTrap } = focusTrap;
        ${docSnippet('reference/host-pages.md', 'createFocusTrap')} trap.activate()</script>`,
      script('tabbable/dist/index.umd.js') + script('focus-trap/dist/focus-trap.umd.js'),
    );

  for (const [dialog, showHost] of Object.entries({
    'a Radix Dialog': showReact,
    'a Mantine Modal': showReact,
    'a Mantine FocusTrap with the documented tabindex': showReact,
    'a focus-trap dialog': inFocusTrap,
  })) {
    it(`Tab goes round ${dialog} as on a bare page, both ways`, async () => {
      const bare = await show(`<button>Leave</button>${SMALL_GAME}<button>Leave</button>`);
      const game = await showHost(dialog);
      for (const [screen, bringUp] of Object.entries(SCREENS)) {
        for (const each of [bare, game]) await bringUp(each);
        const stops = (await roundOf(bare.page(), 'Tab')).slice(0, -1);
        assert.ok(stops.length > 5, screen);
        assert.deepEqual(await roundOf(game.page(), 'Tab'), [...stops, 'Leave']);
        assert.deepEqual(await roundOf(game.page(), 'Shift+Tab'), [...stops.reverse(), 'Leave']);
      }
    });
  }

  it('loaded after a Mantine Modal, Escape keeps that order with the documented line', async () => {
    const line = docSnippet('reference/host-pages.md', 'closeOnEscape');
    const props = [...line.matchAll(/(\w+)=\{(.*?)\}/g)].map(([, key, code]) => `${key}: ${code}`);
    const page = await openReact('a Mantine Modal', { head: '', props });
    await page.getByLabel('Leave').waitFor();
    await page.addScriptTag({ url: '/dist/golf-solitaire.js', type: 'module' });
    await assertEscapeOrder(await gameIn(page));
  });
});

describe('under Dark Reader', () => {
  for (const [name, attributes] of Object.entries({
    'the light theme': '',
    'the dark theme': 'theme="dark"',
    'a site’s pale colours': 'style="--golf-surface: #fff0e0; --golf-accent: #9fe"',
    'a site’s dark colours': 'style="--golf-surface: #102040; --golf-accent: #603"',
  })) {
    it(`the text of ${name} has a contrast of 4.5 to 1`, async () => {
      const game = await show(
        `<golf-solitaire seed="2" ${attributes}></golf-solitaire>`,
        script('darkreader/darkreader.js'),
      );
      const page = game.page();
      await page.evaluate('DarkReader.enable()');
      const faults = [];
      for (const buttons of [
        [],
        ['Menu', 'Rule and deal'],
        ['Settings'],
        ['Close', 'How to play'],
      ]) {
        for (const button of buttons) await press(game, button);
        await page.waitForFunction(() =>
          document
            .querySelector('golf-solitaire')
            .shadowRoot.adoptedStyleSheets.at(-1)
            .cssRules[0].cssText.includes('darkreader'),
        );
        const texts = await textContrasts(game);
        assert.ok(texts.length > 3);
        faults.push(...texts.filter(([, ratio]) => ratio < 4.5).map(String));
      }
      assert.deepEqual(faults, []);

      await game.evaluate((element) => element.newGame());
      await game.evaluate((element) => void window.playGreedily(element));
      await game.getByRole('button', { name: 'Share' }).press('Enter');
      const field = await game.getByRole('textbox').elementHandle();
      await page.waitForFunction((field) => {
        const { borderTopWidth, borderTopColor, backgroundColor } = getComputedStyle(field);
        return (
          borderTopWidth === '1px' &&
          ![backgroundColor, 'rgba(0, 0, 0, 0)'].includes(borderTopColor)
        );
      }, field);
    });
  }
});

it('under FastClick on an iPhone, each tap works once', async () => {
  const game = await show(
    `${SMALL_GAME}<script>const fast = FastClick.attach(document.body, { tapDelay: 1 })</script>`,
    script('fastclick/lib/fastclick.js'),
    IPHONE,
  );
  const page = game.page();
  const tap = (role, name) => game.getByRole(role, { name }).tap();
  await game.locator(`:has(> ${ACE}) > :first-child`).tap({ position: { x: 10, y: 10 } });
  assert.equal((await stateOf(game)).cardsLeft, 34);
  for (let flips = 0; flips < 3; flips++) await game.locator('[part=stock]').tap();
  await tap('button', 'Undo');
  assert.equal((await stateOf(game)).stockLeft, 14);
  assert.ok(await page.evaluate('fast.lastClickTime'), 'FastClick is at work');

  await tap('button', 'Menu');
  await tap('button', 'Rule and deal');
  await tap('radio', 'Hard');
  await game.getByRole('button', { name: /Rule and deal.*Hard/ }).waitFor();
  await tap('textbox');
  await page.keyboard.type('617');
  assert.equal(await game.getByRole('textbox').inputValue(), '617');
  await tap('button', 'Settings');
  await game.getByText('Four-colour deck').tap({ position: { x: 20, y: 15 } });
  await game.locator('[data-four-colour]').waitFor();
});
