// golf-loader.js: what it fetches and when, and what a page sees meanwhile.
import assert from 'node:assert/strict';
import { describe, it } from 'vitest';
import { excuseRequests } from '../support/club-site.js';
import { FAR, LOADER, fetchedBy, isDefined, whenFetched } from '../support/loader.js';
import {
  GAME,
  gameIn,
  heard,
  playShortHole,
  press,
  SCRIPT,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();
const show = (body, options) => site.show(body, { head: LOADER, ...options });

const heightsOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[id]')].map(({ offsetWidth, offsetHeight }) => [
      offsetWidth,
      offsetHeight,
    ]),
  );

/** An observer reports after a frame, so by then the loader has decided. */
const afterFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

describe('an article', () => {
  it('fetches nothing until its game is near, shifts nothing, and then plays offline', async () => {
    const page = await show(
      `${FAR}<golf-solitaire id="plain" seed="2">Needs JavaScript.</golf-solitaire>
      <golf-solitaire id="tall" seed="3" style="height:700px"></golf-solitaire>
      <golf-solitaire id="short" seed="4" style="height:20em;display:block"></golf-solitaire>
      <div style="width:300px"><golf-solitaire id="narrow" seed="5"></golf-solitaire></div>
      <golf-solitaire id="hidden" hidden></golf-solitaire>
      <golf-today id="today" href="/"><a href="/">Play</a></golf-today>`,
    );
    await afterFrames(page);
    assert.deepEqual(await fetchedBy(page), []);
    const reserved = await heightsOf(page);

    await page.locator('#today').scrollIntoViewIfNeeded();
    const game = await gameIn(page);
    await page.locator('golf-today:defined').waitFor();
    assert.deepEqual(await heightsOf(page), reserved);

    await whenFetched(page, 'later');
    await page.context().setOffline(true);
    await playShortHole(game);
    await game.evaluate((element) => element.updateComplete);
    await press(game, 'Review');
    await game.locator('.review').waitFor();
  });

  it('gives Tab a stop at a game that has not loaded, and hands the focus on', async () => {
    const page = await show(`<a href="#">Before</a>${FAR}${GAME}${FAR}<a href="#">After</a>`);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.locator('golf-solitaire [part=table]:focus-within').waitFor();
  });

  it('fetches only the teaser and its few words for <golf-today>', async () => {
    const page = await show(`<golf-today href="/"></golf-today>${FAR}${GAME}`, {
      html: 'lang="de-CH"',
    });
    await page.locator('golf-today:defined').waitFor();
    const fetched = await fetchedBy(page);
    assert.ok(fetched.includes('today-de'), `${fetched}`);
    assert.deepEqual(
      fetched.filter((name) => ['table', 'later', 'club', 'de'].includes(name)),
      [],
    );
  });
});

describe('a game that is far down the page', () => {
  it('opens a share link at once', async () => {
    const url = site.pageWith(FAR + GAME, { head: LOADER });
    const game = await gameIn(await site.visit(`${url}?golf-seed=617`));
    assert.equal((await stateOf(game)).deal, 617);
  });

  it('loads when it is made eager, with the properties that it was given before', async () => {
    const page = await show(
      `${FAR}<golf-solitaire loading="soon" timeZone="Asia/Tokyo"></golf-solitaire>`,
    );
    assert.deepEqual(await heard(page, 'golf-error'), [
      { code: 'attribute', message: 'Invalid loading "soon": expected lazy, eager.' },
    ]);
    const answers = await page.evaluate(async () => {
      const game = Object.assign(document.querySelector('golf-solitaire'), { seed: 617 });
      game.setAttribute('loading', ' EAGER ');
      await customElements.whenDefined('golf-solitaire');
      await game.updateComplete;
      const [{ move }] = await game.advise();
      await game.importData(await game.exportData());
      return [game.state.deal, game.timeZone, game.move(move), await game.handicap()];
    });
    assert.deepEqual(answers, [617, 'Asia/Tokyo', true, null]);
  });
});

describe('elements that come later', () => {
  for (const [place, add] of Object.entries({
    'the page': () => document.body.insertAdjacentHTML('beforeend', window.markup),
    'the shadow root of a component that is defined later': () =>
      customElements.define(
        'site-article',
        class extends HTMLElement {
          connectedCallback() {
            this.attachShadow({ mode: 'open' }).innerHTML = window.markup;
          }
        },
      ),
    'a closed shadow root that the page names': async () => {
      const root = document.querySelector('p').attachShadow({ mode: 'closed' });
      (await import('/dist/golf-loader.js')).discover(root);
      root.innerHTML = window.markup;
    },
  })) {
    it(`are found in ${place}`, async () => {
      const page = await show('<p></p><site-article></site-article>');
      await page.evaluate((markup) => (window.markup = `<div>${markup}</div>`), GAME);
      await page.evaluate(add);
      await page.waitForFunction(() => customElements.get('golf-solitaire'));
    });
  }
});

describe('languages', () => {
  it('come with the game, lie beneath the site’s own words, and follow a change of lang', async () => {
    const page = await show(FAR + GAME, { html: 'lang="de-AT"' });
    await page.evaluate(async () => {
      (await import('/dist/golf-loader.js')).addMessages('de', { undo: 'Hoppla' });
      addEventListener('screen-change', ({ target }) => {
        window.firstLanguage ??= target.shadowRoot.querySelector('[part=table]').lang;
      });
      scrollTo(0, 1e5);
    });
    const game = await gameIn(page);
    assert.equal(await page.evaluate(() => window.firstLanguage), 'de-AT');
    assert.equal(await game.locator('[part=undo]').getAttribute('aria-label'), 'Hoppla');
    await page.evaluate(() => (document.documentElement.lang = 'fr'));
    await game.locator('[part=table][lang=fr]').waitFor();
    assert.ok(!(await fetchedBy(page)).includes('es'));
  });
});

describe('the club', () => {
  const CLUB =
    '<golf-leaderboard src="/scores"></golf-leaderboard><golf-sync src="/progress"></golf-sync>';
  const DAILY = '<golf-solitaire mode="daily" series="Harbour"></golf-solitaire>';

  it('loads with its game, wherever it is', async () => {
    const page = await show(DAILY + FAR + CLUB);
    excuseRequests(page);
    await page.locator('golf-leaderboard [part=board]').waitFor({ state: 'attached' });
    assert.ok(await isDefined(page, 'golf-sync'));
  });

  it('keeps its board’s room, before it has loaded and after', async () => {
    const page = await show(
      `${FAR}${DAILY}<golf-leaderboard id="board" src="/scores"></golf-leaderboard>`,
    );
    excuseRequests(page);
    await afterFrames(page);
    const reserved = await heightsOf(page);
    assert.equal(reserved[0][1], 280);
    await page.locator('#board').scrollIntoViewIfNeeded();
    await page.locator('golf-leaderboard .note.problem').waitFor();
    assert.deepEqual(await heightsOf(page), reserved);
  });

  it('loads out of sight only for a score that is waiting to be sent', async () => {
    const page = await show(`<golf-sync src="/progress"></golf-sync>${FAR}${DAILY}${CLUB}`);
    excuseRequests(page);
    const reloadWith = async (card) => {
      await page.evaluate(
        (more) =>
          (localStorage['golf-leaderboard:Harbour'] = JSON.stringify([{ name: 'Ann', ...more }])),
        card,
      );
      await page.reload();
      await afterFrames(page);
    };
    await reloadWith({ outcome: 'entered' });
    assert.deepEqual(await fetchedBy(page), []);
    await reloadWith({});
    await page.locator('golf-leaderboard [part=board]').waitFor({ state: 'attached' });
  });
});

describe('the host page', () => {
  it('may have the strictest policy, and keep the files on another origin', async () => {
    const files = await site.otherSite();
    const policy = `default-src 'none'; script-src ${files.origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    files.headers['access-control-allow-origin'] = '*';
    const page = await show('<golf-today href="/"></golf-today><golf-solitaire></golf-solitaire>', {
      head: LOADER.replace('/dist', `${files.origin}/dist`),
      html: 'lang="fr"',
      headers: { 'content-security-policy': policy },
    });
    const game = await gameIn(page);
    assert.ok(await game.locator('[part=table][lang=fr] .logo').isVisible());
    await page.locator('golf-today a').waitFor();
  });

  it('may have the single module too', async () => {
    const page = await show(GAME, { head: LOADER + SCRIPT });
    const game = await gameIn(page);
    await playShortHole(game);
    assert.equal(await game.evaluate(({ shadowRoot }) => shadowRoot.children.length), 1);
  });
});
