// One player with two devices and several tabs, who does things at random; and a ledger, kept
// apart from the journal, of what they should then be told.
import fc from 'fast-check';
import { isNamed } from '../../src/play/journal/facts.ts';
import { mapOf } from '../../src/play/journal/lazy-holes.ts';
import { isWorthKeeping } from '../../src/play/journal/lookup.ts';
import { documentOf } from '../../src/play/storage/format-2.ts';
import { greedyMove } from './greedy.js';
import { Ledger } from './ledger.js';
import { finishedGame, pastHoles } from './past.js';
import { browser } from './session.js';
import { laggingStorage } from './storage.js';

const CLEAR_DEAL_2 = [...'2f1f5330f6325f4f015664412253f03104f6f5f4ff0216'].map((letter) =>
  letter === 'f' ? 'flip' : Number(letter),
);
const WINS = ['golf', 'casino'].map((scoring) =>
  finishedGame({ deal: 2, scoring, moves: CLEAR_DEAL_2 }),
);
const [MINUTE, DAY] = [60_000, 86_400_000];
const DEVICE_OF_TAB = [0, 0, 0, 1, 1];

const PAGES = [
  [{ mode: 'round', seed: '1', scoring: 'casino' }],
  [{ seed: '2', scoring: 'casino' }],
  [{ mode: 'daily', scoring: 'casino' }],
  [{ mode: 'daily', scoring: 'golf' }],
  [{ seed: '2', scoring: 'casino' }, ['retry']],
  [{ mode: 'round', scoring: 'golf' }],
];

const doing = (weight, name, detail = fc.nat(11)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), fc.nat(DEVICE_OF_TAB.length - 1), detail),
});

const EVERYDAY_STEPS = [
  doing(6, 'move'),
  doing(8, 'finish'),
  doing(3, 'command', fc.constantFrom('undo', 'redo', 'restart', 'retry')),
  doing(5, 'nextHole'),
  doing(3, 'newGame'),
  doing(2, 'resume'),
  doing(4, 'reload'),
  doing(5, 'hear'),
  doing(2, 'hide'),
  doing(3, 'exportData'),
  doing(3, 'importData'),
  doing(1, 'resetBalance'),
  doing(1, 'nextDay'),
];

const storyOf = (steps, maxLength) =>
  fc.record({
    pages: fc.array(fc.nat(PAGES.length - 1), { minLength: 2, maxLength: 2 }),
    steps: fc.array(fc.oneof(...steps), { minLength: 10, maxLength, size: 'max' }),
  });

export const shortStory = storyOf(EVERYDAY_STEPS, 30);

/** With enough visits and holes for storage to be tidied and settled, which is far slower. */
export const longStory = storyOf(
  [...EVERYDAY_STEPS, doing(1, 'manyVisits'), doing(2, 'manyHoles')],
  70,
);

export class Household {
  ledger = new Ledger();
  devices = [browser(), browser()];
  tabs = [];
  /** Every export so far, any of which may be imported later, however stale. */
  files = [];
  #connect = this.devices.map(({ items }) => laggingStorage(items));
  #pages;

  /** Plays a story out, and then lets every tab hear of all the others. */
  static async after({ pages, steps }) {
    const household = new Household();
    household.#pages = pages;
    for (const index of DEVICE_OF_TAB.keys()) await household.reload(index, index >> 2);
    for (const [name, index, detail] of steps) {
      household.#pass(MINUTE);
      await household[name](index, detail);
    }
    for (const index of DEVICE_OF_TAB.keys()) household.hear(index, 0);
    return household;
  }

  async reload(index, which) {
    const [attributes, disabled] = PAGES[this.#pages[which % 2]];
    const device = DEVICE_OF_TAB[index];
    if (this.tabs[index]) this.tabs[index].watch(false);
    const storage = this.#connect[device]();
    const tab = await this.devices[device].tab(attributes, { disabled, storage });
    this.tabs[index] = Object.assign(tab, { storage });
  }

  hear(index, count) {
    this.tabs[index].storage.hear(count % 4 ? count % 4 : Infinity);
    this.tabs[index].catchUp();
  }

  move(index, count) {
    const tab = this.tabs[index];
    for (let moves = 0; moves <= count && !tab.state.over; moves++) {
      const { game, state } = tab;
      const isOnCourse = state.deal === 2 && game.moves.every((m, at) => m === CLEAR_DEAL_2[at]);
      const move = isOnCourse && count % 2 ? CLEAR_DEAL_2[game.moves.length] : greedyMove(state);
      this.#dispatch(tab, { type: 'move', move });
    }
  }

  finish(index, how) {
    this.move(index, 60 + how);
  }

  command(index, type) {
    this.#dispatch(this.tabs[index], { type });
  }

  nextHole(index) {
    return this.#deal(index, (tab) => tab.nextHole());
  }

  newGame(index, which) {
    return this.#deal(index, (tab) => tab.start(PAGES[which % PAGES.length][0]));
  }

  resume(index, which) {
    const { offers } = this.tabs[index];
    if (offers.length) this.tabs[index].reopen(offers[which % offers.length].id);
  }

  hide(index) {
    for (const watched of [false, true]) this.tabs[index].watch(watched);
  }

  exportData(index) {
    this.files.push(this.tabs[index].exportData());
  }

  importData(index, back) {
    const file = this.files.at(-1 - (back % this.files.length));
    const refusal = file && this.tabs[index].importData(file);
    if (refusal) throw new Error(`An export was refused: ${refusal}`);
  }

  resetBalance(index) {
    this.tabs[index].resetBalance();
    this.ledger.reset(this.#now);
  }

  nextDay() {
    this.#pass(DAY);
  }

  /** Leaves so many entries that the next tab to deal or be hidden tidies them. */
  async manyVisits(index) {
    const device = DEVICE_OF_TAB[index];
    for (let visit = 0; visit < 13; visit++) {
      const tab = await this.devices[device].tab({}, { storage: this.#connect[device]() });
      tab.choose({ glow: visit % 2 === 0 });
    }
  }

  /** Enough wins that every earlier hole which can be settled is. */
  manyHoles(index) {
    const wins = pastHoles(WINS, 200, this.#now);
    this.tabs[index].import(wins);
    const replay = `g1-s-2-0-${WINS[0].log.line}`;
    for (const [key, { at, scoring }] of wins.holes)
      this.ledger.result(key, at, { replay, scoring });
  }

  get #now() {
    return this.devices[0].now;
  }

  #pass(ms) {
    for (const device of this.devices) device.pass(ms);
  }

  /** The ledger names dailies and one-try deals for itself. Other games have only their ids. */
  #keyOf({ game: { log } }) {
    const { mode, seed, id, hole } = log;
    if (mode === 'daily') return seed;
    return `${id.startsWith('once/') ? `once ${mode} ${seed}` : id}/${hole}`;
  }

  async #deal(index, deal) {
    const tab = this.tabs[index];
    tab.playerActed();
    tab.catchUp();
    const before = tab.game.log;
    await deal(tab);
    const { id, hole, scoring, mode } = tab.game.log;
    const isFree = hole === 1 && (mode === 'daily' || id.startsWith('once/'));
    const isDealt = id !== before.id || hole !== before.hole;
    if (isDealt && scoring === 'casino' && !isFree) this.ledger.stake(this.#keyOf(tab), this.#now);
  }

  #dispatch(tab, command) {
    tab.events.length = 0;
    if (!tab.dispatch(command)) return;
    const [key, { scoring, attempt, seed }] = [this.#keyOf(tab), tab.state];
    if (scoring === 'casino' && attempt === 1) this.ledger.stake(key, this.#now);
    for (const [type, result] of tab.events) {
      if (type !== 'hole-complete' || result.attempt > 1) continue;
      const daysLate = (Date.parse(tab.context.daily.today) - Date.parse(seed)) / DAY;
      this.ledger.result(key, this.#now, result, daysLate <= 1);
    }
  }
}

function same(what, found, expected) {
  const [a, b] = [found, expected].map((value) => JSON.stringify(value));
  if (a === b) return;
  const from = Math.max(0, [...a].findIndex((letter, at) => letter !== b[at]) - 200);
  throw new Error(`${what}:\n${a.slice(from, from + 400)}\nis not\n${b.slice(from, from + 400)}`);
}

function keptForGood({ journal }) {
  const only = (facts, isKept) => new Map([...facts].filter(isKept));
  const games = only(journal.games, ([, game]) => isWorthKeeping(journal, game));
  const holes = only(mapOf(journal.holes), ([key, { game }]) => isNamed(key) || games.has(game));
  return documentOf({ ...journal, games, holes, settled: '' });
}

/** Throws unless all tabs, and a new browser given the exports in any order, agree with the ledger. */
export async function checkStory(story) {
  const { tabs, files, ledger, devices } = await Household.after(story);
  const agrees = (what, { records: { holes, clears, balance, bestStreak } }) =>
    same(what, { holes, clears, balance, bestStreak }, ledger.totals);
  const exports = tabs.map((tab) => tab.exportData());
  DEVICE_OF_TAB.forEach((device, index) =>
    same('Tabs of one device', tabs[index].records, tabs[DEVICE_OF_TAB.indexOf(device)].records),
  );

  async function merged(...texts) {
    const tab = await Object.assign(browser(), { now: devices[0].now }).tab();
    for (const text of texts) same('Refusal', tab.importData(text) ?? null, null);
    return tab;
  }
  const [a, b, c] = [exports[0], exports.at(-1), files[0] ?? exports[1]];
  const orders = {
    'a b c': await merged(a, b, c),
    'c b a': await merged(c, b, a),
    'b (c a)': await merged(b, (await merged(c, a)).exportData()),
    'a b c a b': await merged(a, b, c, a, b),
  };
  const first = orders['a b c'];
  for (const [order, tab] of Object.entries(orders)) {
    agrees(`Merged as ${order}`, tab);
    same(`Kept for good of ${order}`, keptForGood(tab), keptForGood(first));
    // Once games are being dropped, a game that was played two ways can change which goes first.
    if (first.journal.games.size < 30)
      same(`Export of ${order}`, tab.exportData(), first.exportData());
  }

  const [here, there] = [tabs[0], tabs.at(-1)];
  for (let round = 0; round < 2; round++) {
    here.importData(there.exportData());
    there.importData(here.exportData());
  }
  for (const tab of tabs) {
    tab.storage.hear();
    same('Exports after a sync', tab.exportData(), tabs[0].exportData());
    agrees('A tab after a sync', tab);
  }
  for (const device of devices) agrees('A new tab', await device.tab());
}
