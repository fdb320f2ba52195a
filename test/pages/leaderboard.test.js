import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, before, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deal, solve } from '../../dist/engine.js';
import { heard, playHole, useSite } from '../support/site.js';
import { docSnippet } from './fixtures/doc-snippets.js';
import { copyExample, run, TSC, writeFiles } from './fixtures/project.js';

const RULE_CODES = { wrap: 'w', standard: 's' };

/** The replay and strokes of the best finish after some opening moves. */
function finish({ number = 617, rule = 'wrap', played = [] } = {}) {
  const { moves, strokes } = solve(deal(number), rule, played);
  const written = [...played, ...moves].map((move) => `${move}`[0]).join('');
  return { replay: `g1-${RULE_CODES[rule]}-${number}-60-${written}`, strokes };
}

const BEST = finish();
const POOR = finish({ played: Array(15).fill('flip') });

const site = useSite();

describe('the example leaderboard', () => {
  let folder, server, origin;

  before(async () => {
    folder = copyExample('leaderboard', ['@types/node']);
    await run(folder, 'node', TSC);
  });

  beforeEach(async () => {
    server = spawn(process.execPath, ['dist/start.js'], {
      cwd: folder,
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    assert.match(`${line}`, /http:\/\/127\.0\.0\.1:\d+/);
    [origin] = /http:[^\s]+\d/.exec(line);
  });
  afterEach(() => server.kill());

  async function send(body, type = 'application/json') {
    const options = { method: 'POST', headers: { 'content-type': type }, body, duplex: 'half' };
    const response = await fetch(`${origin}/scores`, options);
    return { status: response.status, ...(await response.json()) };
  }
  const post = (name, result) => send(JSON.stringify({ name, result }));
  const entries = async () => (await (await fetch(`${origin}/scores`)).json()).entries;

  it('lists a hole played on its page, with the name as text', async () => {
    const page = await site.visit(origin);
    const name = '<b>&amp;</b>';
    await page.getByLabel('Your name').fill(name);
    const { strokes } = await playHole(page.locator('golf-solitaire'));
    await page.getByRole('button', { name: 'Post score' }).click();
    await page.getByText(`Verified. Strokes: ${strokes}.`).waitFor();
    assert.equal((await heard(page, 'hole-start')).length, 1);
    await page.reload();
    await page.locator('section td').first().waitFor();
    assert.deepEqual(await page.locator('section td').allTextContents(), ['1', name, `${strokes}`]);
    assert.deepEqual(page.errors, []);
  });

  it('takes the score from the replay, whatever the report says', async () => {
    const answer = await post('A', { replay: POOR.replay, strokes: -16, score: -16 });
    assert.deepEqual(answer, { status: 201, name: 'A', strokes: POOR.strokes });
    assert.deepEqual(await entries(), [{ name: 'A', strokes: POOR.strokes }]);
  });

  it('keeps the best 20, one for each name, and the earlier on a tie', async () => {
    const names = Array.from({ length: 21 }, (_, index) => `Player ${index}`);
    for (const name of names) await post(name, POOR);
    await post(names[5], BEST);
    await post(names[5], POOR);
    const others = names.slice(0, 20).filter((name) => name !== names[5]);
    assert.deepEqual(await entries(), [
      { name: names[5], strokes: BEST.strokes },
      ...others.map((name) => ({ name, strokes: POOR.strokes })),
    ]);
  });

  it('refuses a replay that is missing, illegal, unfinished or of another game', async () => {
    const claim = { deal: 617, rule: 'wrap' };
    for (const [result, reason] of [
      [undefined, /no replay/],
      [{ replay: [BEST.replay] }, /no replay/],
      [{ replay: 'a hole in one' }, /version 1 form/],
      [{ replay: 'g1-w-617-60-1' }, /move/],
      [{ replay: 'g1-w-617-60-ff' }, /unfinished/],
      [{ ...finish({ number: 618 }), ...claim }, /for deal 617/],
      [{ ...finish({ rule: 'standard' }), ...claim }, /under the wrap rule/],
    ]) {
      const { status, error } = await post('A', result);
      assert.equal(status, 422);
      assert.match(error, reason);
    }
    assert.deepEqual(await entries(), []);
  });

  it('refuses a name that is not one short line', async () => {
    for (const name of [undefined, 7, ' ', 'a\nb', 'x'.repeat(25)]) {
      assert.match((await post(name, BEST)).error, /A name is one line/);
    }
    assert.deepEqual(await entries(), []);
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
    for (const path of ['/server.js', '/package.json']) {
      assert.equal((await fetch(origin + path)).status, 404);
    }
  });

  it('runs the check in docs/leaderboard.md', async () => {
    writeFiles(folder, { 'check.js': docSnippet('leaderboard.md', 'verifyReplay(') });
    const { strokesOf } = await import(pathToFileURL(join(folder, 'check.js')));
    assert.equal(strokesOf({ ...POOR, strokes: -16 }), POOR.strokes);
    assert.throws(() => strokesOf(finish({ number: 618 })), /another game/);
    assert.throws(() => strokesOf(finish({ rule: 'standard' })), /another game/);
  });
});
