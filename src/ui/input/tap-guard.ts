const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

interface Press {
  time: number;
  x: number;
  y: number;
  scene: string;
}

/**
 * A press acts only on what the player saw when they began it. So nothing that comes up under a
 * finger takes the rest of that tap, nor the second half of a double tap.
 */
export class TapGuard {
  /** Listen in the capture phase. */
  readonly capture = true;
  /** Text that differs whenever other controls have come up. */
  scene = '';
  #last?: Press;
  #isEcho = false;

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
      time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    // An echo is not remembered, so that a player who keeps on tapping is heard in the end.
    if (!this.#isEcho) this.#last = { time, x, y, scene: this.scene };
  }
}
