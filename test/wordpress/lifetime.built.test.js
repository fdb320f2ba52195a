// One site through the plugin's life: unused, upgraded from version 1, deleted, and on a network.
import assert from 'node:assert/strict';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { Club, expectAnswer, expectRefusal } from '../support/club-protocol/club.js';
import { fixture } from '../support/expected.js';
import { linkTo, SCREEN, WordPressClub } from '../support/wordpress/club.js';
import { block, boardOf, find, installPlugin } from '../support/wordpress/http.js';

const VERSION_1 = fixture('wordpress-1/club.sql');
const NOTHING = { tables: 0, options: 0, meta: 0 };

let wordpress, site, admin, editor, author, guest, club;

beforeAll(async () => {
  ({ site, admin, editor, author, guest } = wordpress = await WordPressClub.start());
  club = await Club.open(wordpress);
});
afterAll(() => site?.stop());

const stored = (prefix = 'wp_') =>
  site.evaluate(`[
    'tables' => count($wpdb->get_col("SHOW TABLES LIKE '${prefix}golf%'")),
    'options' => count($wpdb->get_col("SELECT 1 FROM wp_options WHERE option_name LIKE '%golf%'")),
    'meta' => count($wpdb->get_col("SELECT 1 FROM wp_usermeta WHERE meta_key LIKE '${prefix}golf%'")),
  ]`);

const routes = async () =>
  Object.keys((await guest.send('GET', '/?rest_route=/')).routes).filter((route) =>
    route.startsWith('/golf-solitaire/v1/'),
  );

/** Reads the board of the first post that has some text. */
async function openBoard(text) {
  const search = `/?rest_route=/wp/v2/posts&orderby=id&order=asc&search=${text}`;
  wordpress.board = boardOf((await guest.send('GET', search))[0]);
}

const browser = (key, name) => Object.assign(club.guest(name), { key });

describe('a site that ticks nothing', () => {
  it('has no table, option, route, screen or script of the club', async () => {
    const { link } = await author.publish(`[golf_solitaire leaderboard=off]${block({})}`);
    assert.doesNotMatch(await guest.read(link), /golf-club|golf-sync|golf-leaderboard|wiring/);
    wordpress.runPrivacyTool('eraser', 'ann@example.com');
    assert.deepEqual([stored(), await routes()], [NOTHING, []]);
    assert.equal((await editor.ask(SCREEN)).status, 403);
  });

  it('gains only the route of what is then ticked', async () => {
    await author.publish('[golf_solitaire progress]');
    assert.deepEqual(await routes(), ['/golf-solitaire/v1/progress']);
    assert.deepEqual(stored(), { ...NOTHING, options: 1 });
    assert.match(await admin.read(SCREEN), /Deleting the plugin/);
  });
});

describe('what version 1 stored', () => {
  beforeAll(async () => {
    site.php('GolfSolitaire\\delete_club();');
    site.sql(VERSION_1);
    await club.at('2027-03-04');
  });

  it('is kept whole while the upgrade fails halfway', async () => {
    site.php('GolfSolitaire\\make_missing_tables();');
    site.sql(`CREATE TRIGGER refuse BEFORE INSERT ON wp_golf_solitaire_player_scores FOR EACH ROW
      IF NEW.id = 8 THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'Refused by the test'; END IF`);
    await openBoard('Harbour');
    await expectRefusal(club.guest('Cy').get(), 500, 'failed');
    site.sql('DROP TRIGGER refuse');
    // Several requests finish it at once.
    await Promise.all([1, 2, 3].map(() => expectAnswer(club.guest('Cy').get(), { status: 200 })));
    const count = (table) =>
      site.evaluate(`$wpdb->get_var('SELECT COUNT(*) FROM wp_golf_solitaire_${table}')`);
    assert.deepEqual([count('scores'), count('player_scores')], ['0', '16']);
  });

  it('has its tables, with the two Sams apart and no login among the names', async () => {
    await club.expectTable({ date: '2027-03-01' }, ['1 Sam 2', '2 Ann 11', '3 Zoë 😀 16']);
    await club.expectTable({ date: '2027-03-02' }, [
      ...['1 Bob 9', '2 Albа 20', '3 Keyless 22'],
      ...['4 Sam 2 23', '4 Player 1 23', '6 Bob 2 26'],
    ]);
    await club.expectTable({ date: '2027-03-03' }, ['1 Bob 18', '2 Zoë 😀 19', '2 Ann 19']);
    const week = { week: '2027-03-01' };
    await expectAnswer(browser('browser-a').get(week), { own: { name: 'Sam', days: 1 } });
    await expectAnswer(browser('browser-b').get(week), { own: { name: 'Sam 2', days: 1 } });
    await expectAnswer(browser('browser-d').get({ date: '2027-03-01' }), { removed: true });
    await expectAnswer((await club.account('Admin')).get(week), {
      own: { name: 'Player 1' },
      reader: { name: null, mayName: true },
    });
  });

  it('keeps the scores on other cards for the organiser, with no place', async () => {
    const list = await editor.read(`${SCREEN}&tab=scores`);
    const csv = await editor.read(linkTo('download', list));
    assert.deepEqual(csv.match(/^[\d-]+,[^,]*,,"\w+"/gm), [
      '2027-03-02,"Harbour Golf",,"Sly"',
      '2027-03-03,"Harbour Golf",,"Ann"',
    ]);
    assert.equal(csv.trim().split('\n').length, 1 + 15);
  });

  it('has its progress as the first entry, under the same profile', async () => {
    const { data } = site.evaluate(
      'json_decode(stripslashes($input))',
      find(VERSION_1, /'wp_golf_solitaire_progress', '(.*)'\);/),
    );
    const profile = site.evaluate(`md5('4 ' . get_userdata(4)->user_registered)`);
    const entries = [{ number: 1, data }];
    await expectAnswer((await club.account('Ann')).load(), { profile, era: 0, entries });
    assert.equal(stored().meta, 0);
  });

  it('goes on, for its players and in each series', async () => {
    const daily = { difficulty: 'hard' };
    await expectAnswer(browser('browser-b', 'Sam').post(15, { daily }), { name: 'Sam 2' });
    await expectAnswer((await club.account('Admin')).post(16, { daily, name: 'Al' }), { place: 2 });
    await openBoard('wrap');
    await expectAnswer(browser('browser-a').get({ date: '2027-03-03' }), {
      cards: { rule: 'wrap', difficulty: 'any' },
      own: { name: 'Sam', strokes: 16 },
    });
  });
});

describe('deleting the plugin', () => {
  async function deletePlugin() {
    const link = async (action) =>
      find(await admin.read('plugins.php'), RegExp(`href="([^"]*action=${action}[^"]*golf[^"]*)"`));
    await admin.read(await link('deactivate'));
    await admin.read(`${await link('delete-selected')}&verify-delete=1`);
    assert.doesNotMatch(await admin.read('plugins.php'), /Golf Solitaire/);
  }

  it('keeps everything for the next install', async () => {
    const kept = stored();
    await deletePlugin();
    assert.deepEqual([stored(), await routes()], [kept, []]);
    await installPlugin(admin);
    await club.expectTable({ date: '2027-03-03' }, ['1 Sam 16']);
  });

  it('keeps nothing once an administrator has chosen that', async () => {
    const address = `${SCREEN}&tab=settings`;
    const _wpnonce = find(await admin.read(address), /name="_wpnonce" value="(\w+)"/);
    const body = new URLSearchParams({ _wpnonce, action: 'on-delete', 'delete-data': 1 });
    await admin.read(address, { method: 'POST', body });
    await deletePlugin();
    assert.deepEqual(stored(), NOTHING);
  });
});

it('removes the club of a network’s site along with that site, and no other', async () => {
  await installPlugin(admin);
  site.makeNetwork();
  site.php(`foreach (['/one/', '/two/'] as $path) {
    switch_to_blog(wp_insert_site(['domain' => 'example.com', 'path' => $path]));
    do_shortcode('[golf_solitaire leaderboard]');
    update_user_meta(4, $wpdb->prefix . 'golf_solitaire_progress', 'from version 1');
    restore_current_blog();
  }`);
  const whole = { tables: 8, options: 0, meta: 1 };
  assert.deepEqual([stored('wp_2_'), stored('wp_3_')], [whole, whole]);
  site.php('wp_delete_site(2);');
  assert.deepEqual([stored('wp_2_'), stored('wp_3_')], [NOTHING, whole]);
});

it('has caused no PHP error, warning or notice', () => {
  assert.deepEqual(
    site.complaints().filter((line) => !line.includes('Refused by the test')),
    [],
  );
});
