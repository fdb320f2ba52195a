import { verifyReplay } from '../../src/engine/replay.ts';

const DAY = 86_400_000;

/** Knows the rules of counting, and nothing of how the journal keeps them. */
export class Ledger {
  #holes = new Map();
  #resetAt = 0;

  stake(key, at) {
    if (!this.#holes.has(key)) this.#holes.set(key, { at, net: -52 });
  }

  result(key, at, { replay, scoring, mode, seed }, isOnTime) {
    if (this.#holes.get(key)?.isFinished) return;
    const { casino, strokes } = verifyReplay(replay);
    const date = mode === 'daily' && isOnTime ? seed : undefined;
    const net = scoring === 'casino' ? casino : 0;
    this.#holes.set(key, { at, net, date, isFinished: true, isClear: strokes <= 0 });
  }

  reset(at) {
    this.#resetAt = at;
  }

  get totals() {
    const holes = [...this.#holes.values()];
    const days = holes.flatMap(({ date }) => (date ? Date.parse(date) / DAY : []));
    const runFrom = (day) => (days.includes(day) ? 1 + runFrom(day + 1) : 0);
    return {
      holes: holes.filter(({ isFinished }) => isFinished).length,
      clears: holes.filter(({ isClear }) => isClear).length,
      balance: holes.reduce((sum, { at, net }) => sum + (at > this.#resetAt ? net : 0), 0),
      bestStreak: Math.max(0, ...days.map(runFrom)),
    };
  }
}
