// A site with a club, as the shared cases' adapter. The organiser works through the real screen.
import assert from 'node:assert/strict';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { CLUB, NOW } from '../club-protocol/index.js';
import { block, boardOf, find, installPlugin, person } from './http.js';
import { startWordPress } from './server.js';

export const PROGRESS = '/?rest_route=/golf-solitaire/v1/progress';
export const SCREEN = 'admin.php?page=golf-solitaire-scores';

export const SETTINGS = {
  mode: 'daily',
  series: CLUB.series,
  'time-zone': CLUB.timeZone,
  'first-date': CLUB.firstDate,
  difficulty: CLUB.difficulty,
  leaderboard: 'on',
  guests: 'on',
  progress: 'on',
};

const TABLES = 'series days players browsers tickets player_scores erasures progress_log'.split(
  ' ',
);

/** The address of the first link on a screen that does an action. */
export const linkTo = (action, html) =>
  find(html, new RegExp(`href="([^"]*action=${action}[^"]*)"`));

export class WordPressClub {
  /** Where `send` asks for scores. */
  board;
  #people = new Map();
  #settings;
  #nonce;

  static async start() {
    const club = new WordPressClub();
    club.site = await startWordPress();
    club.guest = await person(club.site);
    for (const role of ['admin', 'editor', 'author']) club[role] = await club.account(role);
    await installPlugin(club.admin);
    return club;
  }

  /** Leaves one post with `SETTINGS`, and nothing else but the deals that have been worked out. */
  async reset() {
    this.site.setClock(NOW);
    this.site.hook();
    if (this.post) {
      this.site.sql(`${TABLES.map((name) => `DELETE FROM wp_golf_solitaire_${name};`).join('')}
        DELETE FROM wp_options WHERE option_name LIKE '%golf_solitaire_rate%';
        DELETE FROM wp_posts WHERE ID <> ${this.post.id}`);
    }
    this.#settings = SETTINGS;
    this.post = await this.editor.publish(block(SETTINGS), this.post?.id, { password: '' });
    this.board = boardOf(this.post);
  }

  account(login) {
    if (!this.#people.has(login)) {
      const user = `'${login}', '${login}', '${login}@example.com'`;
      this.site.php(`username_exists('${login}') || wp_create_user(${user});`);
      this.#people.set(login, person(this.site, login));
    }
    return this.#people.get(login);
  }

  async send(route, { query, account, ...options }) {
    const reader = account ? await this.account(account) : this.guest;
    const address = route === 'scores' ? this.board : PROGRESS;
    return reader.call(`${address}&${new URLSearchParams(query)}`, options);
  }

  setClock(time) {
    this.site.setClock(time);
  }

  restart() {
    return this.site.crash();
  }

  /** The page that readers have open is not reloaded. */
  async change({ timeZone, guests, seasons = [], ...cards }) {
    this.#settings = {
      ...this.#settings,
      ...cards,
      ...(timeZone && { 'time-zone': timeZone }),
      ...(guests === false && { guests: 'off' }),
    };
    await this.editor.publish(block(this.#settings), this.post.id);
    for (const season of seasons) assert.match(await this.addSeason(season), /is added/);
  }

  async addSeason(season) {
    const form = /action="([^"]*series=[^"]*)"/;
    const address = find(await this.editor.read(`${SCREEN}&tab=settings`), form);
    return this.submit(address, { action: 'add-season', ...season });
  }

  /** Sends one of the screen's forms as the editor, and gives the page that comes back. */
  async submit(address, fields) {
    const field = /name="_wpnonce" value="(\w+)"/;
    this.#nonce ??= find(await this.editor.read(`${SCREEN}&tab=settings`), field);
    const body = new URLSearchParams({ _wpnonce: this.#nonce, ...fields });
    return this.editor.read(address, { method: 'POST', body });
  }

  async pageOf(name) {
    const list = await this.editor.read(`${SCREEN}&tab=players&s=${encodeURIComponent(name)}`);
    return find(list, new RegExp(`href="([^"]*)"><strong><bdi>${name}<`));
  }

  async #act(name, action, fields) {
    const page = await this.submit(await this.pageOf(name), { action, ...fields });
    assert.match(page, /notice-success inline/);
    return page;
  }

  async #actOnScore(name, date, action, status = '') {
    const player = new URL(await this.pageOf(name)).searchParams.get('player');
    const query = new URLSearchParams({ tab: 'scores', player, from: date, to: date, status });
    await this.editor.read(linkTo(action, await this.editor.read(`${SCREEN}&${query}`)));
  }

  remove = (name, date) => this.#actOnScore(name, date, 'remove');
  restore = (name, date) => this.#actOnScore(name, date, 'restore', 'removed');
  rename = (from, name) => this.#act(from, 'rename', { name });
  ban = (name) => this.#act(name, 'ban');
  unban = (name) => this.#act(name, 'unban');
  erase = (name) => this.#act(name, 'erase', { sure: 1 });
  withdraw = (name) => this.#act(name, 'withdraw');
  handBack = async (name) => find(await this.#act(name, 'hand-back'), /#golf-join=(\w+)/);
  eraseProgress = (login) => this.runPrivacyTool('eraser', `${login}@example.com`);

  runPrivacyTool(tool, email) {
    const tools = `apply_filters('wp_privacy_personal_data_${tool}s', [])`;
    return this.site.evaluate(`${tools}['golf-solitaire']['callback']($input, 1)`, email);
  }
}

/** Gives `ready` one site for a whole file, and empties its club before each test. */
export function useWordPressClub(ready) {
  let club;
  beforeAll(async () => ready((club = await WordPressClub.start())));
  beforeEach(() => club.reset());
  afterAll(() => club?.site.stop());
}
