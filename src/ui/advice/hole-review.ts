import { judgeHole, type JudgedMove } from '../../caddie/analysis.js';
import type { Position } from '../../engine/position.js';
import type { Game } from '../../play/game/game.js';
import { bestFinish } from '../../solver/search.js';
import { afterPaint, runTask } from '../host/scheduler.js';
import { think, weighOnce } from './thinking.js';
import { positionShown, sceneOf, type Review } from '../state/review.js';
import { placeAfter, SUMMARY, type Step } from '../state/review-steps.js';

const WATCH_STEP_MS = 650;

/** Holds a review while it is open, and does what is not pure: the searches and the timer. */
export class HoleReview {
  state: Review;
  /** The same object for as long as the place is, since the board takes a new one for a move. */
  position: Position;
  readonly #onChange: () => void;
  readonly #open = new AbortController();
  readonly #linesAsked = new Set<number>();
  #timer?: number;

  constructor({ positions, moves }: Pick<Game, 'positions' | 'moves'>, onChange: () => void) {
    this.state = { positions, moves, judged: [], lines: {}, place: SUMMARY };
    this.position = positionShown(this.state);
    this.#onChange = onChange;
    void this.#judge();
  }

  /** Differs whenever the review shows other controls. */
  get scene(): string {
    return sceneOf(this.state);
  }

  readonly take = (step: Step): void => {
    const place = placeAfter(this.state, step);
    this.#change({ place });
    this.position = positionShown(this.state);
    if (place.pane === 'line') void this.#findLine(place.index);
    this.#keepPlaying();
  };

  stop(): void {
    this.#open.abort();
    clearTimeout(this.#timer);
  }

  #change(changes: Partial<Review>): void {
    this.state = { ...this.state, ...changes };
    this.#onChange();
  }

  #keepPlaying(): void {
    const { place, lines } = this.state;
    clearTimeout(this.#timer);
    if (place.pane === 'line' && place.isPlaying && lines[place.index]) {
      this.#timer = setTimeout(() => this.take({ type: 'tick' }), WATCH_STEP_MS);
    }
  }

  async #judge(): Promise<void> {
    // The press that opened the review is answered first.
    await afterPaint();
    void this.#findLine(0);
    const { positions, moves } = this.state;
    const add = (move: JudgedMove): void => this.#change({ judged: [...this.state.judged, move] });
    await think(judgeHole(positions, moves, add, weighOnce), this.#open.signal);
  }

  async #findLine(index: number): Promise<void> {
    if (this.#linesAsked.has(index)) return;
    this.#linesAsked.add(index);
    const { signal } = this.#open;
    const line = await runTask(bestFinish(this.state.positions[index]), signal);
    if (signal.aborted) return;
    this.#change({ lines: { ...this.state.lines, [index]: line } });
    this.#keepPlaying();
  }
}
