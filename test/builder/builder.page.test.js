import assert from 'node:assert/strict';
import axe from 'axe-core';
import { preview } from 'vite';
import { describe, it } from 'vitest';
import { TAGS, TRANSLATIONS } from '../../scripts/translations.js';
import { docSection } from '../support/doc.js';
import {
  clickMove,
  finishHole,
  heard,
  playHole,
  press,
  reload,
  SIZES,
  stateOf,
} from '../support/site.js';
import {
  AWKWARD_SEED,
  changeEverything,
  COLOURS,
  portraitOf,
  useBuilder,
} from '../support/builder.js';

const { config, visit } = useBuilder();

describe('the embed builder', () => {
  it('opens on a laptop with the whole snippet in sight, and no choice out of its button', async () => {
    const { page } = await visit({ viewport: { width: 1280, height: 800 } });
    const code = await page.locator('#code').boundingBox();
    assert.ok(code.width > 500 && code.y + code.height <= 800, JSON.stringify(code));
    const spilt = await page
      .locator('.choices span')
      .evaluateAll((all) =>
        all.filter((node) => node.scrollHeight > node.clientHeight).map((node) => node.textContent),
      );
    assert.deepEqual(spilt, []);
  });

  it('is served on loopback, and asks for nothing from elsewhere', async (test) => {
    const server = await preview({ ...config, preview: { port: 0 } });
    test.onTestFinished(() => server.close());
    const { address, port } = server.httpServer.address();
    assert.equal(address, '127.0.0.1');
    const origin = `http://${address}:${port}`;
    const { page } = await visit({ address: origin });
    const asked = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.ok(asked.includes(`${origin}/golf-solitaire.classic.js`));
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(`${origin}/`)),
      [],
    );
    assert.deepEqual(page.errors, []);
  });

  it('shows the events of a hole as it is played', async () => {
    const { page, game, fill } = await visit();
    await fill('Seed', '617');
    await page.locator('#log').getByText('hole-start Deal 617').waitFor();
    const { strokes } = await playHole(game);
    const [logged, fired] = await page.evaluate(() => [
      [...document.querySelectorAll('#log code')].map(({ textContent }) => textContent),
      window.heardEvents.map(({ type }) => type).reverse(),
    ]);
    assert.deepEqual(logged, fired.slice(0, 60));
    await page.locator('#log').getByText(`hole-complete Score ${strokes},`).click();
    const [{ replay }] = await heard(page, 'hole-complete');
    await page.locator('#log [open]').getByText(replay).waitFor();
    assert.deepEqual(page.errors, []);
  });

  it('previews every choice, and keeps the deal when only the look changes', async () => {
    const builder = await visit();
    const { page, game } = builder;
    await clickMove(game, 'flip');
    await page.getByRole('button', { name: 'Seaside' }).click();
    await builder.pick('Auto');
    await builder.select('Language', 'Français');
    await game.getByRole('button', { name: 'Annuler' }).waitFor();
    assert.equal((await heard(page, 'hole-start')).length, 1);
    assert.equal((await stateOf(game)).stockLeft, 15);
    await changeEverything(builder);
    await game.getByRole('button', { name: 'Tipp' }).waitFor();
    const { state, theme, look, font } = await portraitOf(game);
    assert.deepEqual(
      [state.mode, state.rule, state.scoring, state.seed, state.deals, theme],
      ['round', 'wrap', 'points', AWKWARD_SEED, 'winnable', 'dark'],
    );
    assert.deepEqual(
      look,
      COLOURS.map(([, , colour]) => colour),
    );
    assert.equal(font, '"Söhne 2", serif');
  });

  it('says when the preview has left the snippet’s game, and goes back to it', async () => {
    const { page, game, fill, pick } = await visit();
    const notice = page.getByText('not the game that your snippet opens');
    const stray = async () => {
      await finishHole(game);
      assert.equal(await notice.isVisible(), false);
      await press(game, 'New deal');
      await notice.waitFor();
      await clickMove(game, 'flip');
    };
    await fill('Seed', '617');
    const { state: opening } = await portraitOf(game);
    for (const goBack of [
      () => page.getByRole('button', { name: 'Back to your game' }).click(),
      () => reload(game),
      () => pick('Points').then(() => pick('Golf')),
    ]) {
      await stray();
      await goBack();
      assert.deepEqual((await portraitOf(game)).state, opening);
    }
  });

  it('offers to turn off every feature that the element knows', async () => {
    const { page, game } = await visit();
    await game.evaluate((element) => {
      element.disable = 'nothing';
      return element.updateComplete;
    });
    await page.locator('#log .golf-error').waitFor();
    const [{ message }] = await heard(page, 'golf-error');
    const offered = await page
      .locator('[name=disable]')
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(offered.sort(), /any of (.*)\./.exec(message)[1].split(', ').sort());
  });

  it('warns of colours that cannot be read together, and of none in a palette', async () => {
    const { page, pick, fill, unfold, snippet, warnings: warning } = await visit();
    await unfold('colours and font');
    // The text follows the panels, in the snippet too, for browsers that cannot work it out.
    await fill('Panels', '#102040');
    assert.equal(await warning(), '');
    assert.match(await snippet(), /--golf-surface: #102040; --golf-text: #e7f6ed"/);
    await fill('Panels', '#777777');
    assert.match(await warning(), /^The text will be hard to read/);
    await fill('Card face', '#202020');
    assert.match(await warning(), /^The clubs, diamonds, hearts and spades will be hard to read/);
    await fill('Hearts', '#ff9999');
    assert.match(await warning(), /^The clubs, diamonds and spades will/);
    await pick('Auto');
    for (const palette of await page.locator('#palettes button').all()) {
      await palette.click();
      assert.equal(await warning(), '');
    }
    await fill('Text', '#222222');
    assert.match(await warning(), /^The text will be hard to read/);
    await pick('Light');
    assert.equal(await warning(), '');
  });

  it('offers every language that is built, and names a frame as the game names itself', async () => {
    const { page, pick, select, snippet } = await visit();
    const offered = await page
      .locator('option[lang]')
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(offered.sort(), TAGS);
    await pick('iframe');
    for (const [tag, { title }] of Object.entries(TRANSLATIONS)) {
      await select('Language', tag);
      const [, written] = / title="(.*?)"/.exec(await snippet());
      assert.equal(
        written.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)),
        title,
      );
    }
  });

  for (const theme of ['Light', 'Dark']) {
    it(`starts with the colours that the game has by itself: ${theme}`, async () => {
      const { page, game, pick } = await visit();
      await pick(theme);
      // Through a canvas, since the game works some colours out in other colour spaces.
      const levels = () =>
        game.evaluate(({ shadowRoot }) => {
          const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
          return [...shadowRoot.querySelectorAll('*')]
            .map((part) => getComputedStyle(part))
            .flatMap(({ backgroundColor, color, fill }) => [backgroundColor, color, fill])
            .flatMap((colour) => {
              canvas.reset();
              canvas.fillStyle = colour;
              canvas.fillRect(0, 0, 1, 1);
              return [...canvas.getImageData(0, 0, 1, 1).data];
            });
        });
      const plain = await levels();
      for (const [, name] of COLOURS) {
        await page.locator(`[name=${name}]`).evaluate((input) => {
          document.body.style.cssText = `--golf-${input.name}: ${input.value}`;
        });
        const changed = (await levels()).filter((level, at) => Math.abs(level - plain[at]) > 2);
        assert.equal(changed.length, 0, name);
      }
    });
  }

  it('writes only what differs from the defaults and applies to the mode', async () => {
    const { page, pick, fill, copy } = await visit();
    await page.getByRole('button', { name: 'Autumn' }).click();
    await pick('Dark');
    await page.getByRole('button', { name: 'Parkland' }).click();
    await pick('Player’s choice');
    await fill('Seed', '617');
    await pick('Player chooses');
    assert.equal(
      await copy(),
      '<script defer src="golf-solitaire.classic.js"></script>\n' +
        `<style>${docSection('reference/host-pages.md', 'Size').snippets[0]}</style>\n` +
        '<golf-solitaire>Golf Solitaire needs JavaScript and a recent browser.</golf-solitaire>',
    );
    await pick('iframe');
    assert.match(await copy(), /^<iframe id="golf" src="embed.html" /);
    await pick('WordPress');
    assert.equal(await copy(), '[golf_solitaire]');
    await pick('King stop');
    await pick('Daily deal');
    assert.equal(await copy(), '[golf_solitaire mode="daily"]');
    await fill('Date', '2027-03-04');
    assert.equal(await copy(), '[golf_solitaire mode="daily" seed="2027-03-04"]');
  });

  it('reads the folder as people type it', async () => {
    const { page, fill } = await visit();
    for (const [typed, prefix] of [
      ['/', '/'],
      ['/golf/v1.2', '/golf/v1.2/'],
      ['//cdn.example.com', '//cdn.example.com/'],
      [' https://example.com/my games/ ', 'https://example.com/my%20games/'],
      ['https://example.com/golf/golf-solitaire.classic.js', 'https://example.com/golf/'],
      ['https://bücher.example/größe', 'https://xn--bcher-kva.example/gr%C3%B6%C3%9Fe/'],
      ['/a"b', '/a%22b/'],
    ]) {
      await fill('Folder that you upload to', typed);
      assert.equal(/src="(.*)golf-solitaire\./.exec(await page.textContent('#code'))[1], prefix);
    }
  });

  it('gives no snippet while a field cannot work, and says which', async () => {
    const { page, pick, fill, field, unfold, copy } = await visit();
    await pick('Your own daily');
    await unfold('colours and font');
    await unfold('logo and card back');
    const good = await copy();
    const folders =
      String.raw`games example.com/golf /golf?page=2 https://example.com/golf/page.html
      /uploads/game-1.js file:///home/ann/golf C:\golf https:// https://[`.split(/\s+/);
    for (const [label, typed] of [
      ...folders.map((folder) => ['Folder that you upload to', folder]),
      ['Name', ' " '],
      ['Address of your logo', 'logo.png'],
      ['Address of a card-back picture', 'https://example.com'],
      ['Font', 'a; color: red'],
      ['Date of No. 1', '0027-03-04'],
    ]) {
      const before = await field(label).inputValue();
      await fill(label, typed);
      await page.getByRole('button', { name: 'Copy snippet' }).click();
      assert.equal(await page.textContent('#code-status'), 'Not copied', typed);
      const cause = await field(label).evaluate((input) => input.validationMessage);
      assert.equal(
        await page.textContent('#code'),
        `Correct “${label}” to see the snippet. ${cause}`,
      );
      assert.ok(await field(label).evaluate((input) => input.matches(':focus')));
      await fill(label, before);
    }
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), good);
    await fill('Folder that you upload to', 'games');
    await pick('WordPress');
    assert.match(await copy(), /^\[golf_solitaire /);
  });

  it('selects the snippet where there is no clipboard', async () => {
    const { page } = await visit();
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.getByRole('button', { name: 'Copy snippet' }).click();
    await page.getByText('Selected: now copy it').waitFor();
    assert.equal(await page.evaluate(() => `${getSelection()}`), await page.textContent('#code'));
  });

  for (const [index, viewport] of SIZES.entries()) {
    it(`fits ${viewport.width}x${viewport.height}, and axe finds nothing`, async () => {
      const { page, pick, fill, unfold, paste } = await visit({ viewport });
      await unfold('colours and font');
      await unfold('Turn features off');
      await unfold('logo and card back');
      await paste(
        `[golf_solitaire series=a first-date=2999-01-01 leaderboard=on id=${'w'.repeat(99)}]`,
      );
      await pick('Single deal');
      await pick('HTML');
      await fill('Seed', 'w'.repeat(256));
      await fill('Folder that you upload to', 'nowhere');
      await pick(['Your own daily', 'Daily deal', '9 hole round', 'Your own daily'][index]);
      await pick(['WordPress', 'iframe', 'HTML', 'HTML'][index]);
      await page.locator('#log summary').first().click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      await page.evaluate(axe.source);
      const faults = await page.evaluate(async () => {
        const { violations } = await window.axe.run({
          rules: { 'target-size': { enabled: true } },
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      });
      assert.deepEqual(faults, []);
    });
  }
});
