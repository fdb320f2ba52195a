// What the club does on WordPress beyond the shared cases, by plain requests.
import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'vitest';
import { dailyDeal, deal, scoreHole, verifyReplay } from '../../dist/engine.js';
import { Club, expectAnswer, expectRefusal } from '../support/club-protocol/club.js';
import { replayWith, TODAY } from '../support/club-protocol/index.js';
import { REPLAYS } from '../support/club-protocol/texts.js';
import { vectors } from '../support/expected.js';
import { linkTo, PROGRESS, SCREEN, SETTINGS } from '../support/wordpress/club.js';
import { useWordPressClub } from '../support/wordpress/club.js';
import { block, boardOf, find } from '../support/wordpress/http.js';

const RULES = ['king-stop', 'standard', 'ace-on-king', 'wrap'];

let wordpress, site, admin, editor, author, guest, club, cy, ann;
useWordPressClub((started) => ({ site, admin, editor, author, guest } = wordpress = started));
beforeEach(async () => {
  club = await Club.open(wordpress);
  [cy, ann] = [club.guest('Cy'), await club.account('Ann')];
});

const shortcode = (settings) =>
  `[golf_solitaire ${Object.entries(settings)
    .map(([name, value]) => `${name}=“${value}”`)
    .join(' ')}]`;
const notesOf = (post) => /golf-solitaire-problems">([^<]*)/.exec(post.content.rendered)?.[1] ?? '';
const open = (post) => (wordpress.board = boardOf(post));

describe('PHP and the engine', () => {
  const mapped = (call, inputs) =>
    site.evaluate(`array_map(fn ($each) => GolfSolitaire\\${call}, $input)`, inputs);

  function attempt(work) {
    try {
      return work();
    } catch {
      return null;
    }
  }

  it('score the shared replays alike, and careless play of 200 deals with a move changed', () => {
    const isLegal = (hole) => attempt(() => scoreHole({ ...hole, seconds: 1 })) !== null;
    const careless = Array.from({ length: 200 }, (_, at) => {
      const hole = { deal: deal(`php ${at}`), rule: RULES[at % 4], moves: [] };
      for (;;) {
        const next = [0, 1, 2, 3, 4, 5, 6]
          .map((column) => (column + hole.moves.length) % 7)
          .concat('flip')
          .find((move) => isLegal({ ...hole, moves: [...hole.moves, move] }));
        if (next === undefined) break;
        hole.moves.push(next);
      }
      const moves = hole.moves.map((move) => `${move}`[0]);
      const start = `g1-${hole.rule[0]}-${hole.deal.number}-1-`;
      return [moves, moves.with(at % moves.length, at % 7)].map((line) => start + line.join(''));
    }).flat();
    const strokes = careless.map((replay) => attempt(() => verifyReplay(replay).strokes));
    assert.ok(strokes.includes(null) && strokes.filter((value) => value !== null).length >= 200);
    const cases = [...REPLAYS, ...careless.map((replay, at) => [replay, strokes[at]])];
    const holes = mapped('verify_replay($each[0])', cases);
    assert.deepEqual(
      holes.map((hole, at) => [cases[at][0], hole.strokes ?? null]),
      cases,
    );
  });

  it('spell a series alike', () => {
    const spellings = [
      ...vectors.seeds.map(({ seed, canonical }) => [seed, canonical]),
      ...['ΟΔΟΣ ΣΟΦΙΑΣ', 'İSTANBUL'].map((name) => [name, name.toLowerCase()]),
    ];
    assert.deepEqual(
      mapped('canonical_series($each[0])', spellings),
      spellings.map(([, canonical]) => canonical),
    );
  });

  it('deal a day alike, under each rule and difficulty', () => {
    const days = [
      ['', TODAY, 'standard', 'any'],
      ...RULES.flatMap((rule, week) =>
        ['any', 'easy', 'medium', 'hard'].map((difficulty, day) => {
          return ['hävn ⛳', `2027-05-${10 + 4 * week + day}`, rule, difficulty];
        }),
      ),
    ];
    assert.deepEqual(
      mapped('daily_deal(...$each)', days),
      days.map(
        ([series, date, rule, difficulty]) =>
          dailyDeal(date, { series: series || null, rule, difficulty }).number,
      ),
    );
  });
});

describe('a board', () => {
  it('is the same for every reader, and no answer may be cached', async () => {
    const readers = [await wordpress.account('ann'), guest];
    const [hers, anyones] = await Promise.all(
      readers.map(async (reader) =>
        find(await reader.read(wordpress.post.link), /(<golf-solitaire .*<\/golf-leaderboard>)/),
      ),
    );
    assert.equal(hers, anyones);
    assert.doesNotMatch(hers, /wp-admin/);
    for (const reader of readers) {
      for (const address of [wordpress.board, PROGRESS]) {
        assert.match((await reader.call(address)).headers.get('cache-control'), /no-store/);
      }
    }
  });

  it('cannot be made up', async () => {
    const real = wordpress.board;
    const signed = new URL(real, site.origin).searchParams.get('board');
    const [claim, signature] = signed.split('.');
    const changed = `${Buffer.from(claim, 'base64url')}`.replace('Harbour', 'Haven');
    const forged = `${Buffer.from(changed).toString('base64url')}.${signature}`;
    for (const other of [forged, claim, '', `${signed}&board[]=1`]) {
      wordpress.board = real.replace(signed, other);
      await expectRefusal(cy.post(15), 404, 'board');
      await expectRefusal(cy.get(), 404, 'board');
    }
  });

  for (const [way, write] of Object.entries({
    block: (settings) => `<!-- wp:group -->${block(settings)}<!-- /wp:group -->`,
    shortcode,
  })) {
    it(`follows a ${way} as it is unticked, even for a page that is still open`, async () => {
      const { id } = wordpress.post;
      await cy.enter(15);
      const respelt = { series: 'HARBOUR  golf', difficulty: 'Weekly', rule: 'A·K wrap' };
      await editor.publish(write({ ...SETTINGS, ...respelt, guests: 'no' }), id);
      await expectAnswer(cy.get(), { count: 1, reader: { mayPost: false } });
      const changes = [{ rule: 'standard' }, { rule: 'wrap', difficulty: 'weekly' }];
      await expectAnswer(cy.get({ about: 'today' }), { club: { changes } });
      await editor.publish(write({ series: SETTINGS.series }), id);
      await expectRefusal(ann.post(15), 404, 'board');
    });
  }

  it('shows its names only to those who may read its post', async () => {
    await cy.enter(15);
    const hidden = [{ status: 'draft' }, { status: 'private' }, { password: 'secret' }];
    for (const fields of hidden) {
      await editor.publish(block(SETTINGS), wordpress.post.id, fields);
      for (const reader of [cy, ann]) await expectRefusal(reader.get(), 404, 'board');
      await expectAnswer((await club.account('Editor')).get(), { count: 1 });
    }
  });

  it('is not opened to guests, or changed, by an Author’s page of the same series', async () => {
    await wordpress.change({ guests: false });
    await ann.enter(15);
    const theirs = { ...SETTINGS, rule: 'wrap', 'time-zone': 'Asia/Tokyo' };
    const draft = await author.publish(block(theirs), '', { status: 'draft' });
    open(draft);
    await expectRefusal(cy.post(15), 404, 'board');
    assert.match(notesOf(await author.publish(block(theirs), draft.id)), /Another page/);
    await expectRefusal(cy.post(15), 401, 'sign-in');
    const kept = { timeZone: 'Europe/London', changes: [{ rule: 'standard' }] };
    await expectAnswer(cy.get({ about: 'today' }), { club: kept });

    await editor.publish(block(SETTINGS), wordpress.post.id, { status: 'private' });
    await expectRefusal(cy.get(), 404, 'board');
  });

  it('is not opened by an Author’s pattern, or by the editor’s preview of a block', async () => {
    await wordpress.change({ guests: false });
    const pattern = await author.send('POST', '/?rest_route=/wp/v2/blocks', {
      ...{ status: 'publish', title: 'Mine' },
      content: block(SETTINGS),
    });
    open(await author.publish(`<!-- wp:block {"ref":${pattern.id}} /-->`));
    await expectRefusal(cy.post(15), 401, 'sign-in');

    const renderer = '/?rest_route=/wp/v2/block-renderer/golf-solitaire/game&context=edit';
    const { rendered } = await author.send('POST', renderer, { attributes: SETTINGS });
    assert.match(rendered, /<golf-solitaire /);
    assert.doesNotMatch(rendered, /<golf-leaderboard/);
  });

  it('passes from an Author’s page to an editor’s, and on when that one goes', async () => {
    const haven = { ...SETTINGS, series: 'Haven' };
    const zone = async () => (await cy.get({ about: '2020-01-01' })).club.timeZone;
    open(await author.publish(block({ ...haven, 'time-zone': 'Asia/Tokyo' })));
    assert.equal(await zone(), 'Asia/Tokyo');
    const { id } = await editor.publish(block(haven));
    assert.equal(await zone(), 'Europe/London');
    await editor.send('DELETE', `/?rest_route=/wp/v2/posts/${id}`);
    assert.equal(await zone(), 'Asia/Tokyo');
  });

  it('keeps each series apart, and may be printed by a theme', async () => {
    const html = site.evaluate(`do_shortcode('[golf_solitaire leaderboard guests rule=wrap]')`);
    await cy.enter(15);
    open({ content: { rendered: html } });
    await cy.enter(16, { daily: { series: null, difficulty: 'any' } });
    await club.expectTable({}, ['1 Cy 16']);
  });

  it('tells an editor what it could not read, and when a change starts', async () => {
    const bad =
      '[golf_solitaire leaderboard=maybe guests][golf_solitaire leaderboard time_zone=Mars first_date=soon]';
    const { content } = await author.publish(bad);
    assert.deepEqual(content.rendered.match(/Invalid \S+|Guests can post only/g), [
      'Invalid leaderboard',
      'Guests can post only',
      'Invalid time-zone',
      'Invalid first-date',
    ]);
    await cy.enter(15);
    const post = await editor.publish(block({ ...SETTINGS, rule: 'wrap' }), wordpress.post.id);
    const told = /“wrap” and the difficulty “weekly” start on March 5, 2027/;
    assert.match(notesOf(post), told);
    assert.match(await editor.read(SCREEN), told);
  });

  it('gives the game its calendar', () => {
    const calendars = site.evaluate(
      `array_map(function ($case) {
        update_option('timezone_string', $case[0]);
        update_option('gmt_offset', $case[1]);
        return do_shortcode("[golf_solitaire leaderboard $case[2]]");
      }, $input)`,
      [
        ['Asia/Tokyo', '', ''],
        ['Asia/Tokyo', '', 'time_zone="america / new york" first_date=2027/3/4'],
        ['Asia/Tokyo', '', 'time_zone=Asia/Calcutta'],
        ['Asia/Tokyo', '', 'time_zone=cet'],
        ['Asia/Tokyo', '', 'time_zone=+01:00 first_date=04/03/2027'],
        ['', -5, ''],
        ['', 0, ''],
      ],
    );
    assert.deepEqual(
      calendars.map((html) => find(html, /<golf-solitaire (.*?)>/)),
      [
        'time-zone="Asia/Tokyo"',
        'time-zone="America/New_York" first-date="2027-03-04"',
        'time-zone="Asia/Calcutta"',
        'time-zone="Europe/Brussels"',
        'time-zone="Asia/Tokyo"',
        'time-zone="Etc/GMT+5"',
        'time-zone="UTC"',
      ],
    );
  });

  it('turns at midnight on a site at UTC+5:30', async () => {
    await editor.publish(block({ ...SETTINGS, 'time-zone': '' }), wordpress.post.id);
    site.hook(`add_filter('pre_option_gmt_offset', fn () => 5.5, 20);`);
    for (const [time, today] of [
      ['18:29:59', TODAY],
      ['18:30:00', '2027-03-05'],
    ]) {
      await club.at(`${TODAY}T${time}Z`);
      await expectAnswer(cy.get({ about: TODAY }), { today, club: { timeZone: '+05:30' } });
    }
  });
});

describe('a reader', () => {
  it('is an account only with the nonce, which is not in /wp-admin/', async () => {
    await ann.save({ data: 'hers' });
    const hers = await wordpress.account('ann');
    const address = find(wordpress.post.content.rendered, /data-nonces="([^"]*)"/);
    const nonce = JSON.parse(await hers.read(address, { method: 'POST' }));
    const statuses = [];
    for (const headers of [{}, { 'X-WP-Nonce': 'old' }, { 'X-WP-Nonce': nonce }]) {
      statuses.push((await hers.ask(PROGRESS, { headers })).status);
    }
    assert.deepEqual(statuses, [401, 403, 200]);
  });

  it('is told to sign in, however a plugin closes the REST API to guests', async () => {
    for (const status of [401, 403]) {
      site.hook(`add_filter('rest_authentication_errors', fn ($error) =>
        is_user_logged_in() ? $error : new WP_Error('closed', 'No.', ['status' => ${status}]));`);
      await expectRefusal(cy.get(), 401, 'sign-in');
    }
    await ann.enter(15);
  });

  it('has the public name of their profile, made to fit, but never their login', async () => {
    const shown = {
      'Ann &amp; O&#039;Neil': "Ann & O'Neil",
      'Wolfeschlegelsteinhausen Bergerdorff': 'Wolfeschlegelsteinhausen',
      '\u202enna\n b': 'nna b',
      'ann.lee@example.com': null,
      admin: null,
      '\u200b': null,
    };
    const made = site.evaluate(
      `array_map(function ($name) {
        $user = get_userdata(1);
        $user->display_name = $name;
        return GolfSolitaire\\account_name($user);
      }, $input)`,
      Object.keys(shown),
    );
    assert.deepEqual(made, Object.values(shown));

    const [first, second] = [await club.account('Dlee'), await club.account('Dlee2')];
    site.sql(`UPDATE wp_users SET display_name = 'Di Lee' WHERE user_login LIKE 'dlee%'`);
    await expectAnswer(first.post(15, { name: undefined }), { status: 201, name: 'Di Lee' });
    await expectAnswer(second.get(), { reader: { name: null, mayName: true } });
  });

  it('counts as one address whatever the port, and across an IPv6 /64', async () => {
    const comeFrom = (address) =>
      site.hook(`$_SERVER['REMOTE_ADDR'] = '${address}';
        add_filter('golf_solitaire_limits', fn () => ['new_guests_in_ten_minutes' => 1]);`);
    const statuses = [];
    for (const address of [
      ...['192.0.2.1:1000', '192.0.2.1:2000', '::ffff:192.0.2.1', '::ffff:192.0.2.2'],
      ...['2001:db8::1', '[2001:db8::2]:443', '2001:db8:0:1::1'],
    ]) {
      comeFrom(address);
      statuses.push((await club.guest(`Guest ${'abcdefg'[statuses.length]}`).post(15)).status);
    }
    assert.deepEqual(statuses, [201, 429, 429, 201, 201, 429, 201]);
    await ann.enter(15);
  });

  it('is kept off a full day only as a guest, and saves 120 times a minute', async () => {
    site.hook(`add_filter('golf_solitaire_limits', fn ($limits) =>
      ['scores_a_day' => 1, 'saves_a_minute' => $limits['saves_a_minute'] / 60]);`);
    await cy.enter(15);
    await expectRefusal(club.guest('Di').post(15), 403, 'full');
    await ann.enter(15);
    const statuses = [];
    for (const data of 'abc') statuses.push((await ann.save({ data })).status);
    assert.deepEqual(statuses, [200, 200, 429]);
  });
});

describe('the database', () => {
  /** Has each insert into some tables run a statement first, for as long as `work` takes. */
  async function beforeInserts(tables, statement, work) {
    const create = (table) =>
      `CREATE TRIGGER ${table} BEFORE INSERT ON wp_golf_solitaire_${table} FOR EACH ROW ${statement};`;
    site.sql(tables.map(create).join(''));
    await work().finally(() => site.sql(tables.map((table) => `DROP TRIGGER ${table};`).join('')));
  }

  it('makes one score of posts that race, and loses no save', async () => {
    const statusesOf = async (sent) => (await Promise.all(sent)).map(({ status }) => status).sort();
    // A slow write keeps the others between their check and their own write.
    const tables = ['players', 'player_scores', 'progress_log'];
    await beforeInserts(tables, 'SET @slept = SLEEP(0.1)', async () => {
      assert.deepEqual(await statusesOf([15, 15, 15].map((n) => cy.post(n))), [200, 200, 201]);
      assert.deepEqual(await statusesOf([12, 13, 14].map((n) => ann.post(n))), [201, 409, 409]);
      const rivals = [16, 17, 18].map((n) => club.guest('Sam', `browser ${n}`).post(n));
      assert.deepEqual(await statusesOf(rivals), [201, 409, 409]);
      await Promise.all([...'abc'].map((data) => ann.save({ data })));
    });
    await expectAnswer(cy.get(), { count: 3 });
    assert.deepEqual((await ann.texts()).sort(), [...'abc']);
  });

  it('keeps what was answered as saved through kill -9', async () => {
    await ann.enter(15);
    await ann.save({ data: 'kept' });
    await site.crash();
    await club.expectTable({}, ['1 Ann 15']);
    assert.deepEqual(await ann.texts(), ['kept']);
  });

  it('is not taken to have saved what it would not write', async () => {
    const { id } = await ann.save({ data: 'kept' });
    const refuse = `SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'Refused by the test'`;
    await beforeInserts(['player_scores', 'progress_log'], refuse, async () => {
      await expectRefusal(cy.post(15), 500, 'failed');
      await expectRefusal(ann.save({ data: 'lost', replaces: [id] }), 500, 'failed');
    });
    await cy.enter(15);
    assert.deepEqual(await ann.texts(), ['kept']);
  });

  it('gets a missing table back, for a reader and for the privacy tools', async () => {
    const drop = () =>
      site.sql('DROP TABLE wp_golf_solitaire_player_scores, wp_golf_solitaire_progress_log');
    drop();
    assert.deepEqual(wordpress.runPrivacyTool('exporter', 'ann@example.com'), {
      data: [],
      done: true,
    });
    drop();
    await ann.enter(15);
  });

  it('shows a past day’s scores after the table of days is lost', async () => {
    await cy.enter(15);
    await club.at('2027-04-03');
    site.sql('DROP TABLE wp_golf_solitaire_days');
    await club.expectTable({ date: TODAY }, ['1 Cy 15']);
  });

  it('gives and erases an account’s data through WordPress’s privacy tools', async () => {
    const bob = await club.account('Bob');
    for (const [at, reader] of [ann, bob].entries()) {
      await reader.enter(15 + at);
      await reader.save({ data: 'games' });
    }
    const valuesOf = (email) =>
      wordpress
        .runPrivacyTool('exporter', email)
        .data.map(({ data }) => data.map(({ value }) => value));
    assert.deepEqual(valuesOf('ann@example.com'), [
      [TODAY, 'Harbour Golf', '15', replayWith(15), `${TODAY} 12:00:00`],
      ['Ann'],
      ['games'],
    ]);
    assert.equal(wordpress.runPrivacyTool('eraser', 'nobody@example.com').items_removed, false);
    assert.deepEqual(wordpress.runPrivacyTool('eraser', 'ann@example.com'), {
      ...{ items_removed: true, items_retained: false },
      ...{ messages: [], done: true },
    });
    assert.deepEqual([valuesOf('ann@example.com'), await bob.texts()], [[], ['games']]);

    site.php(`require 'wp-admin/includes/user.php'; wp_delete_user(username_exists('bob'));`);
    await club.expectTable({}, []);
    const entries = `$wpdb->get_var('SELECT COUNT(*) FROM wp_golf_solitaire_progress_log')`;
    assert.equal(site.evaluate(entries), '0');
  });
});

describe('the Golf scores screen', () => {
  const download = async (query) => {
    const response = await editor.ask(linkTo('download', await editor.read(`${SCREEN}&${query}`)));
    return Buffer.from(await response.arrayBuffer()).toString();
  };

  it('does nothing without the right and the nonce', async () => {
    await cy.enter(15);
    const list = await editor.read(`${SCREEN}&tab=scores`);
    const ban = `${await wordpress.pageOf('Cy')}&action=ban`;
    for (const link of [linkTo('remove', list), linkTo('download', list), ban]) {
      assert.equal((await author.ask(link)).status, 403);
      assert.equal((await editor.ask(link.replace(/_wpnonce=\w+/, ''))).status, 403);
    }
    assert.equal((await author.ask(SCREEN)).status, 403);
    for (const action of ['backup', 'on-delete']) {
      const page = await wordpress.submit(`${SCREEN}&tab=settings`, { action });
      assert.match(page, /Only an administrator/);
    }
    await club.expectTable({}, ['1 Cy 15']);
  });

  it('names the cause of what it refuses', async () => {
    await cy.enter(15);
    await ann.enter(16);
    const act = async (fields) => wordpress.submit(await wordpress.pageOf('Cy'), fields);
    assert.match(await act({ action: 'rename', name: 'ANN' }), /Another player is called “Ann”/);
    assert.match(await act({ action: 'rename', name: ' ' }), /A name is one visible line/);
    assert.match(await act({ action: 'erase' }), /Tick the box/);
    await wordpress.addSeason({ from: '2027/3/1', to: '2027-03-31' });
    for (const [from, to, cause] of [
      ['2027-03-31', '2027-04-30', /overlaps the season of March 1, 2027 to March 31, 2027/],
      ['2027-05-02', '2027-05-01', /a last day that is not before it/],
      ['2027-05-01', '2028-05-01', /up to 366 days/],
    ]) {
      assert.match(await wordpress.addSeason({ from, to }), cause);
    }
    await club.expectTable({}, ['1 Cy 15', '2 Ann 16']);
  });

  it('gives the scores and each table as CSV, as the board has them', async () => {
    await cy.enter(14, { date: '2027-03-03' });
    await cy.enter(20);
    await ann.enter(15);
    await club.guest('Rude').enter(12);
    await wordpress.remove('Rude', TODAY);
    const hole = (strokes) =>
      `${strokes},${replayWith(strokes).split('-')[2]},standard,${replayWith(strokes)},${TODAY} 12:00:00`;
    assert.deepEqual((await download(`tab=scores&from=${TODAY}`)).split('\r\n'), [
      '\ufeffdate,series,place,name,player,strokes,deal,rule,replay,posted_utc',
      `${TODAY},"Harbour Golf",1,"Ann",user 4,${hole(15)}`,
      `${TODAY},"Harbour Golf",2,"Cy",guest,${hole(20)}`,
      '',
    ]);
    const [both, today] = [
      ['1,"Cy",guest,2,34', '2,"Ann",user,1,15'],
      ['1,"Ann",user,1,15', '2,"Cy",guest,1,20'],
    ];
    for (const [kind, from, rows] of [
      ['season', '2027-03-01', both],
      ['week', '2027-03-01', both],
      ['day', TODAY, today],
    ]) {
      assert.deepEqual((await download(`table=${kind}`)).split('\r\n'), [
        `\ufeff${kind},series,place,name,player,days,strokes`,
        ...rows.map((row) => `${from},"Harbour Golf",${row}`),
        '',
      ]);
    }
  });

  it('keeps names as text, on the page and in the CSV', async () => {
    const cells = {
      '=1+1': `"'=1+1"`,
      '+A1': `"'+A1"`,
      '-A1': `"'-A1"`,
      '@SUM(A1)': `"'@SUM(A1)"`,
      '＝A1': `"'＝A1"`,
      '\u200b=A2': `"'\u200b=A2"`,
      '007': `"'007"`,
      'May 4': `"'May 4"`,
      TRUE: `"'TRUE"`,
      'a;=1+1': `"a;'=1+1"`,
      'Al "Ace", \\"Jr': `"Al ""Ace"", \\""Jr"`,
      'Zoë 山田 😀': `"Zoë 山田 😀"`,
      '<b>&lt; %s {days}': `"'<b>&lt; %s {days}"`,
    };
    for (const name of Object.keys(cells)) await club.guest(name).enter(15);
    const written = [...(await download('table=day')).matchAll(/,1,(".*"),guest,/g)];
    assert.deepEqual(
      written.map(([, cell]) => cell),
      Object.values(cells),
    );
    for (const tab of ['standings', 'scores', 'players']) {
      const page = await editor.read(`${SCREEN}&tab=${tab}`);
      assert.match(page, /<bdi>&lt;b&gt;&amp;lt; %s \{days\}<\/bdi>/);
      assert.doesNotMatch(page, /<b>&/);
    }
  });

  it('opens Standings on the last season’s winner, unchecked, until the next has a score', async () => {
    const read = (query = '') => editor.read(`${SCREEN}&tab=standings${query}`);
    await cy.enter(15);
    await club.at('2027-04-03');
    assert.match(await read(), /notice-info[^>]*><p>The winner is Cy\. <strong>Fair play is not/);
    assert.match(await read('&date=2027-04-01'), /No scores\./);
    await ann.enter(15);
    assert.doesNotMatch(await read(), /The winner is/);
  });

  it('gives an administrator a backup that puts everything back', async () => {
    const name = `O'Neil \\ 100% 😀`;
    await club.guest(name).enter(15);
    await ann.save({ data: 'games' });
    const address = `${SCREEN}&tab=settings`;
    const _wpnonce = find(await admin.read(address), /name="_wpnonce" value="(\w+)"/);
    const body = new URLSearchParams({ _wpnonce, action: 'backup' });
    const backup = await admin.read(address, { method: 'POST', body });

    await cy.enter(12);
    site.sql('DROP TABLE wp_golf_solitaire_players, wp_golf_solitaire_progress_log');
    site.sql(backup);
    await expectAnswer(club.guest(name).get(), { count: 1, own: { name, strokes: 15 } });
    assert.deepEqual(await ann.texts(), ['games']);
  });
});

it('works with pretty permalinks, from a page that was cached before them too', async () => {
  site.php(`$wp_rewrite->set_permalink_structure('/%postname%/'); flush_rewrite_rules(false);`);
  await cy.enter(15);
  assert.match(open(await editor.publish(block(SETTINGS))), /^\/wp-json\//);
  await club.expectTable({}, ['1 Cy 15']);
});

it('has caused no PHP error, warning or notice', () => {
  assert.deepEqual(
    site.complaints().filter((line) => !line.includes('Refused by the test')),
    [],
  );
});
