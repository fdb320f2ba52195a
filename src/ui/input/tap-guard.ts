const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
/** A player who keeps on tapping for longer than this has seen what is there. */
const LONGEST_RUN_MS = 2000;

interface Press {
  time: number;
  x: number;
  y: number;
  scene: string;
}

/**
 * A press acts only on what the player saw when they began it. So nothing that comes up under a
 * finger takes the rest of that tap, nor of a double tap or a run of taps, as on the stock.
 */
export class TapGuard {
  /** Listen in the capture phase. */
  readonly capture = true;
  /** Text that differs whenever other controls have come up. */
  scene = '';
  #last?: Press;
  #isEcho = false;
  /** Echoes included. */
  #lastTime = 0;

  handleEvent(event: MouseEvent): void {
    if (event.type === 'pointerdown') this.#begin(event);
    // Keys, screen readers and scripts click with no pointer.
    else if (!event.detail) return;
    const isStale = event.type === 'click' && !!this.#last && this.#last.scene !== this.scene;
    if (!this.#isEcho && !isStale) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  /** A player who has used another of the page's controls in between is not tapping twice. */
  readonly focusMoved = ({ relatedTarget, currentTarget }: FocusEvent): void => {
    if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) {
      this.#last = undefined;
    }
  };

  #begin({ timeStamp: time, clientX: x, clientY: y }: MouseEvent): void {
    const last = this.#last;
    this.#isEcho =
      !!last &&
      last.scene !== this.scene &&
      time - this.#lastTime < DOUBLE_TAP_MS &&
      time - last.time < LONGEST_RUN_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    this.#lastTime = time;
    if (!this.#isEcho) this.#last = { time, x, y, scene: this.scene };
  }
}
