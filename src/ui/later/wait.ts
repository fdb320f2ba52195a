import type { Lateness } from '../state/state.js';
import { later, laterArrived, loadLater } from './arrival.js';

/** A shorter wait needs no notice. */
const PATIENCE_MS = 700;

interface Listener {
  /** With nothing, the code has come. */
  changed(lateness?: Lateness): void;
  failed(cause: string): void;
}

/** One element's wait for the later code. In the single module there never is one. */
export class LaterWait {
  /** Settles, and never rejects, when the try that is under way ends. */
  attempt?: Promise<unknown>;
  readonly #listener: Listener;
  #waiting?: () => void;

  constructor(listener: Listener) {
    this.#listener = listener;
    if (later) return;
    void laterArrived.then(() => {
      listener.changed();
      this.#waiting?.();
    });
  }

  /** Fetches the code now, and tells the player if that is slow or fails. */
  readonly hurry = (): void => {
    if (later || this.attempt) return;
    const patience = setTimeout(() => this.#listener.changed('loading'), PATIENCE_MS);
    this.attempt = loadLater()
      .catch((failure: unknown) => this.#listener.failed(String(failure)))
      .finally(() => {
        clearTimeout(patience);
        this.attempt = undefined;
      });
  };

  /** Acts at once if the code is here. Of the presses made before it comes, the last is kept. */
  run(action: () => void): void {
    if (later) return action();
    this.#waiting = action;
    this.hurry();
  }

  /** The player has moved on, so a press that is waiting would come as a surprise. */
  forgetPress(): void {
    this.#waiting = undefined;
  }
}
