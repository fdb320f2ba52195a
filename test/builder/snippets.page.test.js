// What the builder gives is pasted as it is into a page with nothing else: no doctype, no charset.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { test } from 'vitest';
import { gameIn, heard, open, playShortHole, ROOT, SIZES } from '../support/site.js';
import { changeEverything, friday, portraitOf, useBuilder } from '../support/builder.js';
import { emptyFolder, writeFiles } from '../support/project.js';

const { site, visit } = useBuilder();

const FORMATS = {
  HTML: (page) => page,
  iframe: (page) => page.frameLocator('#golf'),
};

/** Each way to choose a game, and some of what it must deal. */
const GAMES = {
  'a seed outside ASCII': [({ fill }) => fill('Seed', 'Müller-Pokal'), { deal: 764233983 }],
  'a round with everything changed': [changeEverything, { mode: 'round', rule: 'wrap' }],
  'a hard deal in Japanese': [
    async ({ fill, select }) => {
      await fill('Seed', '617');
      await select('Difficulty', 'Hard');
      await select('Language', '日本語');
    },
    { difficulty: 'hard' },
  ],
  'today’s daily': [({ pick }) => pick('Daily deal'), { mode: 'daily', series: null }],
  'the daily of a date': [
    async ({ pick, fill }) => {
      await pick('Daily deal');
      await fill('Date', '2027-03-04');
    },
    { seed: '2027-03-04' },
  ],
  'a site’s own daily': [
    async ({ pick, fill, select }) => {
      await pick('Your own daily');
      await select('Rule of the daily', 'king-stop');
      await fill('Name', 'Göteborg & Co');
      await select('Time zone', 'Pacific/Auckland');
      await fill('Date of No. 1', '2027-03-01');
    },
    { series: 'göteborg & co', seed: '2027-03-13', edition: 13, rule: 'king-stop' },
  ],
  'the title screen': [({ pick }) => pick('Player chooses'), { deal: undefined }],
};

const PICTURE = join(ROOT, 'docs/screenshot.png');

const scratch = emptyFolder();
const newFolder = () => mkdtempSync(join(scratch, 'site-'));

/** Follows the builder's steps, with the files beside the page. Returns the page's folder. */
async function paste(owner, { upload, folder = '' } = {}) {
  const home = newFolder();
  await owner.fill('Folder that you upload to', folder);
  await owner.download(upload ?? home);
  const snippet = await owner.copy();
  assert.match(snippet, /^[ -~\n]+$/);
  writeFiles(home, { 'index.html': snippet });
  return home;
}

// Each of these makes a page, and returns its address.
const onOneSite = async (owner) => (await site.otherSite(await paste(owner))).origin;

const onDisk = async (owner) => pathToFileURL(join(await paste(owner), 'index.html')).href;

async function acrossSitesWithoutCors(owner) {
  const files = newFolder();
  const folder = `${(await site.otherSite(files)).origin}/games&copy`;
  const home = await paste(owner, { upload: join(files, 'games&copy'), folder });
  return (await site.otherSite(home)).origin;
}

for (const [name, [choose, expected]] of Object.entries(GAMES)) {
  test(`each snippet for ${name} deals the preview’s cards`, async () => {
    const owner = await visit(friday());
    await choose(owner);
    const lang = (await owner.game.getAttribute('lang')) ?? 'en';
    await owner.game.locator(`[part=table][lang=${lang}]`).waitFor();
    const preview = await portraitOf(owner.game);
    for (const field in expected) assert.equal(preview.state[field], expected[field], field);

    // The fullest snippet has every kind of file, so it alone is tried in every place.
    const places =
      choose === changeEverything ? [onOneSite, onDisk, acrossSitesWithoutCors] : [onOneSite];
    const visitor = await site.player(friday());
    for (const [format, scopeIn] of Object.entries(FORMATS)) {
      await owner.pick(format);
      for (const publish of places) {
        const page = await open(visitor, await publish(owner));
        const game = await gameIn(scopeIn(page));
        await game.locator(`[part=table][lang=${lang}]`).waitFor();
        assert.deepEqual(await portraitOf(game), preview, `${format}, ${publish.name}`);
      }
    }
  });
}

test('the loader’s snippet gives the preview’s game from its zip, and can be edited again', async () => {
  const owner = await visit();
  await changeEverything(owner);
  await owner.field('Load the game only when a reader scrolls to it').check();
  await owner.game.locator('[part=table][lang=de]').waitFor();
  const home = await paste(owner, { folder: '/' });
  for (const [path, bytes] of Object.entries(
    unzipSync(readFileSync(join(home, 'golf-loader.zip'))),
  )) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), bytes);
  }
  const snippet = await owner.snippet();
  assert.deepEqual(snippet.match(/<script.*?>/g), ['<script type="module" src="/golf-loader.js">']);
  const game = await gameIn(await site.visit((await site.otherSite(home)).origin));
  assert.deepEqual(await portraitOf(game), await portraitOf(owner.game));

  const later = await visit();
  assert.doesNotMatch(await later.paste(snippet), /other files|Left out/);
  assert.equal(await later.snippet(), snippet);
});

for (const [format, scopeIn] of Object.entries(FORMATS)) {
  test(`the ${format} snippet as first shown plays, and is never taller than the screen`, async () => {
    const owner = await visit();
    await owner.pick(format);
    const page = await site.visit(await onOneSite(owner));
    const game = await gameIn(scopeIn(page));
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const { width, height } = await page.locator('golf-solitaire, iframe').boundingBox();
      assert.equal(width, size.width - 16);
      assert.equal(Math.round(height), Math.round(Math.min(width * 1.6, 640, size.height - 16)));
    }
    await playShortHole(game);
    assert.equal((await heard(page.frames().at(-1), 'hole-complete')).length, 1);
  });

  test(`the ${format} downloads carry Lit’s licence in full`, async () => {
    const owner = await visit();
    await owner.pick(format);
    const target = newFolder();
    const texts = (await owner.download(target)).map((name) => readFileSync(join(target, name)));
    const licence = readFileSync(join(ROOT, 'node_modules/lit/LICENSE'), 'utf8').trim();
    assert.ok(texts.some((text) => text.includes(licence)));
  });
}

test('without its script, the HTML snippet keeps the game’s place and says what is needed', async () => {
  const owner = await visit();
  await owner.select('Language', 'Deutsch');
  const page = await site.visit(site.add(await owner.copy()), {
    javaScriptEnabled: false,
    viewport: SIZES[2],
  });
  const game = page.locator('golf-solitaire');
  assert.match(await game.innerText(), /^Golf-Solitär braucht JavaScript/);
  assert.equal((await game.boundingBox()).height, SIZES[2].height - 16);
});

test('an iframe from another site may copy and fill the screen', async () => {
  const owner = await visit();
  await owner.pick('iframe');
  const page = await site.visit(await acrossSitesWithoutCors(owner));
  const game = await gameIn(FORMATS.iframe(page));
  assert.deepEqual(
    await game.evaluate(() => [
      document.fullscreenEnabled,
      document.featurePolicy.allowsFeature('clipboard-write'),
    ]),
    [true, true],
  );
  assert.match(await page.getAttribute('#golf', 'allow'), /web-share/);
});

test('the shortcode is ASCII that no value can break out of, and comes with the plugin', async () => {
  const owner = await visit();
  await changeEverything(owner);
  await owner.pick('WordPress');
  assert.equal(
    await owner.copy(),
    '[golf_solitaire mode="round" rule="wrap" ' +
      'seed="a&#34;b&#39;c &#60;i&#62; &#38;amp; &#91;x&#93; &#92;n #1+2%=&#233;&#9971;&#127948;" ' +
      'scoring="points" deals="winnable" theme="dark" disable="caddie tips" lang="de" ' +
      'felt="#112233" accent="#ffaa00" card-face="#eeeeff" card-back="#550000" clubs="#004400" ' +
      'diamonds="#000088" hearts="#880000" spades="#111111" surface="#202040" text="#ffffee" ' +
      'sky="#663366" font="&#39;S&#246;hne 2&#39;, serif"]',
  );
  const target = newFolder();
  const [zip] = await owner.download(target);
  assert.ok(readFileSync(join(target, zip)).equals(readFileSync(join(ROOT, 'dist', zip))));
});

test('a logo and a card back show in the preview, and in each snippet', async () => {
  const home = newFolder();
  for (const name of ['logo(2).png', 'back.png']) copyFileSync(PICTURE, join(home, name));
  const { origin } = await site.otherSite(home);
  const owner = await visit();
  await owner.pick('Player chooses');
  await owner.unfold('logo and card back');
  await owner.fill('Folder that you upload to', origin);
  await owner.fill('Address of your logo', ` “${origin}/logo(2).png” `);
  await owner.fill('Address of a card-back picture', `${origin}/back.png?v=(2)&size='s';`);

  async function picturesIn(game) {
    const logo = game.getByRole('img', { name: 'Golf Solitaire' });
    const isShown = await logo.evaluate((image) =>
      image.decode().then(() => image.naturalWidth > 0),
    );
    const asked = game.page().waitForRequest(/back\.png/);
    await game.evaluate((element) => element.newGame());
    return [isShown, decodeURIComponent((await asked).url())];
  }
  const expected = [true, `${origin}/back.png?v=(2)&size='s';`];
  await owner.game.getByRole('img', { name: 'Golf Solitaire' }).waitFor();
  assert.match(await owner.game.getAttribute('style'), /--golf-card-back-image: url/);
  for (const [format, scopeIn] of Object.entries(FORMATS)) {
    await owner.pick(format);
    await owner.download(home);
    writeFiles(home, { 'index.html': await owner.copy() });
    assert.deepEqual(await picturesIn(await gameIn(scopeIn(await site.visit(origin)))), expected);
  }
  await owner.pick('WordPress');
  assert.match(await owner.copy(), / card-back-image="http[^"]+" logo="http[^"]+logo\(2\)\.png"]$/);
});
