// The built golf-club server, run as a club runs it, and scores to post to it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dailyDeal, solve } from '../../dist/engine.js';
import { CLUB, NOW, TODAY } from './club-protocol/holes.js';

export { CLUB, NOW, TODAY };

export const BIN = fileURLToPath(new URL('../../server/dist/golf-club.js', import.meta.url));
const CLOCK = new URL('club-clock.js', import.meta.url).href;

export const USER_HEADER = 'X-Forwarded-User';

const flagsOf = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return [value ?? []].flat().map((each) => (each === true ? flag : `${flag}=${each}`));
  });

/** The replay and strokes of the best finish of a daily, after some flips. */
export function finish({ date = TODAY, club = CLUB, rule = club.rule, flips = 0 } = {}) {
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

/** The desk's requests. `send(path, init)` resolves to a Response. */
export function deskOf(send, key) {
  const headers = { 'golf-desk': key, 'content-type': 'application/json' };
  const get = (query) => send(`/desk-data?${new URLSearchParams(query)}`, { headers });
  async function read(request) {
    const response = await request;
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }
  const view = (query) => read(get(query));
  const act = (body) =>
    read(send('/desk-data', { method: 'POST', headers, body: JSON.stringify(body) }));
  return {
    ...{ get, view, act },
    async actOn(name, action, fields) {
      const { players } = await view({ view: 'players', search: name });
      return act({ action, player: players.find((player) => player.name === name).id, ...fields });
    },
    /** What the join page does with the secret of a private link. */
    async ticketFor({ secret }) {
      const body = JSON.stringify({ link: secret });
      return (await read(send('/join', { method: 'POST', headers, body }))).ticket;
    },
  };
}

/**
 * The cases' club, with accounts. Other settings are flags, in camel case. It ends with the test.
 * `through` is a command that runs Node, such as `['prlimit', '--fsize=1000']`.
 */
export async function startClub(t, options = {}) {
  const { now = NOW, env, data = dataFolder(t), through = [], deskKey, ...settings } = options;
  const flags = flagsOf({ ...CLUB, userHeader: USER_HEADER, port: 0, data, ...settings });
  const [execPath, ...execArgv] = [...through, process.execPath, '--import', CLOCK];
  const child = fork(BIN, flags, {
    ...{ execPath, execArgv, silent: true },
    env: { ...process.env, CLUB_NOW: now, ...env },
  });
  const closed = once(child, 'close');
  async function stop(signal) {
    child.kill(signal);
    await closed;
  }
  t.onTestFinished(() => stop('SIGKILL'));
  const club = { data, now, pid: child.pid, printed: '', warnings: '' };
  child.stdout.on('data', (text) => (club.printed += text));
  child.stderr.on('data', (text) => (club.warnings += text));
  await Promise.race([once(child.stdout, 'data'), closed]);
  const [origin, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(club.printed) ?? [];
  if (!origin) throw new Error(club.warnings);
  const key = /desk#(\w+)/.exec(club.printed)?.[1] ?? deskKey;
  const desk = deskOf((path, init) => fetch(origin + path, init), key);

  /** Resolves to the answer's fields and its status. `as` is an account, and `key` a browser's. */
  async function ask(path, { as, key, body, headers } = {}) {
    const response = await fetch(origin + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        'content-type': 'application/json',
        ...(as && { [USER_HEADER]: as }),
        ...(key && { 'golf-player': key }),
        ...headers,
      },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: 'half',
    });
    return { status: response.status, ...(await response.json()) };
  }

  return Object.assign(club, {
    ...{ origin, ask, desk, deskKey: key, deskLink: `${origin}/desk#${key}` },
    /** Unless it is given a `key`, each name posts from a browser of its own. */
    post: (name, result, options) =>
      ask('/scores', { body: { name, result }, key: `key${encodeURIComponent(name)}`, ...options }),
    names: async (date) =>
      (await ask(date ? `/scores?date=${date}` : '/scores')).entries.map(({ name }) => name),
    /** Resolves to the member's private link, which leads to `page` or else to the server's own. */
    async addMember(name, page = '') {
      await desk.act({ action: 'set-game-page', address: page });
      const { added } = await desk.act({ action: 'add-members', names: name });
      return `${origin}/join#${added[0].secret}`;
    },
    async setClock(time) {
      club.now = time;
      child.send(time);
      await once(child, 'message');
    },
    stop: () => stop('SIGTERM'),
    crash: () => stop('SIGKILL'),
    /** Resolves to a new server, on the same port and data, with these settings changed. */
    async restart(changes) {
      await stop('SIGTERM');
      return startClub(t, { ...options, data, port, now: club.now, deskKey: key, ...changes });
    },
  });
}
