// An organiser ends a season on a phone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, it } from 'vitest';
import { solve } from '../../dist/engine.js';
import { Club } from '../support/club-protocol/club.js';
import { cardsOn, playByChance, seededRandom } from '../support/club-protocol/holes.js';
import { launch, open } from '../support/site.js';
import { useWordPressClub } from '../support/wordpress/club.js';
import { contextFor, screenshot } from '../support/wordpress/users.js';

const DATES = [1, 2, 3, 4, 5, 6].map((day) => `2027-03-0${day}`);
const PHONE = { width: 320, height: 568 };

let wordpress, browser;
useWordPressClub((club) => (wordpress = club));
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser?.close());

/** Copycat plays the solver's line, and the others take any card that fits. */
async function playSeason(club) {
  const honest = [await club.account('Ann'), club.guest('Wolfeschlegelsteinhausen')];
  const [copycat, random] = [await club.account('Copycat'), seededRandom(1)];
  for (const date of DATES) {
    await club.at(date);
    const cards = cardsOn(date);
    const best = solve(cards, 'standard');
    const moves = best.moves.map((move) => `${move}`[0]).join('');
    await copycat.enter(best.strokes, { result: { replay: `g1-s-${cards.number}-60-${moves}` } });
    for (const reader of honest) {
      const { strokes, replay } = playByChance(cards, 'standard', random);
      await reader.enter(strokes, { result: { replay } });
    }
  }
  await club.at('2027-03-08');
}

it('finds the player who copied the solver, bans them, and names the winner', async () => {
  const club = await Club.open(wordpress);
  await playSeason(club);
  const context = await contextFor(browser, wordpress.site, 'editor');
  const page = await open(context, '/wp-admin/profile.php');
  await page.getByRole('link', { name: 'Golf scores' }).click();
  await page.setViewportSize(PHONE);
  const follow = (name) => page.locator('.golf-desk').getByRole('link', { name }).first().click();
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  async function expectScreen(name, text) {
    await page.getByText(text).first().waitFor({ timeout: 60_000 });
    await screenshot(page, `desk-${name}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  }

  await follow('Settings');
  await page.getByLabel('First day').fill(DATES[0]);
  await page.getByLabel('Last day').fill(DATES.at(-1));
  await press('Add a season');
  await expectScreen('settings', 'The season is added.');

  await follow('Standings');
  await expectScreen('standings', /holes in a row, Copycat made the best score/);
  await page.getByText('1 player is marked.').waitFor({ timeout: 60_000 });
  assert.match(
    await page.locator('.golf-winners.notice-warning').innerText(),
    /The winner is Copycat\. Fair play has marked Copycat\./,
  );
  assert.deepEqual(await page.locator('td:has(.golf-marked) bdi').allInnerTexts(), ['Copycat']);
  await page.locator('.golf-fair-play button').first().click();
  await page.locator('dialog golf-solitaire').getByRole('button').first().waitFor();
  await screenshot(page, 'desk-replay');
  await press('Close');

  await follow('Ban or erase Copycat');
  await press('Ban this player');
  await expectScreen('player', 'Banned.');
  await follow('Players');
  await expectScreen('players', 'The members are');

  await follow('Scores');
  await page.locator('.tablenav.bottom').waitFor({ state: 'attached' });
  assert.deepEqual(
    await page.locator('.column-name:has(.golf-marked) bdi').allInnerTexts(),
    DATES.map(() => 'Copycat'),
  );
  await follow('Remove: Ann');
  await expectScreen('scores', '1 score removed.');
  await follow('Undo');
  await page.getByText('1 score restored.').waitFor();

  const lines = await club.table({ season: DATES[0] });
  const names = lines.map((line) => line.split(' ')[1]);
  await follow('Standings');
  await expectScreen('winner', `The winner is ${names[0]}.`);
  await page.locator('.golf-winners.notice-success').waitFor({ timeout: 60_000 });
  const download = page.waitForEvent('download');
  await follow('Download CSV');
  const csv = readFileSync(await (await download).path(), 'utf8');
  assert.deepEqual(csv.match(/(?<=")\w+(?=")/g), names);
  assert.deepEqual([names.length, page.errors, wordpress.site.complaints()], [2, [], []]);
});
