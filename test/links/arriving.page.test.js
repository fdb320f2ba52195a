// A challenge and its answer, through the pages that people really put the game on.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { deal } from '../../dist/engine.js';
import { bestAfter, challengeOf, linkTo } from '../support/challenges.js';
import {
  finishHole,
  gameIn,
  open,
  openGame,
  press,
  SIZES,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();
const tag = (attributes = '') => `<golf-solitaire ${attributes}></golf-solitaire>`;
const SAM = challengeOf([bestAfter(deal(2))], 'Sam');

/** Each route has a game of its own. The query stays in the address, as with every hash router. */
const ROUTER = `<a href="#/">Home</a> <a href="#/golf">Golf</a> <a href="#/other">Other</a>
  <main></main><script>
    const seeds = { '#/golf': 11, '#/other': 12 };
    onhashchange = () => (document.querySelector('main').innerHTML =
      '<golf-solitaire seed="' + (seeds[location.hash] ?? 10) + '"></golf-solitaire>');
    if (location.hash === '#/old') history.replaceState(null, '', '#/golf');
    onhashchange();
  </script>`;

async function share(game, name) {
  await game.evaluate((element) => {
    element.addEventListener('golf-share', (event) => {
      event.preventDefault();
      window.link = event.detail.url;
    });
  });
  await press(game, 'Share', name);
  return game.evaluate(() => window.link);
}

const freshBrowser = () => site.player({ viewport: SIZES[0] });
const dealOn = async (page) => (await stateOf(await gameIn(page))).deal;

const HOSTS = {
  'a plain page': async () => openGame(await freshBrowser(), site.pageWith(tag('seed="11"'))),
  'a hash router': async () => openGame(await freshBrowser(), `${site.pageWith(ROUTER)}#/golf`),
  async 'a cross-site iframe'() {
    const origin = (await site.otherSite()).origin.replace('127.0.0.1', 'localhost');
    const source = `${origin}/dist/embed.html?seed=11&theme=dark&reader=48213`;
    const page = await site.show(`<iframe src="${source}" width="390" height="640"></iframe>`);
    return gameIn(page.frameLocator('iframe'));
  },
};

for (const [host, visit] of Object.entries(HOSTS)) {
  test(`both friends see who won through ${host}, with each link in a fresh browser`, async () => {
    const sam = await visit();
    await finishHole(sam);
    const challenge = await share(sam, 'Sam');
    assert.doesNotMatch(challenge, /48213/);

    const alex = await openGame(await freshBrowser(), challenge);
    await alex.evaluate((element) => [...Array(12)].forEach(() => element.move('flip')));
    await finishHole(alex);
    const scores = [(await stateOf(sam)).strokes, (await stateOf(alex)).strokes];
    const outcome = `Sam won by ${scores[1] - scores[0]}`;
    await alex.locator('.verdict', { hasText: outcome }).waitFor();

    const back = await openGame(await freshBrowser(), await share(alex, 'Alex'));
    await back.getByRole('heading', { name: outcome }).waitFor();
    assert.deepEqual(await back.getByRole('term').allInnerTexts(), ['Sam', 'Alex']);
    assert.deepEqual(await back.getByRole('definition').allInnerTexts(), scores.map(String));
    await press(back, 'Play these cards');
    await back.getByText(`To beat: ${scores[1]}, by Alex`).waitFor();
    assert.equal((await stateOf(back)).deal, 11);
  });
}

for (const [kind, route, suffix] of [
  ['names its route', 'Golf', '&golf-route=golf#/golf'],
  ['came from the first route', 'Home', ''],
  ['is from the last release', 'Golf', '#/golf'],
  ['names a route that now redirects', 'Golf', '&golf-route=old#/old'],
]) {
  test(`a link that ${kind} leaves the other routes alone, even after a reload`, async () => {
    const page = await open(await freshBrowser(), linkTo(site.pageWith(ROUTER), 2, SAM) + suffix);
    const dealAfter = async (name) => {
      const old = await page.locator('golf-solitaire').elementHandle();
      await page.getByRole('link', { name }).click();
      await page.waitForFunction((old) => !old.isConnected, old);
      return dealOn(page);
    };
    assert.deepEqual([await dealOn(page), await dealAfter('Other')], [2, 12]);
    await page.reload();
    assert.deepEqual([await dealOn(page), await dealAfter(route)], [12, 2]);
    await page.reload();
    assert.equal(await dealOn(page), 2);
  });
}

test('an answer is to the friend whose link was followed, and not to the latest rival', async () => {
  const address = site.pageWith(tag());
  const game = await openGame(await freshBrowser(), linkTo(address, 2, SAM));
  for (const vs of [challengeOf([bestAfter(deal(2), 3)], 'Cat'), SAM]) {
    await game.page().goto(linkTo(address, 2, vs));
    await gameIn(game.page());
  }
  await finishHole(game);
  assert.equal(new URL(await share(game, 'Alex')).searchParams.get('golf-re'), SAM);
});

test('a daily is left to its readers when the link’s own game has changed, or comes late', async () => {
  const query = `${linkTo('', 2, SAM)}&golf-id=second`;
  const modesOn = (page) =>
    page.waitForFunction(() => {
      const games = [...document.querySelectorAll('golf-solitaire')];
      return (
        games.map(({ state }) => state?.mode + state?.rivals.length).join() === 'daily0,single1'
      );
    });
  const visit = async (body) => open(await freshBrowser(), site.pageWith(body) + query);
  await modesOn(await visit(tag('mode="daily"') + tag('seed="9"')));

  const page = await visit(tag('mode="daily"'));
  assert.equal(await dealOn(page), 2);
  await page.evaluate(
    (game) => document.body.insertAdjacentHTML('beforeend', game),
    tag('id="second"'),
  );
  await modesOn(page);
});

for (const [how, go, before = ''] of [
  ['pushState', (link) => `history.pushState(null, '', '${link}')`],
  ['the fragment', (link) => `location.hash = '/${link}'`],
  [
    'a late pushState, with no Navigation API',
    (link) => `setTimeout(() => history.pushState(null, '', '${link}'), 80)`,
    '<script>navigation = undefined</script>',
  ],
]) {
  test(`a router’s link by ${how} opens at once, and stakes nothing`, async () => {
    const link = `${linkTo('', 2, SAM).replace('&', '&golf-scoring=casino&')}`;
    const page = await site.show(
      `${before}<button onclick="${go(link)}">Go</button>${tag('seed="5"')}`,
    );
    const game = await gameIn(page);
    await game.evaluate((element) => element.move('flip'));
    await page.getByRole('button', { name: 'Go', exact: true }).click();
    await game.getByText(/by Sam/).waitFor();
    assert.deepEqual(
      await game.evaluate(({ state, records }) => [state.deal, records.balance]),
      [2, 0],
    );
  });
}

test('a link from an article’s second game, which has no id, opens there and is scrolled to', async () => {
  const body = `${tag('mode="daily"')}<p style="height: 1300px"></p>${tag('mode="single"')}`;
  const second = (await site.show(body)).locator('golf-solitaire').last();
  await second.evaluate((element) => element.newGame({ seed: 11 }));
  await finishHole(second);
  const page = await open(await freshBrowser(), await share(second, 'Sam'));
  const [daily, linked] = await page.locator('golf-solitaire').all();
  await linked.getByText(/by Sam/).waitFor();
  await gameIn(page);
  assert.deepEqual([(await stateOf(daily)).mode, (await stateOf(linked)).deal], ['daily', 11]);
  const { y, height } = await linked.boundingBox();
  assert.ok(y >= 0 && y + height <= SIZES[0].height + 1, `${y}`);

  await page.evaluate(() => scrollTo(0, 0));
  await page.reload();
  await linked.getByText(/by Sam/).waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0, 'a reload keeps the reader’s place');
});
