// Names, and the private links that carry one to another browser.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { clubSite, until } from '../support/club-site.js';
import { finish, TODAY } from '../support/club.js';
import { boardIn, button, footnote, moveTo, PAGE, postAs } from '../support/leaderboard.js';
import { posts, rowsOf, says, TALL } from '../support/leaderboard.js';
import { LOADER } from '../support/loader.js';
import { click, finishHole, gameIn, press, reload, useSite } from '../support/site.js';

const site = useSite();
const asks = (game, name) => game.getByRole('alertdialog', { name });

async function sharedLink(game) {
  await game.evaluate((element) =>
    element.addEventListener('golf-share', (event) => {
      event.preventDefault();
      element.shared = event.detail.url;
    }),
  );
  await press(game, 'Share');
  return game.evaluate((element) => element.shared);
}

test('a guest chooses a name, changes it, and carries it to a second device', async (t) => {
  const host = await clubSite(t, site, PAGE);
  await host.club.post('Alba', finish());
  const { game, page } = await host.visit('', TALL);
  await finishHole(game);
  // The last letter is Cyrillic.
  await postAs(game, 'Albа');
  await game.getByText('was not posted. Another player has that name').waitFor();
  await postAs(game, 'Sam');
  await says(page, 'Playing as Sam');

  await button(page, 'Change name').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('alba\n');
  await says(page, 'Another player has that name');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Sam Hill\n');
  await until(async () => (await rowsOf(page))[1].startsWith('2 Sam Hill you'));
  assert.equal(await button(page, 'Change name').and(page.locator(':focus')).count(), 1);

  await button(page, 'Add a device').click();
  await button(page, 'Copy link').waitFor();
  const link = await boardIn(page).getByLabel('Your private link').inputValue();
  const path = link.slice(host.origin.length);
  const second = await host.open(await host.browser('', TALL), path);
  await click(button(asks(second.game, /Welcome, Sam Hill/), 'Continue'));
  await says(second.page, 'You are in place 2 of 2');
  assert.equal(second.page.url(), link);

  const sent = posts(host).length;
  await reload(second.game);
  await says(second.page, 'Playing as Sam Hill');
  assert.equal(posts(host).length, sent);
  await finishHole(second.game);
  const shared = await sharedLink(second.game);
  assert.doesNotMatch(shared, /golf-join|#/);

  // A friend gets the one name, and the address in the bar gets them nothing.
  const friend = await host.open(await host.browser('', TALL), shared.slice(host.origin.length));
  await friend.game.getByText('Sam Hill').filter({ visible: true }).first().waitFor();
  await friend.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await asks(friend.game, /has been used, or is out of date/).waitFor();
});

test('two of a site’s profiles at one browser are two players', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page } = await host.visit('', TALL);
  const become = (profile) =>
    game.evaluate((element, profile) => {
      element.profile = profile;
      return element.updateComplete;
    }, profile);
  for (const name of ['Anna', 'Bram']) {
    await become(name);
    await finishHole(game);
    await postAs(game, name);
    await says(page, `Playing as ${name}`);
  }
  await become('Anna');
  await says(page, 'Playing as Anna');
  await until(async () => (await rowsOf(page)).length === 2);
});

test('a member’s link makes the browser theirs, after asking if it is another’s', async (t) => {
  const host = await clubSite(t, site, PAGE, { noGuests: true, userHeader: undefined });
  const links = {};
  for (const name of ['Ann', 'Bo']) links[name] = await host.club.addMember(name, host.origin);
  const { game, page, player } = await host.visit('', TALL);
  await footnote(game, 'members only');
  await finishHole(game);
  await says(page, 'Open the private link');
  const follow = async (link) => {
    await page.goto(link);
    await page.waitForURL(/#golf-join=/);
    await gameIn(page);
  };

  await follow(links.Ann);
  await click(button(asks(game, /Welcome, Ann/), 'Continue'));
  await click(button(game, 'Post score'));
  await says(page, 'You are in place 1 of 1');
  assert.equal(await button(page, 'Change name').count(), 0);

  await follow(links.Bo);
  await click(button(asks(game, /This link is for Bo/), 'Stay as Ann'));
  await says(page, 'Playing as Ann');
  await follow(links.Bo);
  await click(button(game, 'Play as Bo'));
  await says(page, 'Playing as Bo');
  await says(page, 'posted this hole as another player');
  const desk = await player.newPage();
  await host.club.addMember('Cy', host.origin);
  await desk.goto(host.club.deskLink);
  await button(desk, 'Players').click();
  const row = (name) => desk.getByRole('listitem').filter({ has: button(desk, name) });
  await row('Ann').getByText('Member · signed out · last played 4 Mar 2027').waitFor();
  await row('Cy').getByText('Member · link not opened').waitFor();
  await desk.close();

  await button(page, 'Sign out').click();
  await says(page, 'you will need your private link');
  await button(page, 'Sign out').click();
  await boardIn(page).locator('[part=player]').waitFor({ state: 'detached' });
  assert.deepEqual(await host.club.names(), ['Ann']);
});

test('a hole that one player finished cannot be posted by the next, and waits for its own', async (t) => {
  const host = await clubSite(t, site, PAGE, { userHeader: undefined });
  const links = {};
  for (const name of ['Cat', 'Dan']) links[name] = await host.club.addMember(name, host.origin);
  const { game, page, player } = await host.visit('', TALL);
  const become = async (name, { isAsked = true } = {}) => {
    await page.goto(links[name]);
    await page.waitForURL(/#golf-join=/);
    await gameIn(page);
    if (isAsked) await click(button(game, `Play as ${name}`));
    await click(button(asks(game, `Welcome, ${name}`), 'Continue'));
  };
  const cannotPost = async () => {
    await game.locator('[part=result]').getByText('finished as another player').waitFor();
    assert.equal(await page.getByRole('button', { name: /^Post/ }).count(), 0);
  };
  const finishOn = async (date) => {
    await moveTo(date, host, player);
    await reload(game);
    await says(page, 'Playing as');
    await finishHole(game);
    await button(game, 'Post score').waitFor();
  };

  // A guest has no profile, and is known by their name.
  await finishHole(game);
  await postAs(game, 'Gus');
  await says(page, 'Playing as Gus');
  await finishOn('2027-03-05');
  await become('Cat');
  await cannotPost();

  await finishOn('2027-03-06');
  await become('Dan');
  await cannotPost();
  await page.route('**/club/scores*', (route) => route.abort());
  await reload(game);
  await cannotPost();
  await page.unroute('**/club/scores*');
  await become('Cat');
  await click(button(game, 'Post score'));
  await says(page, 'You are in place 1 of 1');
  assert.deepEqual(await host.club.names('2027-03-06'), ['Cat']);

  // After a withdrawal, the next link asks nothing.
  await finishOn('2027-03-07');
  await host.club.desk.actOn('Cat', 'withdraw');
  await become('Dan', { isAsked: false });
  await cannotPost();

  // Nor does it become Dan's when he takes the browser's games into his own records.
  await game.evaluate((element) =>
    element.insertAdjacentHTML('afterend', '<golf-sync src="/club/progress"></golf-sync>'),
  );
  await click(button(game, 'Add them'));
  await until(() => game.evaluate(({ profile, state }) => profile && state?.over));
  await cannotPost();
});

test('a name typed for Share is offered for the board, and the organiser has the last word', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page } = await host.visit('', TALL);
  await finishHole(game);
  await button(game, 'Post score').waitFor();
  await game.getByRole('textbox').fill('Jess');
  await sharedLink(game);
  await button(boardIn(page), 'Post as Jess').click();
  await says(page, 'You are in place 1 of 1');
  for (const [action, news] of [
    ['remove', 'The organiser has removed your score for Thu, Mar 4.'],
    ['ban', 'The organiser has barred you'],
  ]) {
    await host.club.desk.actOn('Jess', action, { date: TODAY });
    await page.clock.fastForward(30_000);
    await game.locator('[part=result]').getByText(news).waitFor();
  }
});

test('a guest’s hole that moves into an account leaves the day free for the next guest', async (t) => {
  const host = await clubSite(t, site, PAGE);
  const { game, page } = await host.visit('', TALL);
  await finishHole(game);
  await says(page, 'Your score:');
  await game.evaluate(async (element) => {
    const guests = await element.exportData();
    element.profile = 'ann';
    await element.importData(guests);
  });
  const guestsCards = () => page.evaluate(() => localStorage['golf-leaderboard:Harbour Golf']);
  await until(async () => (await guestsCards()) === '[]');
  await says(page, 'Your score:');
});

test('a member is told plainly of a withdrawn link, and of nothing after their own switch', async (t) => {
  const page = `${PAGE}<golf-sync src="/club/progress"></golf-sync>`;
  const host = await clubSite(t, site, page, { noGuests: true, userHeader: undefined });
  const links = {};
  for (const name of ['Ann', 'Bo']) links[name] = await host.club.addMember(name, host.origin);
  const { game, page: tab } = await host.visit('', TALL);
  const follow = async (name) => {
    await tab.goto(links[name]);
    await tab.waitForURL(/#golf-join=/);
    await gameIn(tab);
  };
  const profile = () => game.evaluate((element) => element.profile);
  await follow('Ann');
  await click(button(asks(game, /Welcome, Ann/), 'Continue'));
  await until(profile);
  const anns = await profile();
  await follow('Bo');
  await click(button(game, 'Play as Bo'));
  await until(async () => (await profile()) !== anns);
  await click(button(asks(game, /Welcome, Bo/), 'Continue'));
  await finishHole(game);
  await button(game, 'Post score').waitFor();
  assert.equal(await asks(game).count(), 0);

  await host.club.desk.actOn('Bo', 'withdraw');
  await click(button(game, 'Post score'));
  await says(tab, 'Open the private link');
  assert.doesNotMatch(await boardIn(tab).locator('[part=notice]').innerText(), /another player/);
});

test('a teaser shows a member their own score, and nobody after a switch or a sign-out', async (t) => {
  const markup = `${PAGE}<golf-sync src="/club/progress"></golf-sync>`;
  const host = await clubSite(t, site, markup, { noGuests: true, userHeader: undefined });
  const links = {};
  for (const name of ['Ann', 'Bo']) links[name] = await host.club.addMember(name, host.origin);
  const { game, page, player } = await host.visit('', TALL);
  const follow = async (name) => {
    await page.goto(links[name]);
    await page.waitForURL(/#golf-join=/);
    await gameIn(page);
  };
  await player.route(`${host.origin}/dist/**`, async (route) => {
    const url = route.request().url().replace(host.origin, site.origin);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  const teaser = '<golf-today series="Harbour Golf" time-zone="Europe/London" difficulty="weekly">';
  await player.route(`${host.origin}/home`, (route) =>
    route.fulfill({ contentType: 'text/html', body: LOADER + teaser }),
  );
  const home = await player.newPage();
  await home.goto(`${host.origin}/home`);
  const shows = (strokes) =>
    until(
      async () =>
        (await home.locator('golf-today').evaluate(({ status }) => status?.strokes)) === strokes,
    );

  await follow('Ann');
  await click(button(asks(game, /Welcome, Ann/), 'Continue'));
  await until(() => game.evaluate((element) => element.profile));
  await finishHole(game);
  const strokes = await game.evaluate(({ state }) => state.strokes);
  await shows(strokes);

  // From here on sync hears nothing, and goes on believing that the reader is Ann.
  host.trouble = ({ url }, response) => url.includes('progress') && !!response.writeHead(502).end();
  await follow('Bo');
  await click(button(game, 'Play as Bo'));
  await says(page, 'Playing as Bo');
  await shows(null);
  await follow('Ann');
  await click(button(game, 'Play as Ann'));
  await shows(strokes);
  await button(page, 'Sign out').click();
  await says(page, 'you will need your private link');
  await button(page, 'Sign out').click();
  await shows(null);
});
