// The built golf-club server, run as a club runs it, and scores to post to it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dailyDeal, solve } from '../../dist/engine.js';
import { CASES } from './club-cases.js';

export const BIN = fileURLToPath(new URL('../../dist/golf-club-server.js', import.meta.url));
const CLOCK = new URL('club-clock.js', import.meta.url).href;

export const USER_HEADER = 'X-Forwarded-User';
export const TODAY = CASES.now.slice(0, 10);

const flagsOf = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === undefined ? [] : value === true ? flag : `${flag}=${value}`;
  });

/** The replay and strokes of the best finish of a daily, after some flips. */
export function finish({ date = TODAY, club = CASES.club, rule = club.rule, flips = 0 } = {}) {
  const [cards, played] = [dailyDeal(date, club), Array(flips).fill('flip')];
  const { moves, strokes } = solve(cards, rule, played);
  const written = [...played, ...moves].map((move) => `${move}`[0]).join('');
  return { replay: `g1-${rule[0]}-${cards.number}-60-${written}`, strokes };
}

/** A folder that is removed by `t.onTestFinished`. */
export function dataFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-club-'));
  t.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The cases' club, with accounts. Other settings are flags, in camel case. `t.onTestFinished` ends it. */
export async function startClub(
  t,
  { now = CASES.now, env, data = dataFolder(t), ...settings } = {},
) {
  const flags = flagsOf({ ...CASES.club, userHeader: USER_HEADER, port: 0, data, ...settings });
  const child = fork(BIN, flags, {
    execArgv: ['--import', CLOCK],
    env: { ...process.env, CLUB_NOW: now, ...env },
    silent: true,
  });
  t.onTestFinished(() => child.kill());
  const club = { data, warnings: '' };
  child.stderr.on('data', (text) => (club.warnings += text));
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
  if (!origin) throw new Error(club.warnings);

  /** Resolves to the answer's fields and its status. With a body it is a POST, unless told. */
  async function ask(path, { as, body, headers, method = body ? 'POST' : 'GET' } = {}) {
    const response = await fetch(origin + path, {
      method,
      headers: { 'content-type': 'application/json', ...(as && { [USER_HEADER]: as }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: 'half',
    });
    return { status: response.status, ...(await response.json()) };
  }

  return Object.assign(club, {
    origin,
    ask,
    post: (name, result, options) => ask('/scores', { body: { name, result }, ...options }),
    names: async (date) =>
      (await ask(date ? `/scores?date=${date}` : '/scores')).entries.map(({ name }) => name),
    async setClock(time) {
      child.send(time);
      await once(child, 'message');
    },
    async crash() {
      child.kill('SIGKILL');
      await once(child, 'close');
    },
  });
}
