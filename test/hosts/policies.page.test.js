// Pages that take abilities away: security policies, sandboxes, plain http and other origins.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { deal, isClearable, solve } from '../../dist/engine.js';
import { docSection } from '../support/doc.js';
import {
  GAME,
  gameIn,
  heard,
  pageOf,
  playShortHole,
  press,
  ROOT,
  stateOf,
  useSite,
} from '../support/site.js';

const documentedHeaders = (heading) =>
  docSection('reference/host-pages.md', heading).snippets.map((line) => line.split(': '));

const [[, SMALLEST], [, TRUSTED_TYPES]] = documentedHeaders('Content Security Policy');
const CORS = Object.fromEntries(documentedHeaders('Serving from another origin'));
const MODULE = readFileSync(`${ROOT}/dist/golf-solitaire.js`);

const site = useSite({
  flags: ['--host-resolver-rules=MAP club.test 127.0.0.1', '--no-proxy-server'],
});

const under = (policy) => ({ headers: { 'content-security-policy': policy } });

async function shareByHand(game) {
  await press(game, 'Share');
  const text = await game.getByRole('textbox', { name: 'Copy this to share' }).inputValue();
  assert.match(text, /golf-seed=\d+/);
}

describe('a strict content security policy', () => {
  for (const policy of [
    SMALLEST,
    TRUSTED_TYPES,
    "default-src 'self'; require-trusted-types-for 'script'",
  ]) {
    test(`hint, play, picture and review under ${policy}`, async () => {
      const page = await site.show(GAME, { ...under(policy), reducedMotion: 'no-preference' });
      const game = await gameIn(page);
      assert.equal((await game.boundingBox()).height, 640, 'the styles apply');
      await game.getByRole('button', { name: 'Hint' }).click();
      await game.getByRole('status').getByText('finds a clear').waitFor();
      await playShortHole(game);
      await game.getByRole('button', { name: 'Picture' }).press('Enter');
      await game.locator('.notice', { hasText: /picture/i }).waitFor();
      await game.getByRole('button', { name: 'Review' }).click();
      await game.getByText('the best possible was -5.').waitFor();
    });
  }

  test('the policy is in force: it refuses an inline style', async () => {
    const page = await site.show('<p style="color: red">Red</p>', under(SMALLEST));
    assert.match(page.errors.splice(0).join(), /Content Security Policy/);
  });

  test('several elements solve at once, each its own deal', async () => {
    const seeds = [1, 3, 4, 5];
    const markup = seeds.map(
      (seed) => `<golf-solitaire seed="${seed}" deals="winnable"></golf-solitaire>`,
    );
    const page = await site.show(markup.join(''), under(TRUSTED_TYPES));
    const games = page.locator('golf-solitaire');
    const answers = await games.evaluateAll(async (elements) => {
      await Promise.all(elements.map((element) => element.updateComplete));
      return Promise.all(
        elements.map(async (element) => ({ hint: await element.hint(), ...element.state })),
      );
    });
    for (const [at, { hint, deal: number }] of answers.entries()) {
      const cards = deal(seeds[at], { winnable: 'standard' });
      assert.equal(number, cards.number);
      assert.ok(isClearable(cards, 'standard', [hint.move]));
    }

    for (const game of await games.all()) await playShortHole(game);
    await games
      .getByRole('button', { name: 'Review' })
      .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    for (const [at, { deal: number }] of answers.entries()) {
      const best = RegExp(
        `(possible was|better than) ${solve(deal(number), 'standard').strokes}\\.`,
      );
      await games.nth(at).getByText(best).waitFor();
    }
  });
});

test('a sandboxed frame with scripts only plays, and says once that it cannot save', async () => {
  const src = site.add(MODULE, { path: '/shared/golf-solitaire.js', headers: CORS });
  const head = `<script type="module" src="${src}"></script>`;
  const inner = site.add(pageOf('<golf-solitaire></golf-solitaire>', { head }));
  const page = await site.show(
    `<iframe sandbox="allow-scripts" src="${inner}" width="600" height="680"></iframe>`,
    { head: '' },
  );
  const frame = page.frames()[1];
  const game = await gameIn(frame);
  await game.getByRole('status').getByText('Storage is blocked').waitFor();
  await press(game, 'Rule and deal');
  await game.getByRole('textbox', { name: 'Deal number' }).fill('617');
  await page.keyboard.press('Enter');
  assert.equal((await playShortHole(game)).deal, 617);
  const codes = (await heard(frame, 'golf-error')).map(({ code }) => code);
  assert.deepEqual(codes, ['storage']);
  assert.deepEqual(page.errors, []);

  await shareByHand(game);
  // Chromium logs a refused clipboard write even when the script handles it.
  page.errors = page.errors.filter((error) => !error.includes('Clipboard API has been blocked'));
});

test('plain http plays, saves and shares with no clipboard or randomUUID', async () => {
  const address = site.add(pageOf('<golf-solitaire mode="single"></golf-solitaire>'));
  const page = await site.visit(address.replace('127.0.0.1', 'club.test'));
  assert.deepEqual(
    await page.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]),
    [false, false, false],
  );
  const game = await gameIn(page);
  await game.locator('[part=stock]').click();
  const { deal } = await stateOf(game);
  await page.reload();
  assert.equal((await playShortHole(await gameIn(page))).deal, deal);
  await shareByHand(game);
});

describe('the module on another origin', () => {
  async function showFrom(headers) {
    const other = await site.otherSite();
    const scripts = ['golf-solitaire.js', 'locales/de.js'].map((file) => {
      const src = other.add(readFileSync(`${ROOT}/dist/${file}`), { path: `/${file}`, headers });
      return `<script type="module" src="${src}"></script>`;
    });
    return site.show(GAME, { head: scripts.join(''), html: 'lang="de"' });
  }

  test('plays when it is sent with Access-Control-Allow-Origin', async () => {
    const game = await gameIn(await showFrom(CORS));
    await playShortHole(game);
    await game.getByRole('button', { name: 'Neues Spiel' }).waitFor();
  });

  test('needs that header', async () => {
    const page = await showFrom({});
    assert.equal(await page.evaluate(() => !!customElements.get('golf-solitaire')), false);
    assert.match(page.errors.splice(0).join(), /Access-Control-Allow-Origin/);
  });
});
