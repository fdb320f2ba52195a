import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, it } from 'vitest';
import { verifyReplay } from '../../dist/engine.js';
import { TRANSLATIONS } from '../support/catalogues.js';
import { docSection } from '../support/doc.js';
import { EVENTS } from '../support/events.js';
import {
  clickMove,
  finishHole,
  gameIn,
  press,
  heard,
  open,
  pageOf,
  playHole,
  ROOT,
  SIZES,
  stateOf,
  useSite,
} from '../support/site.js';

const SNIPPETS = [
  ...readFileSync(join(ROOT, 'docs/guides/iframe.md'), 'utf8').matchAll(/```html\n(.*?)```/gs),
].map(([, code]) => code);

const LISTENER = `<script>
  const messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
</script>`;

const host = useSite({ folder: join(ROOT, 'dist') });

describe('embed.html', () => {
  let context, files, requests;

  beforeEach(async () => {
    // Two origins, neither of which sends CORS headers.
    files = await host.otherSite(join(ROOT, 'dist'));
    context = await host.player({ viewport: { width: 1300, height: 900 } });
    requests = [];
    context.on('request', (request) => requests.push(new URL(request.url()).pathname));
  });

  async function openMarkup(markup) {
    const page = await open(context, host.add(pageOf(markup, { head: LISTENER })));
    const frame = page.frames()[1];
    const game = frame.locator('golf-solitaire');
    await game.evaluate((element) => element.updateComplete);
    return { page, frame, game };
  }

  const embed = (query, sandbox = 'sandbox="allow-scripts"') =>
    openMarkup(
      `<iframe ${sandbox} src="${files.origin}/embed.html?${query}"
        style="width: 700px; height: 560px; border: 0"></iframe>`,
    );

  /** Messages arrive in order, so once a marker is in, so is all that was posted before it. */
  async function posted({ page, frame }) {
    await frame.evaluate(() => parent.postMessage('marker', '*'));
    await page.waitForFunction('messages.includes("marker")');
    return page.evaluate('messages.splice(0).filter((data) => data !== "marker")');
  }

  const colourOf = (game, name) =>
    game.evaluate((element, wanted) => element.style.getPropertyValue(`--golf-${wanted}`), name);

  it('plays in a sandbox on another origin, with no request, and posts every event', async () => {
    const embedded = await embed('seed=617', 'sandbox="allow-scripts" allow="clipboard-write *"');
    const { strokes } = await playHole(embedded.game);
    await press(embedded.game, 'Share');

    const events = await embedded.frame.evaluate(() => window.heardEvents);
    const messages = await posted(embedded);
    assert.deepEqual(
      messages,
      events.map(({ type, detail }) => ({ source: 'golf-solitaire', type, detail })),
    );
    assert.deepEqual(
      new Set(messages.map(({ type }) => type)),
      new Set(EVENTS.filter((type) => !['round-complete', 'puzzle-answer'].includes(type))),
    );
    const { replay } = messages.find(({ type }) => type === 'hole-complete').detail;
    assert.equal(verifyReplay(replay).strokes, strokes);
    assert.deepEqual(
      requests.filter((path) => !/^\/(page-|favicon)/.test(path)),
      ['/embed.html'],
    );
    assert.deepEqual(embedded.page.errors, []);
  });

  it('posts the end of a round', async () => {
    const embedded = await embed('mode=round&seed=1&sound=off');
    await embedded.game.evaluate(async (game) => {
      for (let hole = 1; hole <= 9; hole++) {
        window.playGreedily(game);
        await game.nextHole();
      }
    });
    const { detail } = (await posted(embedded)).find(({ type }) => type === 'round-complete');
    assert.equal(detail.results.length, 9);
  });

  it('takes the listed attributes from its query, and no others', async () => {
    const attributes = {
      mode: 'round',
      rule: 'wrap',
      seed: '"><b>r&d</b> é',
      scoring: 'points',
      deals: 'winnable',
      difficulty: 'easy',
      series: 'Harbour Golf',
      'time-zone': 'Europe/London',
      'first-date': '2027-01-01',
      theme: 'dark',
      sound: 'off',
      disable: 'undo,storage',
      'share-url': 'https://example.com/golf?a=1&b=2',
      lang: 'en-GB',
    };
    const query = new URLSearchParams({ ...attributes, style: 'opacity:0', hidden: 1, onclick: 1 });
    const { game } = await embed(query);
    const set = await game.evaluate(({ attributes }) =>
      [...attributes].filter((a) => a.name !== 'style').map((a) => [a.name, a.value]),
    );
    assert.equal(await game.evaluate(({ style }) => style.opacity), '');
    assert.deepEqual(Object.fromEntries(set), attributes);
    const { mode, rule, seed } = await stateOf(game);
    assert.deepEqual([mode, rule, seed], ['round', 'wrap', '><b>r&d</b> é']);
  });

  it('reads on past a # that was not escaped', async () => {
    const { game } = await embed('felt=#123456&seed=#617&rule=wrap');
    const { deal, rule } = await stateOf(game);
    assert.deepEqual([deal, rule, await colourOf(game, 'felt')], [617, 'wrap', '#123456']);
  });

  it('takes colours in hex, by name and as functions', async () => {
    const { game } = await embed(
      'felt=%23123456&accent=f80&card-face=Ivory&card-back=rgb(1, 2, 3)',
    );
    const names = ['felt', 'accent', 'card-face', 'card-back'];
    assert.deepEqual(await Promise.all(names.map((name) => colourOf(game, name))), [
      '#123456',
      '#f80',
      'Ivory',
      'rgb(1, 2, 3)',
    ]);
  });

  it('takes the suits, the panels, the sky and a font', async () => {
    const names = ['clubs', 'diamonds', 'hearts', 'spades', 'surface', 'text', 'sky'];
    const { game } = await embed(
      `${names.map((name) => `${name}=teal`).join('&')}&font=Source Sans 3,serif`,
    );
    for (const name of names) assert.equal(await colourOf(game, name), 'teal', name);
    assert.equal(await colourOf(game, 'font'), "'Source Sans 3', serif");
  });

  it('gives its page the game’s language, and a title in it', async () => {
    for (const [query, expected] of [
      ['', ['en', 'Golf Solitaire']],
      ['lang=de-CH', ['de', 'Golf-Solitär']],
      ['lang=constructor', ['en', 'Golf Solitaire']],
      ['lang=ja&series=<b>Harbour', ['ja', '<b>Harbour']],
    ]) {
      const { frame } = await embed(query);
      assert.deepEqual(
        await frame.evaluate(() => [document.documentElement.lang, document.title]),
        expected,
      );
    }
  });

  it('plays under the policy at its top, and says what is wrong under one without the hash', async () => {
    const file = readFileSync(join(ROOT, 'dist/embed.html'), 'utf8');
    const [command] = docSection('reference/iframe.md', 'Content Security Policy').snippets;
    const [name, policy] = String(execSync(command, { cwd: join(ROOT, 'dist') }))
      .trim()
      .split(': ');
    const under = (value) =>
      open(context, `${files.add(file, { headers: { [name]: value } })}?seed=617&felt=navy`);

    const page = await under(
      `${policy}; require-trusted-types-for 'script'; trusted-types lit-html`,
    );
    const game = await gameIn(page);
    assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
    assert.equal(await page.getByText('needs the hash').isVisible(), false);
    assert.deepEqual([(await playHole(game)).deal, await colourOf(game, 'felt')], [617, 'navy']);

    const blocked = await under("default-src 'none'; script-src 'self'");
    await blocked.getByText('needs the hash').waitFor();
    assert.match(blocked.errors.splice(0).join(), /Content Security Policy/);
  });

  it('refuses, by name, a colour or font that is anything else', async () => {
    const query = new URLSearchParams({
      felt: 'url(/picture.png)',
      accent: 'var(--none, url(/picture.png))',
      'card-face': 'red; opacity: 0',
      'card-back': 'gren',
      font: 'a; opacity: 0',
    });
    const embedded = await embed(`seed=1&disable=storage&${query}`);
    const errors = (await posted(embedded)).filter(({ type }) => type === 'golf-error');
    assert.deepEqual(
      errors.map(({ detail }) => `${detail.code} ${detail.message.split(': expected ')[0]}`),
      [...query].map(([name, value]) => `attribute Invalid ${name} "${value}"`),
    );
    assert.doesNotMatch(await embedded.game.getAttribute('style'), /--golf|opacity/);
    assert.ok(!requests.includes('/picture.png'));
  });

  it('refuses a picture from another site, and a profile', async () => {
    const picture = `${host.origin}/picture.png`;
    const query = new URLSearchParams({
      profile: 'ann',
      'card-back-image': picture,
      logo: picture,
    });
    const embedded = await embed(`seed=1&disable=storage&${query}`);
    const errors = (await posted(embedded)).filter(({ type }) => type === 'golf-error');
    assert.deepEqual(
      errors.map(({ detail }) => detail.message.split(' "')[0]),
      [...query.keys()].map((name) => `Invalid ${name}`),
    );
    assert.equal(await embedded.game.getAttribute('profile'), null);
    assert.ok(!requests.includes('/picture.png'));
  });

  it('has every language inside', async () => {
    for (const [tag, { title }] of Object.entries(TRANSLATIONS)) {
      const { page, game } = await embed(`lang=${tag}`);
      assert.equal(await game.locator('[part=table]').getAttribute('lang'), tag);
      assert.equal(await game.locator('[part=table]').getAttribute('aria-label'), title);
      await page.close();
    }
    assert.ok(!requests.some((path) => path.endsWith('.js')));
  });

  it('has a copy for each language, which shows it unasked and holds no other', async () => {
    const { game } = await openMarkup(
      `<iframe src="${files.origin}/embed/de.html" width="700" height="560"></iframe>`,
    );
    assert.equal(await game.locator('[part=table]').getAttribute('lang'), 'de');
    for (const tag of ['en', ...Object.keys(TRANSLATIONS)]) {
      const file = readFileSync(join(ROOT, `dist/embed/${tag}.html`), 'utf8');
      const inside = [...file.matchAll(/application.json" lang="(.*?)"/g)].map(([, own]) => own);
      assert.deepEqual(inside, tag === 'en' ? [] : [tag]);
    }
  });

  it('posts only to the origin that it is given', async () => {
    const typesFor = async (origin) => {
      const embedded = await embed(`seed=1&disable=storage&origin=${origin}`);
      return (await posted(embedded))
        .map(({ type }) => type)
        .filter((type) => type !== 'screen-change');
    };
    assert.deepEqual(await typesFor(host.origin), ['hole-start']);
    assert.deepEqual(await typesFor(`${host.origin}/some/page`), ['hole-start']);
    assert.deepEqual(await typesFor('*'), ['hole-start']);
    assert.deepEqual(await typesFor(files.origin), []);
  });

  for (const origin of ['', '/', 'null', 'example.com', 'localhost:80', 'https://', 'file:///']) {
    it(`posts nothing, says why and still plays with origin=${origin}`, async () => {
      const embedded = await embed(`seed=1&disable=storage&origin=${origin}`);
      await clickMove(embedded.game, 'flip');
      assert.equal((await stateOf(embedded.game)).stockLeft, 15);
      assert.deepEqual(await posted(embedded), []);
      assert.match((await heard(embedded.frame, 'golf-error'))[0].message, /^Invalid origin/);
      assert.deepEqual(embedded.page.errors, []);
    });
  }

  it('obeys no incoming message', async () => {
    const embedded = await embed('seed=617');
    const before = await stateOf(embedded.game);
    await posted(embedded);
    await embedded.frame.evaluate(() => {
      addEventListener('message', ({ data }) => (window.lastMessage = data));
    });
    await embedded.page.evaluate(() => {
      for (const type of ['move', 'newGame', 'hole-start']) {
        frames[0].postMessage({ source: 'golf-solitaire', type, detail: 'flip', seed: 1 }, '*');
      }
      frames[0].postMessage('last', '*');
    });
    await embedded.frame.waitForFunction(() => window.lastMessage === 'last');
    assert.deepEqual(await stateOf(embedded.game), before);
    assert.deepEqual(await posted(embedded), []);
  });

  it('fills a frame of any shape, with nothing to scroll', async () => {
    const { page, frame, game } = await embed('seed=617');
    for (const size of [
      ...SIZES,
      { width: 280, height: 280 },
      { width: 400, height: 350 },
      { width: 480, height: 380 },
      { width: 650, height: 640 },
    ]) {
      await page.locator('iframe').evaluate(({ style }, { width, height }) => {
        Object.assign(style, { width: `${width}px`, height: `${height}px` });
      }, size);
      await frame.waitForFunction(
        (to) => innerWidth === to.width && innerHeight === to.height,
        size,
      );
      const measured = await game.locator('[part=table]').evaluate((table) => {
        const { x, y, width, height } = table.getBoundingClientRect();
        const { scrollWidth, scrollHeight } = document.documentElement;
        const { bottom } = table.querySelector('[part=stock]').getBoundingClientRect();
        return { x, y, width, height, scrollWidth, scrollHeight, showsStock: bottom <= height };
      });
      const unscrolled = { scrollWidth: size.width, scrollHeight: size.height };
      assert.deepEqual(measured, { x: 0, y: 0, ...size, ...unscrolled, showsStock: true });
    }
  });

  it('makes share links that open the same deal, in the same colours', async () => {
    const { game, page: sharing } = await embed('mode=single&rule=wrap&felt=navy');
    const { deal } = await playHole(game);
    await press(game, 'Share');
    const link = (await game.locator('textarea').inputValue()).split('\n').at(-1);
    assert.match(sharing.errors.splice(0).join(), /Clipboard API has been blocked/);

    const page = await open(context, link);
    const opened = page.locator('golf-solitaire');
    await opened.locator('[part=stock]').waitFor();
    const state = await stateOf(opened);
    assert.deepEqual(
      [state.deal, state.rule, await colourOf(opened, 'felt')],
      [deal, 'wrap', 'navy'],
    );
    assert.deepEqual(page.errors, []);
  });

  it('shows a replay at a move, and posts the answer to a puzzle', async () => {
    const review = await embed(
      'replay=g1-s-2-95-2f1f5330f6325f4f015664412253f03104f6f5f4ff0216&at=7',
    );
    // The slider names the move that comes next.
    assert.equal(await review.game.getByRole('slider').getAttribute('aria-valuenow'), '8');
    const puzzle = await embed('replay=g1-s-2-95-2f1f');
    await clickMove(puzzle.game, 'flip');
    await puzzle.page.waitForFunction('messages.some(({ type }) => type === "puzzle-answer")');
    const { detail } = (await posted(puzzle)).find(({ type }) => type === 'puzzle-answer');
    assert.deepEqual([detail], await heard(puzzle.frame, 'puzzle-answer'));
    assert.equal(detail.move, 'flip');
  });

  it('shares a challenge that makes the sharer a friend’s rival', async () => {
    const { game, frame } = await embed('series=Harbour&mode=daily', 'allow="clipboard-write *"');
    await finishHole(game);
    await press(game, 'Share');
    const [[{ url }], { deal, strokes }] = [await heard(frame, 'golf-share'), await stateOf(game)];
    const friend = await stateOf(await gameIn(await host.visit(url)));
    assert.deepEqual(
      [friend.deal, friend.rivals],
      [deal, [{ name: null, strokes, helped: false }]],
    );
  });

  describe('as docs/guides/iframe.md has it', () => {
    const [plain, sandboxed, listening, ...untested] = SNIPPETS;

    it('has no snippet that is not run here', () => assert.deepEqual(untested, []));

    it('plays, and keeps the game over a reload', async () => {
      const { page, game } = await openMarkup(plain);
      assert.equal(await colourOf(game, 'felt'), '#1f6f8b');
      await clickMove(game, 'flip');
      await page.reload();
      const resumed = page.frameLocator('iframe').locator('golf-solitaire');
      await resumed.locator('[part=stock]').waitFor();
      const { deal, stockLeft } = await stateOf(resumed);
      assert.deepEqual([deal, stockLeft, page.errors], [617, 15, []]);
    });

    it('plays in a sandbox, with no complaint about storage', async () => {
      const { page, frame, game } = await openMarkup(sandboxed);
      assert.equal(await game.locator('[part=table]').getAttribute('lang'), 'de');
      assert.equal((await playHole(game)).mode, 'daily');
      assert.deepEqual([await heard(frame, 'golf-error'), page.errors], [[], []]);
    });

    it('lets the player export from that sandbox', async () => {
      const { page, game } = await openMarkup(sandboxed.replace('mode=daily&lang=de&', ''));
      await press(game, 'Statistics');
      const [file] = await Promise.all([page.waitForEvent('download'), press(game, 'Export')]);
      assert.match(file.suggestedFilename(), /\.json$/);
    });

    it('shows the score on the page', async () => {
      const { page, game } = await openMarkup(
        listening.replace('https://example.com', host.origin),
      );
      const { strokes } = await playHole(game);
      assert.equal(await page.locator('#strokes:not(:empty)').innerText(), `Strokes: ${strokes}`);
    });
  });
});
