import { pressOf } from '../../shared/press.js';

/** A player who keeps on tapping for longer than this has seen what is there. */
const LONGEST_RUN_MS = 2000;

/**
 * A press acts only on what the player saw when they began it. So nothing that comes up under a
 * finger takes the rest of that tap, nor of a double tap or a run of taps, as on the stock.
 */
export class TapGuard {
  /** Listen to `pointerdown` and `click` in the capture phase. */
  readonly capture = true;
  /** Text that differs whenever other controls have come up. */
  scene = '';
  /** What the last press that counted was aimed at, and when. */
  #aim?: { scene: string; time: number };

  handleEvent(event: MouseEvent): void {
    const press = pressOf(event);
    if (!press) return;
    const aim = this.#aim;
    const isStale = !!aim && aim.scene !== this.scene;
    const isStray =
      event.type === 'click'
        ? isStale
        : isStale && press.isRepeat && press.startedAt - aim.time < LONGEST_RUN_MS;
    if (isStray) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else if (event.type === 'pointerdown') {
      this.#aim = { scene: this.scene, time: press.startedAt };
    }
  }

  /** A player who has used another of the page's controls in between is not tapping twice. */
  readonly focusMoved = ({ relatedTarget, currentTarget }: FocusEvent): void => {
    if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) {
      this.#aim = undefined;
    }
  };
}
