import { advance, type Move, type Position } from '../engine/position.js';
import type { Game } from '../play/game.js';
import { reviewHole } from '../solver/review.js';
import { bestFinish } from '../solver/search.js';
import { afterPaint, runTask } from './host/scheduler.js';

const WATCH_STEP_MS = 650;
const MOVES_A_FRAME = 17;

/** A walk through a finished hole: the moves played, and from any of them the best line. */
export class HoleReview {
  readonly positions: Position[];
  readonly moves: Move[];
  /** The best strokes possible before each move, and then the final score. */
  best?: number[];
  progress = 0;
  /** The strip is drawn a part at a time: all of it in one frame would stall a slow phone. */
  movesListed = 0;
  /** The move that is picked. The table shows the position before it. */
  index = 0;
  /** The best line from there, once it is found. */
  line?: Move[];
  /** How many moves of that line are on the table. */
  along = 0;
  watching = false;
  readonly #onChange: () => void;
  #search = new AbortController();
  #timer?: number;

  constructor(game: Game, onChange: () => void) {
    ({ positions: this.positions, moves: this.moves } = game);
    this.#onChange = onChange;
    void this.#analyse();
  }

  get #lineShown(): Move[] {
    return this.line?.slice(0, this.along) ?? [];
  }

  /** Differs whenever the review shows other controls. */
  get scene(): string {
    return `${!!this.best}`;
  }

  get isListed(): boolean {
    return this.movesListed >= this.moves.length;
  }

  get position(): Position {
    return this.#lineShown.reduce(advance, this.positions[this.index]);
  }

  /** The moves that lead to the position shown. */
  get movesShown(): Move[] {
    return [...this.moves.slice(0, this.index), ...this.#lineShown];
  }

  /** The move to point at: the line's next, unless the player's own was as good. */
  get suggestion(): Move | undefined {
    return this.along || this.costOf(this.index) ? this.line?.[this.along] : undefined;
  }

  costOf(index: number): number {
    return this.best ? this.best[index + 1] - this.best[index] : 0;
  }

  losesClear(index: number): boolean {
    return !!this.best && this.best[index] <= 0 && this.best[index + 1] > 0;
  }

  async pick(index: number): Promise<void> {
    if (!this.best) return;
    this.stop();
    const { signal } = (this.#search = new AbortController());
    this.index = index;
    this.along = 0;
    this.line = undefined;
    this.#onChange();
    const solution = await runTask(bestFinish(this.positions[index]), signal);
    if (signal.aborted) return;
    this.line = solution?.moves;
    if (this.watching) this.#watch();
    this.#onChange();
  }

  /** Along the best line once that has begun, and otherwise through the moves played. */
  step(by: number): void {
    if (!this.along) {
      if (by + this.index in this.moves) void this.pick(this.index + by);
      return;
    }
    this.#pause();
    this.along = Math.min(this.along + by, this.line?.length ?? 0);
    this.#onChange();
  }

  toggleWatch(): void {
    if (this.watching) this.#pause();
    else {
      this.watching = true;
      if (this.along === this.line?.length) this.along = 0;
      this.#watch();
    }
    this.#onChange();
  }

  stop(): void {
    this.#search.abort();
    this.#pause();
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.watching = false;
  }

  #watch(): void {
    if (!this.line) return;
    this.watching = ++this.along < this.line.length;
    if (this.watching) this.#timer = setTimeout(() => this.#watch(), WATCH_STEP_MS);
    this.#onChange();
  }

  async #analyse(): Promise<void> {
    const { signal } = this.#search;
    const analysis = reviewHole(this.positions, (done) => {
      this.progress = done;
      this.#onChange();
    });
    const review = await runTask(analysis, signal);
    if (signal.aborted) return;
    this.best = review?.best;
    const indexes = [...this.moves.keys()];
    const turningPoint =
      indexes.find((index) => this.losesClear(index)) ??
      indexes.find((index) => this.costOf(index));
    void this.pick(turningPoint ?? 0);
    while (!this.isListed) {
      await afterPaint();
      this.movesListed += MOVES_A_FRAME;
      this.#onChange();
    }
  }
}
