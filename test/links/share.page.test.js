import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'vitest';
import { readChallenge } from '../../dist/engine.js';
import { giveName } from '../support/game.js';
import {
  finishHole,
  gameIn,
  heard,
  open,
  openGame,
  press,
  ROOT,
  SCRIPT,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite({ review: false });
const tag = (attributes) => `<golf-solitaire ${attributes}></golf-solitaire>`;
const identity = ({ mode, rule, scoring, deals, seed, deal }) => ({
  mode,
  rule,
  scoring,
  deals,
  seed,
  deal,
});

async function finishGame(game) {
  for (let hole = (await stateOf(game)).holes; hole; hole--) {
    await game.evaluate((element) => element.nextHole());
    await finishHole(game);
  }
}

async function shareByClipboard(game) {
  await finishGame(game);
  await press(game, 'Share');
  await game.getByText('Copied').first().waitFor();
  const lines = (await game.evaluate(() => navigator.clipboard.readText())).split('\n');
  return { link: lines.pop(), text: lines.join('\n') };
}

const withoutChallenge = (link) => link.replace(/&golf-vs=\w+$/, '');

const sharer = (options) =>
  site.player({
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });

for (const choices of [
  { mode: 'single', rule: 'wrap', scoring: 'golf' },
  { mode: 'round', rule: 'king-stop', scoring: 'points', deals: 'winnable', seed: 'Café & <b>co' },
  { mode: 'daily', scoring: 'casino' },
  { mode: 'single', scoring: 'casino' },
]) {
  test(`a shared ${choices.scoring} ${choices.mode} opens the same for a friend, elsewhere and days later`, async () => {
    const url = site.pageWith(tag('rule="ace-on-king" scoring="points"'));
    const game = await openGame(await sharer({ timezoneId: 'Pacific/Auckland' }), `${url}?p=7`);
    await game.evaluate((element, options) => element.newGame(options), choices);
    const dealt = identity(await stateOf(game));
    const { link, text } = await shareByClipboard(game);
    assert.match(text, /^⛳ Golf Solitaire · /);
    assert.doesNotMatch(text, /\b[2-9TJQKA][CDHS]\b|clubs|diamonds|hearts|spades/);

    const friend = await site.player({ timezoneId: 'America/Los_Angeles' });
    await friend.clock.install({ time: Date.now() + 40 * 864e5 });
    const theirs = await openGame(friend, link);
    // A stake is not the link's to choose.
    const scoring = choices.scoring === 'casino' ? 'points' : choices.scoring;
    assert.deepEqual(identity(await stateOf(theirs)), { ...dealt, scoring });
    assert.equal(theirs.page().url(), link);
    assert.ok(link.startsWith(`${url}?p=7&golf-`));
  });
}

test('Share stays put while it asks for a name, which is then shown and can be changed', async () => {
  const game = await openGame(await sharer(), site.pageWith(tag('seed="2"')));
  await finishHole(game);
  const share = game.getByRole('button', { name: 'Share' });
  await share.hover();
  const place = await share.boundingBox();
  await share.click();
  await game.getByRole('textbox').fill('Alice');
  assert.deepEqual(await share.boundingBox(), place);
  await game.getByRole('textbox').press('Enter');
  await game.getByText('Copied').first().waitFor();
  await game.getByText('Sharing as Alice').waitFor();

  await press(game, 'Change name');
  assert.equal(await game.getByRole('textbox').inputValue(), 'Alice');
  await game.evaluate(() => (navigator.share = async (data) => void (window.shared = data)));
  await giveName(game, 'Bo');
  await game.getByText('Sharing as Bo').waitFor();
  await game.locator('.notice').waitFor({ state: 'detached' });
  const { url } = await game.evaluate(() => window.shared);
  assert.equal(readChallenge(url).name, 'Bo');
});

test('a link is for the element with its id, else the first', async () => {
  const url = site.pageWith(tag('seed="1"') + tag('id="two" mode="single"'));
  const second = (await openGame(await sharer(), url)).page().locator('#two');
  const { link } = await shareByClipboard(second);
  const { deal } = await stateOf(second);
  const deals = async (address) =>
    (await openGame(await site.player(), address))
      .page()
      .locator('golf-solitaire')
      .evaluateAll((all) =>
        Promise.all(all.map((el) => el.updateComplete.then(() => el.state.deal))),
      );
  assert.deepEqual(await deals(link), [1, deal]);
  assert.equal((await deals(link.replace('golf-id=two', 'golf-id=gone')))[0], deal);
});

test('the share sheet comes first, with the address that the page chose', async () => {
  const game = await openGame(
    await sharer(),
    site.pageWith(tag('seed="2" share-url="https://club.example/golf"')),
  );
  await game.evaluate(() => (navigator.share = async (data) => void (window.shared = data)));
  await finishHole(game);
  await press(game, 'Share');
  const { text, url } = await game.evaluate(() => window.shared);
  assert.match(text, /^⛳ Golf Solitaire · Deal 2 · Standard\nBirdie/);
  assert.equal(
    withoutChallenge(url),
    'https://club.example/golf?golf-link=1&golf-mode=single&golf-seed=2&golf-rule=standard',
  );
});

for (const [what, listener, expected] of [
  [
    'change the text and link',
    "detail.text = 'Ours'; detail.url = 'https://x.example/'",
    'Ours\nhttps://x.example/',
  ],
  ['cancel it', 'event.preventDefault()', undefined],
]) {
  test(`a golf-share listener can ${what}`, async () => {
    const game = await openGame(await sharer(), site.pageWith(tag('seed="2"')));
    await game.page().evaluate(`{
      navigator.share = async ({ text, url }) => void (window.sent = text + '\\n' + url);
      navigator.clipboard.writeText = async (text) => void (window.sent = 'Copied: ' + text);
      addEventListener('golf-share', (event) => {
        const { detail } = event;
        window.offered = { ...detail };
        ${listener};
      });
    }`);
    await finishHole(game);
    await press(game, 'Share');
    const [offered, sent] = await game.evaluate(() => [window.offered, window.sent]);
    assert.match(offered.text, /Birdie/);
    assert.match(offered.url, /golf-seed=2/);
    assert.equal(sent, expected);
  });
}

for (const [outcome, after, message, copies] of [
  ['the player closes the sheet', 2000, 'Share canceled', false],
  ['the browser has no share targets', 0, 'Share canceled', true],
  ['the chosen target fails', 2000, 'Share failed', true],
]) {
  test(`when ${outcome}, the text is ${copies ? 'copied' : 'not copied'}`, async () => {
    const game = await openGame(await sharer(), site.pageWith(tag('seed="2"')));
    await finishHole(game);
    await game.evaluate(
      (_, { after, message }) => {
        let now = performance.now();
        navigator.clipboard.writeText = async (text) => void (window.copied = text);
        navigator.share = async () => {
          now += after;
          // Whatever Share does next, it does before this timer.
          setTimeout(() => (window.settled = delete performance.now));
          throw new DOMException(message, 'AbortError');
        };
        addEventListener('golf-share', () => (performance.now = () => now));
      },
      { after, message },
    );
    await press(game, 'Share');
    await game.page().waitForFunction(() => window.settled);
    assert.equal(await game.evaluate(() => 'copied' in window), copies);
  });
}

test('the picture has the site’s colours, and goes to the share sheet, the clipboard or a file', async () => {
  const style = '<style>body { --golf-felt: #123456; --golf-accent: #ff00aa }</style>';
  const game = await openGame(await sharer(), site.pageWith(style + tag('seed="2"')));
  const page = game.page();
  const pressPicture = () => game.getByRole('button', { name: 'Picture' }).press('Enter');
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (window.shared = data);
    addEventListener('golf-share', (event) => event.preventDefault(), { once: true });
    addEventListener('golf-share', ({ detail }) => (detail.text += ' #Ours'));
  });
  await finishHole(game);
  await pressPicture();
  assert.equal(await page.evaluate(() => window.shared), undefined, 'the page cancelled it');

  await pressPicture();
  const { text, size, grass, flag } = await page.evaluate(async () => {
    const picture = await createImageBitmap(window.shared.files[0]);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const [grass, flag] = [
      [20, 620],
      [920, 290],
    ].map((at) => [...pen.getImageData(...at, 1, 1).data]);
    return { text: window.shared.text, size: [picture.width, picture.height], grass, flag };
  });
  assert.match(text, /Birdie.* #Ours\nhttp.*golf-seed=2/s);
  assert.deepEqual(
    [size, grass, flag],
    [
      [1080, 1080],
      [0x12, 0x34, 0x56, 255],
      [255, 0, 0xaa, 255],
    ],
  );

  await page.evaluate(() => (navigator.canShare = () => false));
  await pressPicture();
  await game.getByText('Picture copied').first().waitFor();
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    'image/png',
  ]);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  const [download] = await Promise.all([page.waitForEvent('download'), pressPicture()]);
  assert.equal(download.suggestedFilename(), 'golf-solitaire.png');
});

test('a golf-share listener that moves the focus keeps it', async () => {
  const game = await openGame(await sharer(), site.pageWith(`${tag('seed="2"')}<input>`));
  await game.page().evaluate(() =>
    addEventListener('golf-share', (event) => {
      event.preventDefault();
      document.querySelector('input').focus();
    }),
  );
  await finishHole(game);
  await press(game, 'Share');
  assert.equal(await game.evaluate(() => document.activeElement.localName), 'input');
});

test('a link leaves out all but the page’s name, and the owner is told once', async () => {
  const head = `${SCRIPT}<link rel="Canonical" href="?p=123&nom=Lee">`;
  const url = site.pageWith(tag('seed="2"'), { head });
  const game = await openGame(await sharer(), `${url}?nom=Lee&p=123&utm_source=mail#key=Y`);
  const warnings = [];
  game.page().on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
  await shareByClipboard(game);
  assert.equal(
    withoutChallenge((await shareByClipboard(game)).link),
    `${url}?p=123&golf-link=1&golf-mode=single&golf-seed=2&golf-rule=standard`,
  );
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /set share-url/);
  assert.doesNotMatch(warnings[0], /Lee/);
});

test('an iframe’s link keeps all of its settings', async () => {
  const logo = site.add('<svg xmlns="http://www.w3.org/2000/svg"/>', { path: '/logo@2x.png' });
  const settings = `?${new URLSearchParams({ seed: 2, felt: '#123456', logo })}`;
  const frame = `${site.origin}/dist/embed.html`;
  const { link } = await shareByClipboard(
    await openGame(await sharer(), `${frame}${settings}&u=7`),
  );
  assert.ok(link.startsWith(`${frame}${settings}&golf-link=1&`), link);
});

test('links open as they were meant, with a sentence’s punctuation or typed by hand', async () => {
  const [player, url] = [await site.player(), site.pageWith(tag('seed="2"'))];
  for (const [query, expected] of [
    ['golf-mode=single&amp;golf-seed=617&amp;golf-rule=wrap)', ['single', '617', 'wrap']],
    ['golf-seed=617.', ['single', '617', 'standard']],
    ['golf-mode=round&golf-seed=x', ['round', 'x', 'standard']],
  ]) {
    const { mode, seed, rule } = await stateOf(await openGame(player, `${url}?${query}`));
    assert.deepEqual([mode, seed, rule], expected);
  }
});

const FRAMED = `${SCRIPT.replace('/dist', 'ORIGIN/dist')}${tag('mode="single"')}`;

for (const [kind, fill] of [
  ['srcdoc', 'frame.srcdoc = markup'],
  ['blob', "frame.src = URL.createObjectURL(new Blob([markup], { type: 'text/html' }))"],
]) {
  test(`a ${kind} frame shares the page round it, where the link opens its game`, async () => {
    const url = site.pageWith(
      `<iframe id="frame" width="600" height="600"></iframe><script>
        const markup = decodeURI("${encodeURI(FRAMED.replace('ORIGIN', site.origin))}");
        ${fill};
      </script>`,
      { head: '' },
    );
    const framedAt = async (address) =>
      gameIn((await open(await sharer(), address)).frameLocator('iframe'));
    const game = await framedAt(url);
    const { link } = await shareByClipboard(game);
    assert.ok(link.startsWith(`${url}?golf-`), link);
    assert.equal((await stateOf(await framedAt(link))).deal, (await stateOf(game)).deal);
  });
}

test('a page with no address on the web shares its text alone', async () => {
  const page = await open(await site.player(), 'about:blank');
  await page.setContent(tag('seed="2"'));
  await page.addScriptTag({ path: join(ROOT, 'dist/golf-solitaire.classic.js') });
  const game = await gameIn(page);
  await game.evaluate(() => (navigator.share = async (data) => void (window.shared = data)));
  await finishHole(game);
  await press(game, 'Share');
  assert.deepEqual(await game.evaluate(() => Object.keys(window.shared)), ['text']);
});

test('with no share sheet and no clipboard, the text is there to copy, selected', async () => {
  const game = await openGame(await sharer(), site.pageWith(tag('seed="2"')));
  await game.evaluate(() => delete Navigator.prototype.clipboard);
  await finishHole(game);
  await press(game, 'Share');
  const selected = await game
    .getByRole('textbox')
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.match(selected, /Birdie.*golf-seed=2/s);
});

test('a damaged link gets a message and the ordinary game', async () => {
  const link = `${site.pageWith(tag('seed="2"'))}?golf-mode=single&golf-seed=5&golf-rule=<img src=x>y`;
  const game = await openGame(await site.player(), link);
  await game.getByText('The shared link is damaged').first().waitFor();
  await game
    .page()
    .waitForFunction(() => window.heardEvents.some(({ type }) => type === 'hole-start'));
  const [{ code, message }] = await heard(game.page(), 'golf-error');
  assert.deepEqual([code, (await stateOf(game)).deal], ['link', 2]);
  assert.match(message, /rule "<img src=x>y": expected/);
});

for (const [attributes, expected] of [
  ['seed="2" disable="share"', [2, 'standard']],
  ['seed="2" disable="menu"', [2, 'standard']],
  ['rule="king-stop" disable="menu"', [5, 'king-stop']],
  ['seed="2" rule="king-stop"', [5, 'wrap']],
]) {
  test(`a link to deal 5 under wrap gives ${expected.join(', ')} on ${attributes}`, async () => {
    const link = `${site.pageWith(tag(attributes))}?golf-mode=single&golf-rule=wrap&golf-seed=5`;
    const { deal, rule } = await stateOf(await openGame(await site.player(), link));
    assert.deepEqual([deal, rule], expected);
  });
}
