import { RANKS } from '../engine/cards.js';
import type { Tables } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import type { Chains } from './chains.js';
import { cardsFollowed, EXACT, type Effort, type Look } from './effort.js';
import { createEndgame, ENDGAME_FLIPS } from './endgame.js';
import type { Prospects } from './prospects.js';
import { scramble } from './scramble.js';
import { sum } from './sight.js';

/** The expected strokes of a stop: the mean, over the next card, of the best stop that it leads to. */
export interface Expectation {
  /** Must be called when the tables or the guesses have changed. */
  forget: () => void;
  /** Sets the stock that `valueOf` starts from, and which of the effort's looks it takes. */
  begin: (stock: readonly number[], effort: Effort, look: Look) => void;
  valueOf: (stop: number) => Task<number>;
}

/** More slots than tables, so two tables never share one under the same stock: that alone is the key. */
const SLOTS = 1 << 19;

/** A fraction of a millisecond, which leaves room for a slow phone and code not yet compiled. */
const STOPS_PER_PAUSE = 1500;

/** Added to the stock in a closer look, so that each look has its own slots. */
const CLOSER_LOOK = 2 ** 15;

export function createExpectation(
  tables: Tables,
  chains: Chains,
  { bestGuess, meanGuess, keepLikely }: Prospects,
): Expectation {
  const { fitting } = tables;
  const { stops, listStops } = chains;
  const endgame = createEndgame(tables);
  // A stock is a number whose digits are its counts of each rank, and is always under 2 ** 15.
  const slotStocks = new Uint16Array(SLOTS);
  const slotValues = new Float64Array(SLOTS);
  /** The cards of each rank in the stock being searched, and what flipping one subtracts from it. */
  const counts = new Int32Array(RANKS.length);
  const digits = new Int32Array(RANKS.length);
  /** The search that the slots were last emptied for, whose stock chose the digits. */
  let slotsFor: { stock: number[]; effort: Effort } | undefined;
  let look: Look = EXACT;
  let firstStock = 0;
  let firstFlips = 0;
  let stopsSincePause = 0;

  const slotOf = (stop: number, stock: number): number => (stop + scramble(stock)) & (SLOTS - 1);

  /** The value of a stop if it takes no search, or else NaN. */
  function recall(stop: number, stock: number, flips: number): number {
    if (!stop) return 0 - flips;
    const slot = slotOf(stop, stock);
    return slotStocks[slot] === stock ? slotValues[slot] : NaN;
  }

  /**
   * Where only a sample of the cards is searched, every rank is guessed, and the sample corrects
   * those guesses. That is much steadier than the sample's own mean. `stops` is free from `first` up.
   */
  function* search(table: number, stock: number, flips: number, first: number): Task<number> {
    if (stopsSincePause > STOPS_PER_PAUSE) {
      stopsSincePause = 0;
      yield;
    }
    const sampleSize = cardsFollowed(look, firstFlips - flips, flips);
    const isSample = sampleSize < flips;
    // The sample is evenly spaced through the stock in order of rank: a card is in it each time
    // that `progress`, which grows by `sampleSize` a card, passes a multiple of `flips`.
    let progress = scramble(stock) % flips;
    let value = isSample ? meanGuess(table, counts, flips - 1) : 0;
    for (let rank = 0; rank < RANKS.length; rank++) {
      progress += counts[rank] * sampleSize;
      if (progress < flips) continue;
      const sampled = (progress / flips) | 0;
      progress -= sampled * flips;

      const columns = fitting(table, rank);
      let end = listStops(table, columns, first);
      stopsSincePause += end - first;
      const guessed = look === EXACT ? 0 : bestGuess(table, columns, flips - 1);
      if (look !== EXACT) end = keepLikely(first, end, flips - 1, guessed + look.margin);

      const rest = stock - digits[rank];
      let best = Infinity;
      counts[rank]--;
      if (flips - 1 <= ENDGAME_FLIPS) best = endgame.bestOf(stops, first, end, counts);
      else {
        while (end > first) {
          const stop = stops[--end];
          const known = recall(stop, rest, flips - 1);
          best = Math.min(
            best,
            Number.isNaN(known) ? yield* search(stop, rest, flips - 1, end) : known,
          );
        }
      }
      counts[rank]++;
      value += (sampled / sampleSize) * (isSample ? look.trust * (best - guessed) : best);
    }
    const slot = slotOf(table, stock);
    slotStocks[slot] = stock;
    return (slotValues[slot] = value);
  }

  /** An exact value holds all through a hole. A sampled one depends on where its search began. */
  const canKeepSlots = (stock: readonly number[], effort: Effort): boolean =>
    slotsFor?.effort === effort &&
    slotsFor.stock.every((count, rank) =>
      effort === EXACT ? count >= stock[rank] : count === stock[rank],
    );

  function begin(stock: readonly number[], effort: Effort, wanted: Look): void {
    if (!canKeepSlots(stock, effort)) {
      slotStocks.fill(0);
      slotsFor = { stock: [...stock], effort };
      for (let rank = 0, digit = 1; rank < RANKS.length; digit *= stock[rank++] + 1) {
        digits[rank] = digit;
      }
    }
    look = wanted;
    firstFlips = sum(stock);
    firstStock = sum(stock.map((count, rank) => count * digits[rank]));
    if (look === effort.closer) firstStock += CLOSER_LOOK;
    counts.set(stock);
  }

  function* valueOf(stop: number): Task<number> {
    if (firstFlips <= ENDGAME_FLIPS) return endgame.bestOf([stop], 0, 1, counts);
    const known = recall(stop, firstStock, firstFlips);
    return Number.isNaN(known) ? yield* search(stop, firstStock, firstFlips, 0) : known;
  }

  function forget(): void {
    slotsFor = undefined;
    endgame.forget();
  }

  return { forget, begin, valueOf };
}
