import type { Move } from '../../engine/position.js';
import type { EventOf, GolfError, PlayEventDetails } from '../../play/game/reports.js';
import type { ScreenName } from '../state/screen.js';
import { nextTask } from '../timing/scheduler.js';

export interface ShareDetail {
  text: string;
  url: string;
}

export interface PuzzleAnswer {
  move: Move;
  /** The strokes that it gives up, on average. */
  cost: number;
  /** Whether it grades Best or Fine. */
  correct: boolean;
}

/** What each event carries. */
export interface EventDetails extends PlayEventDetails {
  'golf-error': GolfError;
  'golf-share': ShareDetail;
  'puzzle-answer': PuzzleAnswer;
  'screen-change': { screen: ScreenName };
}

/** Sends events in order, even when a listener makes a move of its own. */
export class Events {
  readonly #target: EventTarget;
  readonly #queue: EventOf<EventDetails>[] = [];
  #sending = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  send(events: EventOf<EventDetails>[]): void {
    this.#queue.push(...events);
    if (this.#sending) return;
    this.#sending = true;
    for (let event; (event = this.#queue.shift());) this.#dispatch(event);
    this.#sending = false;
  }

  /** Errors arise while connecting and rendering, when no listener may run, so they wait. */
  async sendError(code: GolfError['code'], message: string): Promise<void> {
    await nextTask();
    this.send([['golf-error', { code, message }]]);
  }

  /** What to share once the page has had its say, or undefined if it will share for itself. */
  offerShare(detail: ShareDetail): ShareDetail | undefined {
    if (!this.#dispatch(['golf-share', detail], true)) return undefined;
    return { text: String(detail.text ?? ''), url: String(detail.url ?? '') };
  }

  #dispatch([type, detail]: EventOf<EventDetails>, cancelable = false): boolean {
    const event = new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true });
    return this.#target.dispatchEvent(event);
  }
}
