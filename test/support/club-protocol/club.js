// What a case holds: the club, and readers who talk to it through an adapter.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { NOW, replayWith } from './holes.js';

/** As much of `actual` as `expected` speaks of. */
function cutTo(actual, expected) {
  if (actual === undefined || actual === null) return null;
  if (expected === null || typeof expected !== 'object') return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => cutTo(item, expected[index]));
  return Object.fromEntries(
    Object.entries(expected).map(([name, value]) => [name, cutTo(actual[name], value)]),
  );
}

/** Checks the fields that `expected` has. Lists match in length, and null matches an absent field. */
export async function expectAnswer(request, expected) {
  const answer = await request;
  try {
    assert.deepEqual(cutTo(answer, expected), expected);
  } catch (error) {
    error.message += `\nThe answer was ${JSON.stringify(answer).slice(0, 1000)}`;
    throw error;
  }
  return answer;
}

export const expectRefusal = (request, status, code) => expectAnswer(request, { status, code });

/** One browser. Each request resolves to the answer's fields, with `status` and `retryAfter`. */
class Reader {
  profile = null;

  constructor(club, { name, browser, account }) {
    Object.assign(this, { club, name, account });
    this.key = browser && createHash('md5').update(browser).digest('hex');
  }

  /** A `body` that is text goes as it is. `padTo` adds spaces, up to that many bytes. */
  async send(route, { query = {}, body, padTo = 0, type = 'application/json' }) {
    const headers = this.key ? { 'golf-player': this.key } : {};
    const request = { method: 'GET', query, headers, account: this.account };
    if (body !== undefined) {
      const text = typeof body === 'string' ? body : JSON.stringify(body);
      request.method = 'POST';
      request.body = text + ' '.repeat(Math.max(0, padTo - Buffer.byteLength(text)));
      headers['content-type'] = type;
    }
    const response = await this.club.adapter.send(route, request);
    const retryAfter = response.headers.get('retry-after');
    return { ...(await response.json()), status: response.status, retryAfter };
  }

  get(query) {
    return this.send('scores', { query });
  }

  /** The body of a post. `daily` has the rule or difficulty played, if not the club's first. */
  score(strokes, { date = this.club.today, daily, result, ...fields } = {}) {
    const replay = result?.replay ?? replayWith(strokes, date, daily);
    const whole = { replay, attempt: 1, undos: 0, hints: 0, ...result };
    return { date, name: this.name, profile: this.profile, result: whole, ...fields };
  }

  post(strokes, options) {
    return this.send('scores', { body: this.score(strokes, options) });
  }

  /** Posts a score that must go in. */
  enter(strokes, options) {
    return expectAnswer(this.post(strokes, options), { status: 201, strokes });
  }

  act(action, fields) {
    return this.send('scores', { body: { action, profile: this.profile, ...fields } });
  }

  load(query) {
    return this.send('progress', { query });
  }

  save(fields, options) {
    const body = { profile: this.profile, era: 0, after: 0, ...fields };
    return this.send('progress', { body, ...options });
  }

  /** Every text in the log, read a page at a time. */
  async texts() {
    const texts = [];
    for (let page = { more: true }; page.more;) {
      const { profile, era, cursor: after } = page;
      page = await this.load(after && { profile, era, after });
      texts.push(...page.entries.map(({ data }) => data));
    }
    return texts;
  }
}

export class Club {
  constructor(adapter) {
    this.adapter = adapter;
  }

  static async open(adapter) {
    const club = new Club(adapter);
    await club.at(NOW);
    return club;
  }

  /** Moves the clock to a time, or to noon on a date. `today` is the date in UTC. */
  async at(time) {
    this.today = time.slice(0, 10);
    await this.adapter.setClock(time.includes('T') ? time : `${time}T12:00:00Z`);
  }

  /** `browser` names the key. With null, the reader sends none. */
  guest(name, browser = name) {
    return new Reader(this, { name, browser });
  }

  async account(name, browser = `${name}'s own`) {
    const reader = new Reader(this, { name, browser, account: name.toLowerCase() });
    reader.profile = (await reader.get({ about: 'today' })).reader.profile;
    return reader;
  }

  /** Members with links, on a server that has them, and otherwise accounts. */
  async members(names) {
    const readers = [];
    const tickets = await this.adapter.addMembers?.(names);
    for (const [index, name] of names.entries()) {
      const reader = tickets ? this.guest(name) : await this.account(name);
      if (tickets) {
        reader.profile = (await reader.act('join', { ticket: tickets[index] })).reader.profile;
      }
      readers.push(reader);
    }
    return readers;
  }

  /** A table as a stranger sees it, in lines such as `1 Ann 12`, or `1 Ann 12 in 5` with days. */
  async table(query) {
    const { entries } = await expectAnswer(this.guest('', null).get(query), { status: 200 });
    return entries.map(({ place, name, strokes, days }) =>
      [place, name, strokes, ...(days ? ['in', days] : [])].join(' '),
    );
  }

  async expectTable(query, lines) {
    assert.deepEqual(await this.table(query), lines);
  }
}
