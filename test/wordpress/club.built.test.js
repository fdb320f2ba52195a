// The club's server, by plain requests. The tests share one site, which begins with nothing ticked.
import assert from 'node:assert/strict';
import { afterAll, beforeAll, beforeEach, describe, it } from 'vitest';
import { deal, scoreHole, verifyReplay } from '../../dist/engine.js';
import { CASES, runCase } from '../support/club-cases.js';
import { block, boardOf, find, installPlugin, person } from '../support/wordpress/http.js';
import { startWordPress } from '../support/wordpress/server.js';

const SETTINGS = {
  series: CASES.club.series,
  'time-zone': CASES.club.timeZone,
  'first-date': CASES.club.firstDate,
  leaderboard: 'on',
  guests: 'on',
  progress: 'on',
};
const PROGRESS = '/?rest_route=/golf-solitaire/v1/progress';
const SCREEN = 'admin.php?page=golf-solitaire-scores';

const DATE = '2027-03-04';
const CARDS = 'deal=1187424116&rule=standard';
const GOOD = 'g1-s-1187424116-60-ff53321f5f61654621f5413f20f5332ff4646f2410ff0f00';
const POOR = 'g1-s-1187424116-60-ffffffffffffffff0';
const OTHER_CARDS = 'g1-s-2-60-2f1f5330f6325f4f015664412352f5f6f130f404ff1602';

let site, admin, editor, author, ann, bob, guest, board, now;

beforeAll(async () => {
  site = await startWordPress();
  [admin, editor, author, ann, bob, guest] = await Promise.all(
    ['admin', 'editor', 'author', 'ann', 'bob', undefined].map((login) => person(site, login)),
  );
  await installPlugin(admin);
});
afterAll(() => site?.stop());

/** The value of a PHP expression, in which `$table` names the scores' table. */
const inPhp = (expression, input = null) =>
  JSON.parse(
    site.php(`$table = 'wp_golf_solitaire_scores';
      $input = json_decode(base64_decode('${Buffer.from(JSON.stringify(input)).toString('base64')}'), true);
      echo json_encode(${expression});`),
  );

const stored = () =>
  inPhp(`$wpdb->get_col("SHOW TABLES LIKE '%golf%'") +
    ['options' => $wpdb->get_var("SELECT COUNT(*) FROM wp_options WHERE option_name LIKE '%golf%'"),
     'meta' => $wpdb->get_var("SELECT COUNT(*) FROM wp_usermeta WHERE meta_key LIKE '%golf%'")]`);
const NOTHING = { options: '0', meta: '0' };

const routes = async () =>
  Object.keys((await guest.send('GET', '/?rest_route=/')).routes).filter((route) =>
    route.startsWith('/golf-solitaire/v1/'),
  );

const profileOf = async (reader) => (await reader.send('GET', PROGRESS)).profile ?? null;

async function post(reader, name, replay = GOOD, { to = board, key = name, date = DATE } = {}) {
  const profile = reader === guest ? null : await profileOf(reader);
  const headers = { 'Test-Time': now, 'Golf-Player': encodeURIComponent(key) };
  return reader.send('POST', to, { date, name, profile, result: { replay } }, headers);
}

const standings = (reader = guest, from = board) =>
  reader.send('GET', `${from}&date=${DATE}&${CARDS}`, undefined, { 'Test-Time': now });
const names = async () => (await standings()).entries.map(({ name }) => name);
const save = async (reader, version, data) =>
  reader.send('PUT', PROGRESS, { profile: await profileOf(reader), version, data });

describe('a site that ticks nothing', () => {
  it('has no table, option, route, screen or script of the club', async () => {
    const { link } = await author.publish(`[golf_solitaire leaderboard=off]${block({})}`);
    assert.doesNotMatch(await guest.read(link), /golf-club|golf-sync|golf-leaderboard|wiring/);
    assert.deepEqual([stored(), await routes()], [NOTHING, []]);
    assert.equal((await editor.ask(SCREEN)).status, 403);
  });

  it('gains only the route of what is then ticked', async () => {
    await author.publish('[golf_solitaire progress]');
    assert.deepEqual(await routes(), ['/golf-solitaire/v1/progress']);
    assert.deepEqual(stored(), { ...NOTHING, options: '1' });
  });
});

describe('the club', () => {
  beforeAll(async () => {
    board = boardOf(await author.publish(block(SETTINGS)));
  });
  beforeEach(() => {
    now = CASES.now;
    site.sql(`DELETE FROM wp_golf_solitaire_scores;
      DELETE FROM wp_usermeta WHERE meta_key LIKE '%golf%';
      DELETE FROM wp_options WHERE option_name LIKE '%golf_solitaire_rate%'`);
  });

  for (const [name, steps] of Object.entries(CASES.cases)) {
    it(`passes the shared case: ${name}`, () =>
      runCase(steps, {
        setClock: (time) => (now = time),
        send: (as, route, { query, headers, ...options }) =>
          (({ ann, bob })[as] ?? guest).call(
            `${route === 'scores' ? board : PROGRESS}&${new URLSearchParams(query)}`,
            { ...options, headers: { ...headers, 'Test-Time': now } },
          ),
      }));
  }

  it('scores the shared replays, and reads the shared names', () => {
    const tried = (call, inputs) =>
      inPhp(
        `array_map(function ($value) {
          try { return GolfSolitaire\\${call}; } catch (GolfSolitaire\\Refusal $refusal) { return null; }
        }, $input)`,
        inputs,
      ).map((result, at) => [inputs[at], result]);
    const firsts = (pairs) => pairs.map(([first]) => first);
    assert.deepEqual(
      tried(`verify_replay($value)['strokes']`, firsts(CASES.replays)),
      CASES.replays,
    );
    assert.deepEqual(tried('read_name($value)', firsts(CASES.names)), CASES.names);
    const byKey = {};
    for (const [name, key] of tried('name_key($value)', CASES.sameNames.flat())) {
      (byKey[key] ??= []).push(name);
    }
    assert.deepEqual(Object.values(byKey), CASES.sameNames);
  });

  it('agrees with the engine on careless play of 200 deals, whole and with one move changed', () => {
    const isLegal = (hole) => attempt(() => scoreHole({ ...hole, seconds: 1 })) !== null;
    const replays = Array.from({ length: 200 }, (_, at) => {
      const rule = ['king-stop', 'standard', 'ace-on-king', 'wrap'][at % 4];
      const hole = { deal: deal(`php ${at}`), rule, moves: [] };
      for (;;) {
        const next = [0, 1, 2, 3, 4, 5, 6]
          .map((column) => (column + hole.moves.length) % 7)
          .concat('flip')
          .find((move) => isLegal({ ...hole, moves: [...hole.moves, move] }));
        if (next === undefined) break;
        hole.moves.push(next);
      }
      const moves = hole.moves.map((move) => `${move}`[0]);
      const start = `g1-${rule[0]}-${hole.deal.number}-1-`;
      return [moves, moves.with(at % moves.length, at % 7)].map((line) => start + line.join(''));
    }).flat();
    const strokes = replays.map((replay) => attempt(() => verifyReplay(replay).strokes));
    assert.ok(strokes.includes(null) && strokes.filter((value) => value !== null).length >= 200);
    const scored = inPhp(
      `array_map(function ($replay) {
        try { return GolfSolitaire\\verify_replay($replay)['strokes']; } catch (Exception $refusal) { return null; }
      }, $input)`,
      replays,
    );
    assert.deepEqual(scored, strokes);
  });

  it('makes one row of posts that race, and one version of saves that race', async () => {
    const statuses = async (send) =>
      (await Promise.all(Array.from({ length: 8 }, (_, at) => send(at))))
        .map(({ http }) => http)
        .sort();
    const oneOf = (first, others) => [first, ...Array(7).fill(others)].sort();
    // A slow write keeps the others between their check and their own write, if anything lets them.
    site.sql(`CREATE TRIGGER slow_score BEFORE INSERT ON wp_golf_solitaire_scores FOR EACH ROW SET @slept = SLEEP(0.2);
      CREATE TRIGGER slow_save BEFORE INSERT ON wp_usermeta FOR EACH ROW SET @slept = SLEEP(0.2)`);
    assert.deepEqual(await statuses(() => post(guest, 'Cy')), oneOf(201, 200));
    const timed = (seconds) => POOR.replace('-60-', `-${seconds}-`);
    assert.deepEqual(
      await statuses((at) => post(ann, '', timed(at), { key: at })),
      oneOf(201, 409),
    );
    assert.deepEqual(
      await statuses((at) => post(guest, 'Di', timed(at), { key: `di ${at}` })),
      oneOf(201, 409),
    );
    assert.deepEqual(await statuses((at) => save(ann, 0, `${at}`)), oneOf(200, 409));
    site.sql('DROP TRIGGER slow_score; DROP TRIGGER slow_save');
    assert.deepEqual(await names(), ['Cy', 'Ann', 'Di']);
  });

  it('keeps what it answered as saved through kill -9', async () => {
    const answers = [await post(ann, ''), await save(ann, 0, 'kept')];
    await site.crash();
    assert.deepEqual([answers.map(({ http }) => http), await names()], [[201, 200], ['Ann']]);
    assert.equal((await ann.send('GET', PROGRESS)).data, 'kept');
  });

  it('says so when the database will not write', async () => {
    const refusing = (table) =>
      `CREATE TRIGGER no_${table} BEFORE INSERT ON wp_${table} FOR EACH ROW SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'Refused by the test';`;
    site.sql(refusing('golf_solitaire_scores') + refusing('usermeta'));
    const answers = [await post(ann, ''), await save(ann, 0, 'lost')];
    site.sql('DROP TRIGGER no_golf_solitaire_scores; DROP TRIGGER no_usermeta');
    assert.deepEqual(
      answers.map(({ http, code }) => [http, code]),
      Array(2).fill([500, 'failed']),
    );
  });

  it('takes 1,000 scores a day, and has room again when one is removed', async () => {
    site.sql(`INSERT INTO wp_golf_solitaire_scores
      SELECT seq, 'harbour golf', '${DATE}', 1, 'standard', 0, '', seq, seq, 5, '', NOW(), 0 FROM seq_1_to_999`);
    assert.equal((await post(guest, 'Cy')).http, 201);
    assert.equal((await post(ann, '')).code, 'full');
    site.sql('UPDATE wp_golf_solitaire_scores SET is_removed = 1 WHERE id = 1');
    assert.equal((await post(ann, '')).http, 201);
  });

  it('does not let one reader fill a day with scores on other cards', async () => {
    const others = CASES.replays
      .filter(([, strokes], at) => strokes !== null && at % 2)
      .slice(0, 5);
    const statuses = [];
    for (const [replay] of others) statuses.push((await post(ann, '', replay)).http);
    assert.deepEqual(statuses, [201, 201, 201, 201, 409]);
  });

  it('keeps the largest progress whole, and takes 120 saves a minute', async () => {
    const body = { profile: await profileOf(ann), version: 0, data: '' };
    body.data = 'é'.repeat((2_000_000 - JSON.stringify(body).length) >> 1);
    const put = (value) => ann.send('PUT', PROGRESS, value, { 'Test-Time': now });
    assert.equal((await put(body)).version, 1);
    assert.ok((await ann.send('GET', PROGRESS)).data === body.data);
    await put({ ...body, version: 1, data: '' });
    const stale = await Promise.all(Array.from({ length: 120 }, () => put({ ...body, data: '' })));
    assert.equal(stale.filter(({ code }) => code === 'too-fast').length, 2);
  });

  it('takes cookies for an account only with their nonce', async () => {
    await save(ann, 0, 'hers');
    const body = JSON.stringify({ profile: await profileOf(ann), version: 1, data: 'forged' });
    const type = { 'content-type': 'application/json' };
    const answers = [
      await ann.ask(PROGRESS),
      await ann.ask(PROGRESS, { method: 'PUT', body, headers: type }),
      await ann.call(PROGRESS, { method: 'PUT', body, headers: { ...type, 'X-WP-Nonce': 'old' } }),
    ];
    assert.deepEqual(
      answers.map(({ status }) => status),
      [401, 401, 403],
    );
    assert.equal((await ann.send('GET', PROGRESS)).data, 'hers');
  });

  it('prints the same club for every reader, and lets no answer be cached', async () => {
    const { link } = await author.publish(block(SETTINGS));
    const clubFor = async (reader) =>
      find(await reader.read(link), /(<golf-solitaire .*<\/golf-leaderboard>)/);
    assert.equal(await clubFor(ann), await clubFor(guest));
    for (const reader of [ann, guest]) {
      for (const address of [board, PROGRESS]) {
        assert.match((await reader.call(address)).headers.get('cache-control'), /no-store/);
      }
    }
  });

  it('has no board but those that an editor made', async () => {
    const signed = new URL(board, site.origin).searchParams.get('board');
    const [claim, signature] = signed.split('.');
    const forged = Buffer.from(
      `${Buffer.from(claim, 'base64url')}`.replace('Harbour', 'Haven'),
    ).toString('base64url');
    for (const other of [`${forged}.${signature}`, claim, '', `${signed}&board[]=1`]) {
      const to = board.replace(signed, other);
      assert.equal((await post(guest, 'Cy', GOOD, { to })).code, 'board', other);
      assert.equal((await standings(guest, to)).code, 'board');
    }
  });

  for (const [way, write] of Object.entries({
    block: (settings) => `<!-- wp:group -->${block(settings)}<!-- /wp:group -->`,
    shortcode: (settings) =>
      `[golf_solitaire ${Object.entries(settings)
        .map(([name, value]) => `${name}=“${value}”`)
        .join(' ')}]`,
  })) {
    it(`follows a ${way} as it is unticked, even for a page that is still open`, async () => {
      const published = await author.publish(write(SETTINGS));
      const to = boardOf(published);
      assert.equal((await post(guest, 'Cy', GOOD, { to })).http, 201);

      await author.publish(
        write({ ...SETTINGS, series: 'HARBOUR  golf', guests: 'no' }),
        published.id,
      );
      const { count, reader } = await standings(guest, to);
      assert.deepEqual([count, reader.mayPost], [1, false]);
      assert.equal((await post(guest, 'Di', GOOD, { to })).code, 'sign-in');
      assert.equal((await post(ann, '', GOOD, { to })).http, 201);

      await author.publish(write({ series: SETTINGS.series }), published.id);
      assert.equal((await post(bob, '', GOOD, { to })).code, 'board');
    });
  }

  it('keeps each series apart, and serves a board that a theme prints', async () => {
    const html = inPhp(`do_shortcode('[golf_solitaire series=Haven leaderboard guests]')`);
    const to = find(html, /<golf-leaderboard src="([^"]+)"/);
    assert.equal((await post(guest, 'Cy', GOOD, { to })).http, 201);
    assert.deepEqual([(await standings(guest, to)).count, await names()], [1, []]);
  });

  it('gives the game the calendar of its board', () => {
    const calendars = inPhp(
      `array_map(function ($case) {
        update_option('timezone_string', $case[0]);
        update_option('gmt_offset', $case[1]);
        return do_shortcode("[golf_solitaire leaderboard $case[2]]");
      }, $input)`,
      [
        ['Asia/Tokyo', '', ''],
        ['Asia/Tokyo', '', 'time_zone="america / new york" first_date=2027/3/4'],
        ['Asia/Tokyo', '', 'time_zone=Asia/Calcutta'],
        ['Asia/Tokyo', '', 'time_zone=+01:00 first_date=04/03/2027'],
        ['', -5, ''],
        ['', 0, ''],
      ],
    ).map((html) => find(html, /<golf-solitaire (.*?)>/));
    assert.deepEqual(calendars, [
      'time-zone="Asia/Tokyo"',
      'time-zone="America/New_York" first-date="2027-03-04"',
      'time-zone="Asia/Calcutta"',
      'time-zone="Asia/Tokyo"',
      'time-zone="Etc/GMT+5"',
      'time-zone="UTC"',
    ]);
  });

  it('tells an editor what it could not read', async () => {
    const { content } = await author.publish(
      '[golf_solitaire leaderboard=maybe guests][golf_solitaire leaderboard time_zone=Mars first_date=soon]',
    );
    assert.deepEqual(content.rendered.match(/Invalid \S+|Guests can post only/g), [
      'Invalid leaderboard',
      'Guests can post only',
      'Invalid time-zone',
      'Invalid first-date',
    ]);
  });

  it('posts an account under its public name, made to fit', () => {
    const shown = {
      'Ann &amp; O&#039;Neil': "Ann & O'Neil",
      'ann.lee@example.com': 'ann.lee',
      'Wolfeschlegelsteinhausen Bergerdorff': 'Wolfeschlegelsteinhausen',
      '\u202enna\n b': 'nna b',
      '\u200b': '#1',
    };
    const made = inPhp(
      `array_map(function ($name) {
        $user = get_userdata(1);
        $user->display_name = $name;
        return GolfSolitaire\\account_name($user);
      }, $input)`,
      Object.keys(shown),
    );
    assert.deepEqual(made, Object.values(shown));
  });

  describe('on the scores screen', () => {
    const linkIn = (html, action) => find(html, new RegExp(`href="([^"]*action=${action}[^"]*)"`));
    const download = async (query = '', action = 'download') => {
      const response = await editor.ask(linkIn(await editor.read(SCREEN + query), action));
      return Buffer.from(await response.arrayBuffer()).toString();
    };

    it('an editor removes a score, which stays out until they undo that', async () => {
      await post(ann, '');
      await post(guest, '<b>Rude</b>', POOR);
      const list = await editor.read(`${SCREEN}&s=rude`);
      assert.match(list, /<bdi>&lt;b&gt;Rude&lt;\/b&gt;<\/bdi>/);
      const after = await editor.read(linkIn(list, 'remove'));
      assert.deepEqual(await names(), ['Ann']);
      assert.equal((await post(guest, '<b>Rude</b>', POOR)).code, 'removed');
      assert.equal((await post(guest, '<b>Rude</b>', POOR, { key: 'other' })).code, 'name-taken');
      assert.doesNotMatch(await download(), /Rude/);
      await editor.read(linkIn(after, 'restore'));
      assert.deepEqual(await names(), ['Ann', '<b>Rude</b>']);
    });

    it('nothing is removed or downloaded without the right and the nonce', async () => {
      await post(guest, 'Cy');
      const list = await editor.read(SCREEN);
      for (const link of [linkIn(list, 'remove'), linkIn(list, 'download')]) {
        assert.equal((await author.ask(link)).status, 403);
        assert.equal((await editor.ask(link.replace(/_wpnonce=\w+/, ''))).status, 403);
      }
      assert.equal((await author.ask(SCREEN)).status, 403);
      assert.deepEqual(await names(), ['Cy']);
    });

    it('the CSV has the days chosen, and no place for other cards', async () => {
      await post(guest, 'Cy', POOR, { date: '2027-03-03' });
      await post(guest, 'Sly', OTHER_CARDS);
      await post(guest, 'Di', POOR);
      await post(ann, '');
      assert.equal(
        await download('&from=2027-03-04&to=2027-03-07'),
        [
          '\ufeffdate,series,place,name,player,strokes,deal,rule,replay,posted_utc',
          `${DATE},"Harbour Golf",,"Sly",guest,-5,2,standard,${OTHER_CARDS},${DATE} 12:00:00`,
          `${DATE},"Harbour Golf",1,"Ann",user 4,-3,1187424116,standard,${GOOD},${DATE} 12:00:00`,
          `${DATE},"Harbour Golf",2,"Di",guest,34,1187424116,standard,${POOR},${DATE} 12:00:00`,
          '',
        ].join('\r\n'),
      );
    });

    it('the week’s standings can be downloaded, as the board has them', async () => {
      await post(guest, '=Cy', OTHER_CARDS, { date: '2027-03-03' });
      await post(guest, '=Cy', POOR);
      await post(ann, '');
      await post(guest, 'Sly', OTHER_CARDS);
      assert.deepEqual(
        (await download('&from=2027-03-01&to=2027-03-07', 'standings')).split('\r\n'),
        [
          '\ufeffweek,series,place,name,player,days,strokes',
          `2027-03-01,"Harbour Golf",1,"'=Cy",guest,2,29`,
          '2027-03-01,"Harbour Golf",2,"Ann",user,1,-3',
          '',
        ],
      );
    });

    it('names stay text in the CSV', async () => {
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
      };
      for (const name of Object.keys(cells)) await post(guest, name);
      const written = [...(await download()).matchAll(/,1,(".*"),guest,/g)].map(([, cell]) => cell);
      assert.deepEqual(written, Object.values(cells));
    });
  });

  it('exports and erases an account’s data through WordPress’s privacy tools', async () => {
    for (const reader of [ann, bob]) {
      await post(reader, '', reader === ann ? GOOD : POOR);
      await save(reader, 0, 'games');
    }
    await post(guest, 'Cy');
    const run = (tool, email) =>
      inPhp(
        `apply_filters('wp_privacy_personal_data_${tool}s', [])['golf-solitaire']['callback']($input, 1)`,
        email,
      );
    const values = (email) =>
      run('exporter', email).data.map(({ data }) => data.map(({ value }) => value));
    assert.deepEqual(values('ann@example.com'), [
      [DATE, 'Harbour Golf', 'Ann', -3, GOOD, `${DATE} 12:00:00`],
      ['games'],
    ]);
    assert.deepEqual(values('nobody@example.com'), []);
    assert.equal(run('eraser', 'nobody@example.com').items_removed, false);
    assert.deepEqual(run('eraser', 'ann@example.com'), {
      items_removed: true,
      items_retained: false,
      messages: [],
      done: true,
    });
    assert.deepEqual([values('ann@example.com'), await names()], [[], ['Cy', 'Bob']]);
    assert.equal((await bob.send('GET', PROGRESS)).data, 'games');

    site.php(`require 'wp-admin/includes/user.php'; wp_delete_user(username_exists('bob'));`);
    assert.deepEqual(await names(), ['Cy']);
  });

  it('works with pretty permalinks, from a page that was cached before them too', async () => {
    site.php(`$wp_rewrite->set_permalink_structure('/%postname%/'); flush_rewrite_rules(false);`);
    const to = boardOf(await author.publish(block(SETTINGS)));
    assert.match(to, /^\/wp-json\//);
    assert.equal((await post(ann, '', GOOD, { to })).http, 201);
    assert.deepEqual(await names(), ['Ann']);
  });

  it('keeps everything when deactivated, and nothing when deleted', async () => {
    await post(ann, '');
    await save(ann, 0, 'games');
    const follow = async (action) =>
      find(
        await admin.read('plugins.php'),
        new RegExp(`href="([^"]*action=${action}[^"]*golf[^"]*)"`),
      );
    const kept = stored();
    await admin.read(await follow('deactivate'));
    assert.deepEqual([stored(), await routes()], [kept, []]);
    await admin.read(`${await follow('delete-selected')}&verify-delete=1`);
    assert.deepEqual(stored(), NOTHING);
  });
});

it('has caused no PHP error, warning or notice', () => {
  assert.deepEqual(
    site.complaints().filter((line) => !line.includes('Refused by the test')),
    [],
  );
});

function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
