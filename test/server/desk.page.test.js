// The desk, used as an organiser would on a phone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import axe from 'axe-core';
import { it } from 'vitest';
import { replayWith } from '../support/club-protocol/holes.js';
import { finish, startClub } from '../support/club.js';
import { excuseRequests } from '../support/club-site.js';
import { SIZES, useSite } from '../support/site.js';

const site = useSite();
const PHONE = { viewport: SIZES[0], hasTouch: true };
const MARKUP = '<b>Cy</b>';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    [],
  );
  const isTooWide = (element) => element.scrollWidth > element.clientWidth;
  for (const box of await page.locator('html, dialog').all())
    assert.ok(!(await box.evaluate(isTooWide)));
}

it('runs a season: members, a cheat found and banned, a winner and the table', async (t) => {
  const settings = { noGuests: true, userHeader: undefined, season: '2027-03-04..2027-03-09' };
  const club = await startClub(t, settings);
  const requests = [];
  const prepare = (player) => player.on('request', (request) => requests.push(request));
  const page = await site.visit(club.deskLink, { ...PHONE, prepare });

  await page.getByLabel('Their names').fill(`Ann\nSly\n${MARKUP}\nann`);
  await press(page, 'Add, and make their links');
  await page.getByText('A member already has the name Ann.').waitFor();
  await expectUsable(page);
  await page.reload();
  await press(page, 'Players');
  await page.getByText('3 private links to send').waitFor();
  const links = (await downloaded(page, 'Download')).bytes.toString().trim().split('\n');
  for (const [name, secret] of links.map((line) => line.split(/: .*#/))) {
    const ticket = await club.desk.ticketFor({ secret });
    await club.ask('/scores', {
      key: `key${encodeURIComponent(name)}`,
      body: { action: 'join', ticket },
    });
  }

  for (const day of [4, 5, 6, 7, 8, 9]) {
    const date = `2027-03-0${day}`;
    await club.setClock(`${date}T12:00:00Z`);
    await club.post('Sly', finish({ date }));
    await club.post('Ann', { replay: replayWith(12, date) });
    if (day > 6) await club.post(MARKUP, { replay: replayWith(13, date) });
  }
  await club.setClock('2027-03-11T12:00:00Z');
  await press(page, 'Tables');
  await page.getByRole('progressbar').waitFor();
  await page.getByText('Fair play: 1 player marked.').waitFor({ timeout: 120_000 });
  assert.match(await page.locator('.winner').innerText(), /Sly/);
  await expectUsable(page);

  await press(page.getByRole('table'), 'Sly');
  const sheet = page.getByRole('dialog', { name: 'Sly', exact: true });
  await sheet.getByText(/holes in a row, Sly made the best score possible/).waitFor();
  await expectUsable(page);
  await press(sheet.getByRole('row', { name: /9 Mar 2027/ }), 'Watch');
  const replay = page.getByRole('dialog', { name: 'Sly, 9 Mar 2027' });
  await replay.locator('golf-solitaire').getByRole('button').first().waitFor();
  assert.equal(
    await replay.locator('golf-solitaire').getAttribute('replay'),
    finish({ date: '2027-03-09' }).replay,
  );
  await press(replay.locator('.band'), 'Close');
  await press(sheet, 'Ban');
  await sheet.getByText('Sly is banned').waitFor();
  await press(sheet, 'Close');

  await page.locator('.winner').getByText('Ann').waitFor();
  await page.getByText('nobody is marked').waitFor();
  const csv = await downloaded(page, 'Download CSV');
  assert.equal(csv.name, 'harbour-golf-season-2027-03-04.csv');
  assert.deepEqual(csv.bytes.toString().split('\r\n').slice(1), [
    '1,"Ann",4,48,12,12,12,12,12,12',
    `2,"${MARKUP}",3,39,,,,13,13,13`,
    '',
  ]);
  assert.equal(await page.locator('b').count(), 0);
  for (const request of requests) {
    assert.ok(
      !`${request.url().split('#')[0]} ${request.headers().referer}`.includes(club.deskKey),
    );
  }
});

it('marks a player before the last deal is checked, and explains a season’s end', async (t) => {
  const club = await startClub(t, { firstDate: '2027-03-23' });
  for (let day = 23; day <= 31; day++) {
    const date = `2027-03-${day}`;
    await club.setClock(`${date}T12:00:00Z`);
    await club.post('Sly', finish({ date }));
    if (day < 25) await club.post(`Tied ${day}`, { replay: replayWith(15, date) });
  }
  await club.setClock('2027-04-01T12:00:00Z');
  assert.deepEqual(
    (await club.desk.view({ view: 'table', kind: 'season', date: '2027-04-01' })).previousWinners,
    [],
  );
  await club.setClock('2027-04-02T12:00:00Z');
  const page = await site.visit(club.deskLink, PHONE);
  await page.getByText('Last season was won by Sly.').waitFor();
  await page.evaluate(() => {
    const note = () =>
      (window.wasMarkedEarly ||= !!document.querySelector('.fair-play:has(progress) .flag'));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await press(page, 'See it');
  await page.getByText('Fair play: 1 player marked.').waitFor({ timeout: 120_000 });
  assert.ok(await page.evaluate(() => window.wasMarkedEarly));
  assert.equal(await page.getByText('On countback').count(), 2);
  await expectUsable(page);

  await club.setClock('2027-04-01T12:00:00Z');
  await press(page, 'Tables');
  await page.getByText('Its last day takes scores until midnight.').waitFor();
});

it('removes, restores, renames and erases, backs up, and replaces its own link', async (t) => {
  let club = await startClub(t);
  await club.post('Rude', finish());
  await club.post('Di', finish({ flips: 9 }));
  club = await club.restart({ difficulty: 'hard' });
  const page = await site.visit(club.deskLink, { ...PHONE, colorScheme: 'dark' });
  excuseRequests(page);
  const sheet = page.locator('dialog.player');
  const pressFor = async (label, said) => {
    await press(page.getByRole('dialog').last(), label);
    await page.getByRole('status').getByText(said).waitFor();
  };

  await press(page, 'Rude');
  await pressFor('Remove', 'Removed the score');
  assert.deepEqual(await club.names(), ['Di']);
  await pressFor('Restore', 'Restored the score');
  await sheet.locator('summary').click();
  await sheet.getByLabel('Name').fill('di');
  await pressFor('Rename', 'Another player has the name Di.');
  await sheet.getByLabel('Name').fill('Ruth');
  await pressFor('Rename', 'Renamed');
  assert.deepEqual(await club.names(), ['Ruth', 'Di']);
  await expectUsable(page);
  await press(sheet, 'Erase this player…');
  await press(page, 'Cancel');
  assert.deepEqual(await club.names(), ['Ruth', 'Di']);
  await press(sheet, 'Erase this player…');
  await pressFor('Erase for good', 'Erased Ruth.');
  assert.deepEqual(await club.names(), ['Di']);

  await press(page, 'Club');
  await page
    .getByText('From 5 Mar 2027 the rule is standard and the difficulty is hard.')
    .waitFor();
  await expectUsable(page);
  const backup = gunzipSync((await downloaded(page, 'Download a backup')).bytes).toString();
  assert.deepEqual([/"Di"/.test(backup), /Ruth/.test(backup)], [true, false]);
  await press(page, 'Replace the link…');
  await pressFor('Replace it', 'The new link is in the address bar');
  await page.reload();
  await page.getByRole('button', { name: 'Di', exact: true }).waitFor();
  await page.goto(club.deskLink);
  await page.getByText('This link does not open the desk').waitFor();
});

it('takes a member’s link to the game without its secret, or says that it is dead', async (t) => {
  const club = await startClub(t);
  const link = await club.addMember('Mo', site.pageWith('<p>The game</p>'));
  const page = await site.visit(`${link}.`);
  await page.getByText('The game', { exact: true }).waitFor();
  const [, ticket] = page.url().split('#golf-join=');
  assert.ok(!link.includes(ticket));
  const joined = await club.ask('/scores', { key: 'phone', body: { action: 'join', ticket } });
  assert.equal(joined.reader.name, 'Mo');

  excuseRequests(page);
  await club.desk.actOn('Mo', 'withdraw');
  await page.goto(link);
  await page.getByText('This link no longer works.').waitFor();
});
