import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, before, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dailyDeal, solve } from '../../dist/engine.js';
import { finishHole, gameIn, openGame, playShortHole, reload } from '../support/site.js';
import { stateOf, useSite } from '../support/site.js';
import { docSnippet } from './fixtures/doc-snippets.js';
import { copyExample, run, TSC, writeFiles } from './fixtures/project.js';

const CLUB = {
  series: 'Harbour Golf',
  timeZone: 'Europe/London',
  firstDate: '2027-03-20',
  rule: 'wrap',
  difficulty: 'weekly',
};
/** London's clocks go forward on this day, so it ends at 23:00 UTC. */
const TODAY = '2027-03-28';
const LAST_MOMENT = Date.parse('2027-03-28T22:59:59.999Z');
const DAY = 86_400_000;

/** The replay and strokes of the best finish of a daily, after some flips. */
function finish({ date = TODAY, club = CLUB, rule = club.rule, flips = 0 } = {}) {
  const [cards, played] = [dailyDeal(date, club), Array(flips).fill('flip')];
  const { moves, strokes } = solve(cards, rule, played);
  const written = [...played, ...moves].map((move) => `${move}`[0]).join('');
  return { replay: `g1-${rule[0]}-${cards.number}-60-${written}`, strokes };
}

const BEST = finish();
const POOR = finish({ flips: 15 });

const site = useSite();
let folder, Board, ScoreFile, serveBoard, server, origin, path, now;

const load = (name) => import(pathToFileURL(join(folder, name)));

async function start(club = CLUB) {
  server = serveBoard(new Board(club, new ScoreFile(path), () => now)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
}

function restart(club) {
  server.close();
  return start(club);
}

async function ask(address, options) {
  const response = await fetch(origin + address, options);
  return { status: response.status, ...(await response.json()) };
}
const send = (body, type = 'application/json') =>
  ask('/scores', { method: 'POST', headers: { 'content-type': type }, body, duplex: 'half' });
const post = (name, result) => send(JSON.stringify({ name, result }));
const entries = async (date) => (await ask(date ? `/scores?date=${date}` : '/scores')).entries;
const names = async (date) => (await entries(date)).map(({ name }) => name);

before(async () => {
  folder = copyExample('leaderboard', ['@types/node']);
  await run(folder, 'node', TSC);
  ({ Board } = await load('dist/board.js'));
  ({ ScoreFile } = await load('dist/score-file.js'));
  ({ serveBoard } = await load('dist/server.js'));
});
beforeEach(() => {
  [path, now] = [join(folder, `${randomUUID()}.jsonl`), LAST_MOMENT - DAY / 2];
  return start();
});
afterEach(() => server.close().unref());

describe('the example leaderboard’s server', () => {
  it('takes the score from the replay, whatever the report says', async () => {
    const entry = { place: 1, name: 'A', strokes: POOR.strokes };
    const answer = await post('A', { replay: POOR.replay, strokes: -16, seed: '2027-03-27' });
    assert.deepEqual(answer, { status: 201, date: TODAY, ...entry });
    assert.deepEqual(await entries(), [entry]);
  });

  it('lists every score that it accepts, and ties share a place', async () => {
    const tied = Array.from({ length: 25 }, (_, index) => `Player ${index}`);
    for (const name of tied) await post(name, POOR);
    await post('Last in', BEST);
    assert.deepEqual(await entries(), [
      { place: 1, name: 'Last in', strokes: BEST.strokes },
      ...tied.map((name) => ({ place: 2, name, strokes: POOR.strokes })),
    ]);
  });

  it('lets the first score for a name stand, however the name is dressed', async () => {
    await post('Zoë Voß', POOR);
    for (const name of ['Zoë Voß', 'ZOË VOSS', 'zoe\u0308  voẞ', 'Ｚoë\u200b Voß']) {
      const { status, error } = await post(name, BEST);
      assert.equal(status, 409, name);
      assert.match(error, /^Zoë Voß already has a score/);
    }
    assert.deepEqual(await entries(), [{ place: 1, name: 'Zoë Voß', strokes: POOR.strokes }]);
  });

  it('enters a repeated post once, and confirms it even after the day has closed', async () => {
    const answers = await Promise.all([post('A', POOR), post('a', POOR), post('A', POOR)]);
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);
    now += 3 * DAY;
    assert.equal((await post('A', POOR)).status, 200);
    assert.equal((await entries(TODAY)).length, 1);
  });

  it('turns the day at the club’s midnight, and keeps yesterday open', async () => {
    const tomorrow = finish({ date: '2027-03-29' });
    now = LAST_MOMENT;
    assert.equal((await post('A', tomorrow)).status, 410);
    now += 1;
    assert.equal((await post('A', tomorrow)).date, '2027-03-29');
    assert.equal((await post('A', POOR)).date, TODAY);
    now += DAY;
    assert.equal((await post('B', POOR)).status, 410);
    assert.deepEqual(await ask(`/scores?date=${TODAY}`), {
      status: 200,
      date: TODAY,
      today: '2027-03-30',
      edition: 9,
      entries: [{ place: 1, name: 'A', strokes: POOR.strokes }],
    });
    for (const date of ['2027-03-19', '2027-03-31', '2027-02-30', '__proto__', '']) {
      assert.equal((await ask(`/scores?date=${date}`)).status, 404, date);
    }
  });

  it('refuses what is not a finished first attempt at the club’s daily', async () => {
    for (const [result, status, reason] of [
      [undefined, 422, /no replay/],
      [{ replay: [BEST.replay] }, 422, /no replay/],
      [{ replay: 'a hole in one' }, 422, /version 1 form/],
      [{ replay: 'g1-w-617-60-1' }, 422, /move/],
      [{ replay: 'g1-w-617-60-ff' }, 422, /unfinished/],
      [{ ...BEST, attempt: 2 }, 422, /first attempt/],
      [finish({ club: { ...CLUB, series: 'Other' } }), 410, /Harbour Golf/],
      [finish({ rule: 'standard' }), 410, /Harbour Golf/],
    ]) {
      const answer = await post('A', result);
      assert.equal(answer.status, status);
      assert.match(answer.error, reason);
    }
    assert.deepEqual(await entries(), []);
  });

  it('wants a name of one short line that shows, in any script', async () => {
    const malformed = [undefined, 7, ' ', 'a\nb', 'x'.repeat(25), '\u202ennA', 'a\ud800'];
    const invisible = ['\u200b', '\u3164', '\uffa0', '\u2800 \u2060', '\u0301', '\u{e0041}'];
    for (const name of [...malformed, ...invisible]) {
      assert.match((await post(name, BEST)).error, /^A name/, JSON.stringify(name));
    }
    const fine = ['夜', 'علی\u200cرضا', '🏌️‍♀️', '__proto__'];
    for (const name of fine) await post(name, BEST);
    assert.deepEqual(await names(), fine);
  });

  it('refuses a body that is too large or not JSON', async () => {
    const report = JSON.stringify({ name: 'A', result: BEST });
    assert.equal((await send(report.padEnd(4097))).status, 413);
    // With no Content-Length to go by.
    assert.equal((await send(Readable.from([report, ' '.repeat(4096)]))).status, 413);
    assert.equal((await send(report, 'text/plain')).status, 415);
    assert.equal((await send(report.slice(1))).status, 400);
    assert.equal((await send('null')).status, 422);
    assert.deepEqual(await entries(), []);
    assert.equal((await send(report.padEnd(4096))).status, 201);
  });

  it('serves no file but those of its page', async () => {
    for (const path of ['/server.js', '/package.json', '/scores.jsonl']) {
      assert.equal((await fetch(origin + path)).status, 404);
    }
  });

  it('says so when a day is full', async () => {
    const line = (_, at) => JSON.stringify({ ...POOR, ...CLUB, date: TODAY, name: `P${at}` });
    writeFileSync(path, Array.from({ length: 999 }, line).join('\n'));
    await restart();
    assert.deepEqual([(await post('A', BEST)).status, (await post('B', BEST)).status], [201, 403]);
  });

  it('does not start with a bad setting', () => {
    for (const [setting, cause] of [
      [{ timeZone: 'Europe/Atlantis' }, /time zone/],
      [{ firstDate: '2027-03-29' }, /firstDate/],
      [{ difficulty: 'fiendish' }, /difficulty/],
    ]) {
      assert.throws(
        () => new Board({ ...CLUB, ...setting }, new ScoreFile(path), () => now),
        cause,
      );
    }
  });

  it('runs the check in docs/leaderboard.md', async () => {
    writeFiles(folder, { 'check.js': docSnippet('leaderboard.md', 'verifyReplay(') });
    const { strokesOf } = await load('check.js');
    assert.equal(strokesOf({ ...POOR, strokes: -16 }, TODAY), POOR.strokes);
    assert.throws(() => strokesOf(POOR, '2027-03-29'), /another game/);
    assert.throws(() => strokesOf(finish({ rule: 'standard' }), TODAY), /another game/);
  });
});

describe('the example leaderboard’s file', () => {
  it('keeps what was accepted when the process is killed', async (t) => {
    async function spawnServer() {
      const child = spawn(process.execPath, ['dist/start.js'], {
        cwd: folder,
        env: { ...process.env, PORT: '0', SCORES: path },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      t.after(() => child.kill());
      const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
      [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
      return child;
    }
    const first = await spawnServer();
    const [club, { date }] = [await ask('/club'), await ask('/scores')];
    assert.equal((await post('A', finish({ date, club }))).status, 201);
    first.kill('SIGKILL');
    await spawnServer();
    assert.deepEqual(await names(date), ['A']);
    assert.equal((await post('a', finish({ date, club, flips: 1 }))).status, 409);
  });

  it('survives a write cut short at any byte', async (t) => {
    t.mock.method(console, 'warn', () => {});
    await post('Before', POOR);
    const accepted = readFileSync(path).length;
    await post('Zoë', POOR);
    const whole = readFileSync(path);
    const reopen = () => new Board(CLUB, new ScoreFile(path), () => now);
    for (let length = accepted; length < whole.length - 1; length++) {
      writeFileSync(path, whole.subarray(0, length));
      reopen().add('After', POOR.replay);
      const kept = reopen().standings().entries;
      assert.equal(kept.map(({ name }) => name).join(), 'Before,After');
    }
  });

  it('keeps the last score when a crash leaves zeros after it', async (t) => {
    t.mock.method(console, 'warn', () => {});
    await post('Last', POOR);
    writeFileSync(path, Buffer.alloc(100), { flag: 'a' });
    await restart();
    assert.deepEqual(await names(), ['Last']);
  });

  it('does not accept a score that it could not write', async (t) => {
    t.mock.method(console, 'error', () => {});
    renameSync(path, `${path}.away`);
    mkdirSync(path);
    assert.equal((await post('A', POOR)).status, 500);
    assert.deepEqual(await entries(), []);
    rmdirSync(path);
    assert.equal((await post('A', POOR)).status, 201);
  });

  it('keeps each series to itself', async () => {
    await post('A', POOR);
    await restart({ ...CLUB, series: 'Winter League' });
    assert.deepEqual(await names(), []);
    await restart();
    assert.deepEqual(await names(), ['A']);
  });
});

describe('the example leaderboard’s page', () => {
  const REFRESH = 5000;

  /** A member far from the club, whose clock agrees with the server's. */
  async function member(prepare) {
    const player = await site.player({ timezoneId: 'Pacific/Auckland', prepare });
    await player.clock.install({ time: now });
    const game = await openGame(player, origin);
    return { game, page: game.page() };
  }
  const says = (page, text) => page.locator('section').getByText(text).waitFor();
  const rowsOf = (page) => page.locator('main > section td').allTextContents();
  const button = (page, name) => page.getByRole('button', { name, exact: true });

  async function postAs(page, name) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Post score').click();
  }

  it('keeps a first attempt over a reload, and posts it with the name as text', async () => {
    const { game, page } = await member();
    for (const name of ['Hint', 'Undo', 'Restart', 'Caddie']) {
      assert.equal(await game.getByRole('button', { name }).count(), 0, name);
    }
    const { strokes, deal } = await playShortHole(game);
    assert.equal(deal, dailyDeal(TODAY, CLUB).number);
    assert.equal(await game.getByRole('button', { name: /Try again|Review/ }).count(), 0);
    await reload(game);
    await says(page, `Your ${strokes} for Sunday 28 March is not posted yet.`);

    // The form is outside the game, so the way to it must also leave the full screen.
    await game.evaluate((element) => element.requestFullscreen());
    await button(page, 'Put it on the board').click();
    await page.locator('input:focus').waitFor();
    assert.equal(await page.evaluate(() => document.fullscreenElement), null);
    await page.keyboard.type('<b>&amp;</b>\n');
    await page.locator('tr[aria-current]').waitFor();
    assert.deepEqual(await rowsOf(page), ['1', '<b>&amp;</b>', `${strokes}`]);
    await reload(game);
    await says(page, 'is on the board.');
    assert.equal(await button(page, 'Post score').isVisible(), false);
    assert.equal((await stateOf(game)).over, true);
  });

  it('offers no second attempt', async () => {
    const { game, page } = await member();
    await game.evaluate((element, result) => {
      const detail = { ...element.state, ...result, attempt: 2 };
      element.dispatchEvent(new CustomEvent('hole-complete', { detail }));
    }, BEST);
    assert.equal(await button(page, 'Post score').isVisible(), false);
  });

  it('says why a score was not entered, and takes another name, with storage blocked', async () => {
    await post('Ann', BEST);
    const { game, page } = await member((player) =>
      player.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      }),
    );
    await finishHole(game);
    await postAs(page, 'ANN');
    await says(page, 'Not entered. Ann already has a score');
    await postAs(page, 'Ann B');
    await says(page, 'is on the board.');
    assert.deepEqual(await names(), ['Ann', 'Ann B']);
    assert.match(page.errors.splice(0).join(), /409/);
  });

  it('sends a slow post once, and enters it once when its answer is lost', async () => {
    const { game, page } = await member();
    const held = [];
    await page.route('**/scores', (route) =>
      route.request().method() === 'POST' ? held.push(route) : route.continue(),
    );
    await finishHole(game);
    await postAs(page, 'Ann');
    await says(page, 'is on its way');
    await page.keyboard.type('\n\n');
    await page.getByLabel('Your name').press('Enter');
    await held[0].fetch();
    await held[0].abort();
    await says(page, 'The board did not answer.');
    assert.equal(held.length, 1);
    assert.match(page.errors.splice(0).join(), /ERR_FAILED/);

    await page.unroute('**/scores');
    await reload(game);
    assert.equal(await page.getByLabel('Your name').isEditable(), false);
    await button(page, 'Send again').click();
    await says(page, 'is on the board.');
    assert.deepEqual(await names(), ['Ann']);
  });

  it('updates while open, through a failure and past midnight, and shows earlier days', async () => {
    const { page } = await member();
    await says(page, 'No scores yet.');
    await page.route('**/scores', (route) => route.abort(), { times: 1 });
    await page.clock.fastForward(REFRESH);
    await says(page, 'The board is not answering');
    page.errors.splice(0);
    await post('Ann', BEST);
    await page.clock.fastForward(REFRESH);
    await says(page, 'Ann');

    now += DAY;
    await page.clock.fastForward(DAY);
    await says(page, 'No. 10 · Today');
    assert.deepEqual(await rowsOf(page), []);
    await button(page, 'Day before').click();
    await says(page, 'No. 9 · Sunday 28 March');
    assert.deepEqual(await rowsOf(page), ['1', 'Ann', `${BEST.strokes}`]);
    await button(page, 'Day after').click();
    await says(page, 'No. 10 · Today');
    assert.equal(await button(page, 'Day after').isDisabled(), true);

    await page.reload();
    const { deal } = await stateOf(await gameIn(page));
    assert.equal(deal, dailyDeal('2027-03-29', CLUB).number);
  });
});
