import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { minify } from 'terser';
import { afterAll, afterEach, beforeAll, describe, it } from 'vitest';
import { dailyDeal, verifyReplay } from '../../dist/engine.js';
import { TAGS } from '../../scripts/translations.js';
import { heard, launch, open, playHole, ROOT, SIZES, stateOf } from '../support/site.js';
import { finishHole, gameIn, press } from '../support/site.js';
import { changeEverything, portraitOf, useBuilder } from '../support/builder.js';
import { block, find, ZIP } from '../support/wordpress/http.js';
import { PASTED } from '../support/wordpress/pasted.js';
import { startWordPress, THEMES } from '../support/wordpress/server.js';
import {
  contextFor,
  openEditor,
  pressPublish,
  publish,
  screenshot,
} from '../support/wordpress/users.js';
import { startPost, uploadPlugin } from '../support/wordpress/users.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Without the `share-url` that the plugin gives a game that has none: the post's own address. */
const attributesOf = (page) =>
  page.locator('golf-solitaire').evaluateAll((games) =>
    games.map(({ attributes }) => {
      const given = [...attributes].filter(({ value }) => value !== location.href);
      return Object.fromEntries(given.map(({ name, value }) => [name, value]));
    }),
  );

const languagesOf = (page) =>
  page.locator('[part=table]').evaluateAll((tables) => tables.map((table) => table.lang));

/** Of the loader's parts, only those that a page may or may not need. */
const OPTIONAL_PARTS = [...TAGS, 'today', 'club'].map((name) => `${name}.js`);

async function pluginFilesOf(page) {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return addresses
    .flatMap((address) => {
      const [, part, name] =
        /golf-solitaire\/assets\/(golf-parts\/\w+\/)?([^?]*)/.exec(address) ?? [];
      return name && (!part || OPTIONAL_PARTS.includes(name)) ? name : [];
    })
    .sort();
}

const STARTERS = ['golf-loader.js', 'golf-solitaire.js'];

/** A guest's progress is answered with 401, which browsers log. */
const troublesOf = async (page) => [
  ...(await heard(page, 'golf-error')),
  ...page.errors.filter((error) => !error.includes('401')),
];

const builder = useBuilder();

describe('the WordPress plugin', () => {
  let site, browser, author, visitor, pluginRow;

  beforeAll(async () => {
    site = await startWordPress();
    browser = await launch();
    const admin = await contextFor(browser, site, 'admin');
    const plugins = await uploadPlugin(admin, ZIP);
    pluginRow = await plugins.locator('tr.active[data-slug=golf-solitaire]').innerText();
    await admin.close();
    author = await contextFor(browser, site, 'author');
    visitor = await contextFor(browser, site);
  });
  afterEach(() => Promise.all([...author.pages(), ...visitor.pages()].map((page) => page.close())));
  afterAll(async () => {
    await browser?.close();
    site?.stop();
  });

  async function visit(address, context = visitor) {
    const page = await open(context, address);
    await page.locator('golf-solitaire').evaluateAll(async (games) => {
      if (!games.length) return;
      games[0].scrollIntoView();
      await customElements.whenDefined('golf-solitaire');
      await Promise.all(games.map((game) => game.updateComplete));
    });
    return page;
  }

  async function assertPlays(page, expected) {
    const { strokes } = await playHole(page.locator('golf-solitaire'));
    const [result] = await heard(page, 'hole-complete');
    assert.deepEqual(result, { ...result, ...expected });
    assert.equal(verifyReplay(result.replay).strokes, strokes);
    assert.deepEqual(await troublesOf(page), []);
  }

  it('installs from the zip, with the version of the package', () => {
    console.log(site.php('echo "WordPress $wp_version, PHP ", PHP_VERSION;'));
    assert.ok(pluginRow.includes(`Version ${JSON.parse(read('package.json')).version}`), pluginRow);
  });

  it.each(['golf-solitaire.js', 'golf-loader.js'])(
    'gives %s a new address whenever its bytes change',
    (name) => {
      const [before, same, after] = site
        .php(
          `$file = WP_PLUGIN_DIR . '/golf-solitaire/assets/${name}';
        $code = file_get_contents($file);
        foreach ([$code, $code, "$code;"] as $bytes) {
          file_put_contents($file, $bytes);
          wp_deregister_script('golf-solitaire');
          echo do_shortcode('[golf_solitaire]'), wp_scripts()->registered['golf-solitaire']->src, '|';
        }
        file_put_contents($file, $code);`,
        )
        .split('|');
      assert.equal(same, before);
      assert.notEqual(after, before);
    },
  );

  it('plays after plugins have minified and moved its script, and sent its files to a CDN with no CORS', async () => {
    const address = await publish(author, '[golf_solitaire seed=617]');
    const script = '/wp-content/plugins/golf-solitaire/assets/golf-solitaire.js';
    const { code } = await minify(await (await visitor.request.get(script)).text());
    const cdn = site.origin.replace('127.0.0.1', 'localhost');
    const html = (await (await visitor.request.get(address)).text())
      .replace(/<script defer[^>]*golf-solitaire\.js[^>]*>/, '<script src="/joined.js">')
      .replaceAll(`${site.origin}/wp-content/plugins/`, `${cdn}/wp-content/plugins/`);
    assert.match(html, /joined\.js/);
    const page = await visitor.newPage();
    const refusals = [];
    page.on('requestfailed', (request) => refusals.push(request.url()));
    await page.route('**/joined.js', (route) =>
      route.fulfill({ body: code, contentType: 'text/javascript' }),
    );
    await page.route(address, (route) => route.fulfill({ body: html, contentType: 'text/html' }));
    await page.goto(address);
    assert.equal((await playHole(await gameIn(page))).deal, 617);
    assert.ok(refusals.some((url) => url.startsWith(cdn)));
  });

  it('fetches no game for a reader who stays at the top of a long post', async () => {
    const page = await open(
      visitor,
      await publish(author, `${'Fore!\n\n'.repeat(200)}[golf_solitaire]`),
    );
    await page.waitForFunction(() => document.querySelector('golf-solitaire').shadowRoot);
    await page.waitForLoadState('networkidle');
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.doesNotMatch(fetched.join(), /golf-parts/);
    await page.locator('golf-solitaire').scrollIntoViewIfNeeded();
    await gameIn(page);
  });

  it('gives a teaser the daily of the page that it leads to, unless that page is hidden', async () => {
    const game =
      '[golf_solitaire seed=1][golf_solitaire series="Haven Golf" first_date=2020-02-29 felt=navy]';
    const address = await publish(author, game);
    const path = address.replace(site.origin, '');
    const home = await publish(
      author,
      `[golf_today href=“${path}” theme=dark]\n\n[golf_today href="javascript:void(0)"]`,
    );
    const page = await open(author, home);
    await page.getByRole('link', { name: /Haven Golf No\. \d+/ }).waitFor();
    assert.equal(await page.locator('golf-today').count(), 1);
    assert.match(await page.innerText('.golf-solitaire-problems'), /Invalid href/);
    assert.deepEqual(await pluginFilesOf(page), [...STARTERS, 'today.js']);
    await screenshot(page, 'teaser');

    const id = new URL(address).searchParams.get('p');
    const render = `$html = do_shortcode('[golf_today href="${path}"]');`;
    const [rendered, filtered] = JSON.parse(
      site.php(`${render} echo json_encode([$html, wp_kses_post($html)]);`),
    );
    assert.match(rendered, /series="Haven Golf" first-date="2020-02-29" style="--golf-felt:navy;"/);
    assert.equal(filtered, rendered.replaceAll(';">', '">'));
    const hidden = site.php(
      `wp_update_post(['ID' => ${id}, 'post_status' => 'draft']); ${render} echo $html;`,
    );
    assert.match(hidden, /<golf-today href="[^"]*">/);
  });

  it('ships Lit’s licence, and a readme that names every setting', () => {
    const files = unzipSync(readFileSync(ZIP));
    const text = (name) => strFromU8(files[`golf-solitaire/${name}`]);
    assert.ok(text('THIRD-PARTY-LICENSES.txt').includes(read('node_modules/lit/LICENSE').trim()));
    const settings = site.php("echo implode(' ', GolfSolitaire\\SETTINGS);").split(' ').sort();
    assert.deepEqual(Object.keys(JSON.parse(text('block.json')).attributes).sort(), settings);
    for (const manual of [text('readme.txt'), read('docs/reference/wordpress.md')]) {
      assert.deepEqual(
        settings.filter((name) => !manual.includes(`\`${name}\``)),
        [],
      );
    }
  });

  it('is tested with an Author, whose posts lose the raw tag and its script', async () => {
    const raw = '<golf-solitaire>left</golf-solitaire><script src="/game.js"></script>';
    const page = await visit(await publish(author, raw));
    assert.equal(await page.locator('.entry-content').innerText(), 'left');
    assert.equal(await page.locator('golf-solitaire, script[src="/game.js"]').count(), 0);
  });

  it('plays a shortcode that an Author types with curly quotes', async () => {
    const editor = await startPost(author, 'Club night');
    await editor.keyboard.insertText('[golf_solitaire seed=“club night” rule=“A·K wrap”]');
    const page = await visit(await pressPublish(editor));
    await screenshot(page, 'shortcode');
    await assertPlays(page, { mode: 'single', seed: 'club night', rule: 'wrap' });
  });

  it('plays a block that an Author sets up in the sidebar', async () => {
    const editor = await startPost(author, 'The captain’s cup');
    const deprecations = [];
    editor.on(
      'console',
      (line) => /deprecated/.test(line.text()) && deprecations.push(line.text()),
    );
    await editor.keyboard.type('/golf');
    await editor.getByRole('option', { name: 'Golf Solitaire' }).click();

    const sidebar = editor.locator('.block-editor-block-inspector');
    const field = (name) => sidebar.getByLabel(name, { exact: true });
    const press = (name) => sidebar.getByRole('button', { name, exact: true }).click();
    await field('Mode').selectOption('9 hole round');
    await field('Rule').selectOption('King stop');
    await field('Seed').fill('R&D "cup"');
    await field('Scoring').selectOption('Points');
    await field('Deals').selectOption('Winnable deals only');
    await field('Difficulty').selectOption('Easy');
    await press('Your own daily');
    await field('Name').fill('Haven Golf');
    await field('New deal at midnight in').selectOption('America/New York');
    await field('Date of No. 1').fill('2020-02-29');
    await field('Leaderboard').check();
    await field('Guests may post under a name').check();
    await field('Keep signed-in readers’ progress').check();
    await screenshot(editor, 'editor');
    await press('Felt');
    await editor.getByLabel(/^(Color: )?Slate$/).click();
    await editor.keyboard.press('Escape');
    await press('Display');
    await field('Theme').selectOption('Dark');
    await field('Language').selectOption('français');
    await field('Sound at first').selectOption('Off');
    await field('Height in pixels').fill('500');
    await press('What players may use');
    await field('Undo').uncheck();
    await field('Hints').uncheck();
    await field('Undo').check();
    for (const name of [
      'Caddie and card counter',
      'Earlier dailies',
      'Tips for new players',
      'Full screen',
      'Scenery',
    ]) {
      await field(name).uncheck();
    }
    await press('Advanced');
    await field('Address for shared links').fill('https://example.com/?a=1&b=2');
    await field('Game ID').fill('cup');

    const preview = editor.canvas.frameLocator('[src$="scenery"]').locator('golf-solitaire');
    await preview.locator('[part=table][lang=fr] [part=stock]').waitFor();
    const previewed = await stateOf(preview);
    await screenshot(editor, 'editor-filled');

    const address = await pressPublish(editor);
    const page = await visit(address);
    assert.deepEqual(await attributesOf(page), [
      {
        mode: 'round',
        rule: 'king-stop',
        seed: 'R&D "cup"',
        scoring: 'points',
        deals: 'winnable',
        sound: 'off',
        difficulty: 'easy',
        series: 'Haven Golf',
        'time-zone': 'America/New_York',
        'first-date': '2020-02-29',
        theme: 'dark',
        disable: 'hint caddie archive tips fullscreen scenery',
        'share-url': 'https://example.com/?a=1&b=2',
        lang: 'fr',
        id: 'cup',
        style: '--golf-felt:#3d4852;height:500px;max-height:none;',
      },
    ]);
    assert.equal(await page.locator('golf-sync:defined + golf-leaderboard:defined').count(), 1);
    await screenshot(page, 'block');
    await assertPlays(page, { mode: 'round', rule: 'king-stop', deal: previewed.deal });

    const post = new URL(address).searchParams.get('p');
    const reopened = await openEditor(author, `/wp-admin/post.php?action=edit&post=${post}`);
    await reopened.canvas.locator('[data-type="golf-solitaire/game"]').click();
    assert.equal(await reopened.getByLabel('Seed', { exact: true }).inputValue(), 'R&D "cup"');
    // WordPress's editor itself asks for a template that an Author may not read.
    const errors = [...editor.errors, ...reopened.errors].filter((error) => !error.includes('403'));
    assert.deepEqual([errors, deprecations], [[], []]);
  });

  it('shows the builder’s preview for the builder’s shortcode', async () => {
    const owner = await builder.visit();
    await changeEverything(owner);
    await owner.pick('WordPress');
    const page = await visit(await publish(author, await owner.copy()), author);
    assert.deepEqual(await page.locator('.golf-solitaire-problems').allInnerTexts(), []);
    assert.deepEqual(
      await portraitOf(page.locator('golf-solitaire')),
      await portraitOf(owner.game),
    );
  });

  it('reads shortcodes as people paste them', async () => {
    const content = PASTED.map(([text]) => `[golf_solitaire ${text}]`).join('\n\n');
    const page = await visit(await publish(author, content), author);
    assert.deepEqual(
      (await attributesOf(page)).map((attributes, at) => [PASTED[at]?.[0], attributes]),
      PASTED,
    );
    assert.deepEqual(await page.locator('.golf-solitaire-problems').allInnerTexts(), []);
  });

  it('keeps every value as text, in a shortcode and in a block', async () => {
    const text = `"'><b onclick=alert(1)>[gallery]</b>`;
    const names = site.php("echo implode(' ', GolfSolitaire\\ATTRIBUTES);").split(' ');
    const settings = Object.fromEntries(names.map((name) => [name, text]));
    const entities = text.replace(/["'<>[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const escaped = text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const content = [
      `[golf_solitaire ${names.map((name) => `${name}="${entities}"`).join(' ')}]`,
      block(Object.fromEntries(names.map((name) => [name, escaped]))),
      block({ seed: ['list'], onclick: 'alert(1)', className: '"><b>' }),
    ];
    const page = await visit(await publish(author, content.join('\n\n')));
    assert.deepEqual(await attributesOf(page), [settings, settings, {}]);
    assert.equal(
      await page.evaluate(() => document.querySelector('.entry-content b, [onclick]')),
      null,
    );
    assert.deepEqual([await pluginFilesOf(page), page.errors], [STARTERS, []]);
  });

  it('leaves out what it cannot read, and tells only those who can edit the post', async () => {
    const bad = {
      felt: 'url(/picture.png)',
      accent: 'red;position:fixed',
      'card-face': '&lt;b&gt;',
      'card-back': 'gren',
      'card-back-image': 'javascript:alert(1)',
      font: 'serif;position:fixed',
      height: '1px;position:fixed',
      logo: 'javascript:alert(1)',
    };
    const typed = Object.entries(bad).map(([name, value]) => `${name}="${value}"`);
    const address = await publish(
      author,
      `[golf_solitaire daily style=a ${typed.join(' ')}]${block(bad)}`,
    );

    const page = await visit(address);
    assert.deepEqual(await attributesOf(page), [{}, {}]);
    assert.equal(await page.locator('.golf-solitaire-problems').count(), 0);

    const notes = await (
      await visit(address, author)
    )
      .locator('.golf-solitaire-problems')
      .allInnerTexts();
    const named = notes.map((note) => [...note.matchAll(/Invalid (\S+)/g)].map(([, name]) => name));
    assert.deepEqual(named, [['setting', 'setting', ...Object.keys(bad)], Object.keys(bad)]);
    assert.match(notes[0], /Invalid card-face .<b>.: expected a colour such as/);
  });

  it('comes through wp_kses_post whole, as themes print their own fields', () => {
    const shortcodes = [
      '[golf_solitaire series="R&D" time_zone=UTC id=a share_url="https://example.com/?a=1"]',
      '[golf_solitaire felt="rgb(1, 2, 3)" sky=navy card_back_image="/a.png?b=1&c=2" height=80vh]',
      '[golf_solitaire font="Source Sans 3, 1942 Report, St. Söhne, serif"]',
      '[golf_solitaire logo=/logo.png leaderboard progress]',
    ];
    for (const content of [...shortcodes, block({ seed: '617', accent: '#f80' })]) {
      const [rendered, filtered] = JSON.parse(
        site.php(`$html = do_shortcode(do_blocks('${content}'));
          echo json_encode([$html, wp_kses_post($html)]);`),
      );
      assert.match(rendered, /<golf-solitaire /);
      assert.equal(filtered, rendered.replaceAll(';">', '">'));
    }
    const stray =
      '<golf-solitaire onclick="a()" style="--golf-felt:image-set(b)"></golf-solitaire>';
    assert.equal(
      site.php(`do_shortcode('[golf_solitaire]'); echo wp_kses_post('${stray}');`),
      '<golf-solitaire></golf-solitaire>',
    );
  });

  it('gives a feed a link to the post', async () => {
    const address = await publish(author, `[golf_solitaire]${block({ seed: '1' })}`);
    for (const kind of ['rss2', 'atom']) {
      const feed = await (await visitor.request.get(`/?feed=${kind}`)).text();
      assert.equal(feed.split(`<a href="${address}">Play Golf Solitaire</a>`).length, 3, kind);
      assert.doesNotMatch(feed, /<golf-solitaire|<style|aspect-ratio/);
    }
  });

  it('follows the language of the site, unless a game has its own', async () => {
    const address = await publish(
      author,
      `[golf_solitaire]${block({ lang: 'ja' })}${block({ lang: 'zh-TW' })}`,
    );
    // Written directly, because WordPress accepts only a language that it has downloaded.
    const setLanguage = (locale) =>
      site.php(
        `$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => '${locale}']);`,
      );
    setLanguage('es_MX');
    const page = await visit(address).finally(() => setLanguage(''));
    assert.deepEqual(await languagesOf(page), ['es-MX', 'ja', 'en']);
    assert.deepEqual(await pluginFilesOf(page), ['es.js', ...STARTERS, 'ja.js']);
  });

  it('reads WordPress’s own names for languages', async () => {
    const locales = ['pt_BR', 'zh_CN', 'de_DE_formal', 'pt_PT_ao90'];
    const page = await visit(
      await publish(author, locales.map((lang) => block({ lang })).join('')),
    );
    const spoken = (await languagesOf(page)).map((tag) => tag.split('-')[0]);
    assert.deepEqual(spoken, ['pt', 'zh', 'de', 'pt']);
  });

  it('shares the post’s own address, from wherever the post is shown', async () => {
    const address = await publish(author, '[golf_solitaire]<!--nextpage-->[golf_solitaire]');
    const sharedFrom = async (path) =>
      find(await (await visitor.request.get(path)).text(), /<golf-solitaire share-url="([^"]*)"/);
    assert.equal(await sharedFrom(`${address}&token=secret`), address);
    assert.equal(await sharedFrom(`${address}&page=2`), `${address}&page=2`);
    site.hook(
      `add_filter('the_excerpt', fn () => apply_filters('the_content', get_the_content()));`,
    );
    assert.equal(await sharedFrom('/?author=3').finally(() => site.hook()), address);
  });

  it('opens a shared link on the game that it names', async () => {
    const address = await publish(
      author,
      '[golf_solitaire seed=1]\n\n[golf_solitaire seed=2 id=b]',
    );
    const page = await visit(`${address}&golf-mode=single&golf-id=b&golf-seed=617&golf-rule=wrap`);
    const deals = await page
      .locator('golf-solitaire')
      .evaluateAll((all) => all.map((g) => g.state.deal));
    assert.deepEqual(deals, [1, 617]);
  });

  it('carries a challenge to a friend, through WordPress’s redirect to a pretty address', async () => {
    const page = await visit(await publish(author, '[golf_solitaire seed=617]'));
    const game = page.locator('golf-solitaire');
    await finishHole(game);
    await game.evaluate((element) =>
      element.addEventListener('golf-share', (event) => event.preventDefault()),
    );
    await press(game, 'Share');
    const [{ url }] = await heard(page, 'golf-share');

    const usePermalinks = (form) =>
      site.php(`$wp_rewrite->set_permalink_structure('${form}'); flush_rewrite_rules(false);`);
    usePermalinks('/%postname%/');
    const friend = await visit(url, author).finally(() => usePermalinks(''));
    assert.match(friend.url(), /\/golf[-\d]*\/\?golf-/);
    const { rivals } = await stateOf(friend.locator('golf-solitaire'));
    assert.deepEqual(rivals, [
      { name: null, strokes: (await stateOf(game)).strokes, helped: false },
    ]);
  });

  it('shows a pasted replay as a review, and an unfinished one as a puzzle', async () => {
    const puzzle = 'g1-s-2-95-2f1f5330f6325f4f015664412253f';
    const content = [
      `[golf_solitaire replay=“${puzzle}03104f6f5f4ff0216\n” at=“12”]`,
      block({ replay: `“${puzzle}”`, at: '3' }),
    ];
    const page = await visit(await publish(author, content.join('\n\n')));
    await page.getByText('What would you play?').first().waitFor();
    const screens = (await heard(page, 'screen-change')).map(({ screen }) => screen);
    assert.deepEqual([screens, await troublesOf(page)], [['review', 'puzzle'], []]);
  });

  it('runs every shortcode in the guide', async () => {
    const snippets = [...read('docs/guides/wordpress.md').matchAll(/```text\n(.*?)```/gs)];
    const page = await visit(
      await publish(author, snippets.map(([, code]) => code).join('\n')),
      author,
    );
    const games = await page.locator('golf-solitaire').all();
    const [title, round, daily, own, club, ...untested] = await Promise.all(games.map(stateOf));
    assert.deepEqual(
      [title, round.seed, round.holes, daily.mode, club.series, untested],
      [null, 'club night', 9, 'daily', own.series, []],
    );
    assert.equal(
      own.deal,
      dailyDeal(own.seed, { series: 'Harbour Golf', difficulty: 'weekly' }).number,
    );
    await page.locator('golf-today').scrollIntoViewIfNeeded();
    await page.locator('golf-today [part=link][href="/golf/"]').waitFor();
    assert.deepEqual(await languagesOf(page), ['en-US', 'en-US', 'de', 'en-US', 'en-US']);
    assert.equal((await games[2].boundingBox()).height, 480);
    assert.equal(await page.locator('.golf-solitaire-problems').count(), 0);
    assert.deepEqual(await troublesOf(page), []);
  });

  for (const [kind, theme] of Object.entries(THEMES)) {
    describe(`in a ${kind} theme`, () => {
      beforeAll(() => {
        const isBlockTheme = site.php(`switch_theme('${theme}'); echo (int) wp_is_block_theme();`);
        assert.equal(isBlockTheme, kind === 'block' ? '1' : '0');
      });

      it('adds nothing to a page with no game', async () => {
        const page = await visit(await publish(author, 'Write [[golf_solitaire]] for a game.'));
        assert.match(
          await page.locator('.entry-content').innerText(),
          /Write \[golf_solitaire\] for/,
        );
        assert.doesNotMatch(await page.content(), /golf-solitaire/);
      });

      for (const [way, content] of [
        ['shortcode', `[golf_solitaire seed="${kind} 1"]`],
        ['block', block({ seed: `${kind} 1`, align: 'wide' })],
      ]) {
        it(`loads the script once for a ${way}, and plays`, async () => {
          const page = await visit(await publish(author, content));
          assert.deepEqual(await pluginFilesOf(page), STARTERS);
          await screenshot(page, `${kind}-${way}`);
          await assertPlays(page, { seed: `${kind} 1` });
        });
      }

      it('fits each game to the screen, and holds its place until the script loads', async () => {
        const content = `[golf_solitaire seed=1]\n\n${block({ align: 'wide', logo: '/wp-includes/images/w-logo-blue.png' })}${block({ height: '800' })}`;
        const address = await publish(author, content);
        const [loaded, waiting] = [await visit(address), await visitor.newPage()];
        await waiting.route('**/golf-solitaire.js*', (route) => route.abort());
        await waiting.goto(address);
        assert.equal(await waiting.locator('golf-solitaire:not(:defined)').count(), 3);

        for (const size of SIZES) {
          const boxesOn = async (page) => {
            await page.setViewportSize(size);
            return page.locator('.wp-block-golf-solitaire-game').evaluateAll(async (games) => {
              await document.fonts.ready;
              return games.map((game) => [game.offsetTop, game.offsetWidth, game.offsetHeight]);
            });
          };
          const boxes = await boxesOn(loaded);
          assert.deepEqual(await boxesOn(waiting), boxes);
          const fitted = ([, width]) => Math.round(Math.min(1.6 * width, 640, size.height - 16));
          assert.deepEqual(
            boxes.map(([, , height]) => height),
            [fitted(boxes[0]), fitted(boxes[1]), 800],
          );
        }
      });
    });
  }

  it('has caused no PHP error, warning or notice', () => {
    assert.deepEqual(site.complaints(), []);
  });
});
