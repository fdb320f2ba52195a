import type { GameEvent, GolfError } from '../../play/reports.js';
import { nextTask } from './scheduler.js';

/** Sends events in order, even when a listener makes a move of its own. */
export class Events {
  readonly #target: EventTarget;
  readonly #queue: GameEvent[] = [];
  #sending = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  send(events: GameEvent[]): void {
    this.#queue.push(...events);
    if (this.#sending) return;
    this.#sending = true;
    for (let event; (event = this.#queue.shift());) {
      const [type, detail] = event;
      this.#target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    this.#sending = false;
  }

  /** Errors arise while connecting and rendering, when no listener may run, so they wait. */
  async sendError(code: GolfError['code'], message: string): Promise<void> {
    await nextTask();
    this.send([['golf-error', { code, message }]]);
  }
}
