// A tour is slow, so one page holds every hardship that can share a page.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { localeScript } from '../support/catalogues.js';
import { docSection } from '../support/doc.js';
import { translate } from '../support/hosts.js';
import { gameIn, playShortHole, press, SCRIPT, useSite } from '../support/site.js';
import { tour } from '../support/tour.js';

const { snippets } = docSection('reference/host-pages.md', 'Content Security Policy');
const [, TRUSTED_TYPES] = snippets[1].split(': ');

const FORM = `<form>
  <input name="member" value="7" aria-label="Member">
  <golf-solitaire></golf-solitaire>
  <button>Send</button>
</form>`;

const site = useSite();

test('in a form, machine-translated and under Trusted Types, no screen fails, asks or submits', async () => {
  const requests = [];
  const page = await site.show(FORM, {
    head: SCRIPT + localeScript('de'),
    headers: { 'content-security-policy': TRUSTED_TYPES },
    prepare: (context) =>
      context.on('request', (request) => requests.push(new URL(request.url()).pathname)),
  });
  const [form, game] = [page.locator('form'), await gameIn(page)];
  await form.evaluate((form) =>
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      form.dataset.sent = 'yes';
    }),
  );
  await game.evaluate(translate);

  const loaded = [new URL(page.url()).pathname, '/dist/golf-solitaire.js', '/dist/locales/de.js'];
  for await (const screen of tour(game)) {
    const inForm = await game
      .locator('button, input, textarea')
      .evaluateAll((controls) => controls.filter((control) => control.form).length);
    assert.deepEqual(
      { screen, errors: page.errors, requests, inForm },
      { screen, errors: [], requests: loaded, inForm: 0 },
    );
  }

  await press(game, 'Rule and deal');
  await game.getByRole('textbox', { name: 'Deal number' }).fill('617');
  await page.keyboard.press('Enter');
  await playShortHole(game);
  assert.equal(await form.getAttribute('data-sent'), null);
  assert.deepEqual(await form.evaluate((form) => [...new FormData(form)]), [['member', '7']]);
  await page.getByRole('button', { name: 'Send' }).click();
  assert.equal(await form.getAttribute('data-sent'), 'yes');

  await press(game, 'Menu');
  await game.evaluate((element) => (element.lang = 'de'));
  await press(game, 'Statistik');
  const download = page.waitForEvent('download');
  await press(game, 'Export');
  assert.equal(await (await download).failure(), null);
});
