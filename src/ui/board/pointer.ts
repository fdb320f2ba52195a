import type { Move } from '../../engine/position.js';
import { readMoves } from '../../engine/replay.js';
import { DOUBLE_TAP_MS, pressOf, SLOP_PX, type Press } from '../../shared/press.js';
import { fly, scaleOf, stopFlight, type CardElement } from './motion.js';

/** How much of a dropped card must lie over the waste. */
const LEAST_OVERLAP = 0.15;

/** The cards that can be dragged. */
const HANDLES = '.column[data-move] > :last-of-type, .stock[data-move] > .back';

/** A press on a column or the stock, and the card that it drags. */
interface Grip {
  press: Press;
  button: HTMLElement;
  card?: CardElement;
  scale: number;
}

interface Listener {
  play(move: Move): void;
  /** A card has been picked up from there, so that the one under it shows. */
  lifted(move: Move): void;
}

const moveOf = (button: HTMLElement): Move => readMoves(button.dataset.move as string)[0];

const buttonOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest('[data-move]');

/** The card that a press would drag. One in flight catches no press, so its column stands in. */
const handleOf = (event: Event): CardElement | undefined =>
  (event.target as Element).closest<CardElement>(HANDLES) ??
  buttonOf(event)?.querySelector<CardElement>(':scope > [data-flying]:last-of-type') ??
  undefined;

const contains = ({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean =>
  x > left - SLOP_PX && x < right + SLOP_PX && y > top - SLOP_PX && y < bottom + SLOP_PX;

function shareCovered(card: DOMRect, place: DOMRect): number {
  const across = Math.min(card.right, place.right) - Math.max(card.left, place.left);
  const down = Math.min(card.bottom, place.bottom) - Math.max(card.top, place.top);
  return (Math.max(0, across) * Math.max(0, down)) / (card.width * card.height);
}

/** Turns taps, clicks and drags on the columns and the stock into moves. */
export class BoardPointer {
  readonly #listener: Listener;
  /** By pointer, since two thumbs may overlap. */
  readonly #grips = new Map<number, Grip>();
  #lastTap?: { move: Move; time: number };
  /** Whether the change about to be drawn is the last tap's own. */
  #awaitsChange = false;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  readonly down = (event: PointerEvent): void => {
    const [press, button] = [pressOf(event), buttonOf(event)];
    if (!press || !button) return;
    const card = handleOf(event);
    press.claim = card ? 'drag' : 'release';
    this.#grips.set(event.pointerId, { press, button, card, scale: 1 });
    if (event.isTrusted) button.setPointerCapture(event.pointerId);
  };

  readonly move = ({ pointerId }: PointerEvent): void => {
    const grip = this.#grips.get(pointerId);
    if (!grip?.card || !grip.press.hasStrayed) return;
    if (!grip.card.hasAttribute('data-held')) this.#lift(grip, grip.card);
    const [x, y] = grip.press.offset;
    grip.card.style.setProperty('translate', `${x / grip.scale}px ${y / grip.scale}px`);
  };

  readonly up = (event: PointerEvent): void => {
    const grip = this.#grips.get(event.pointerId);
    if (!grip) return;
    const move = moveOf(grip.button);
    const isDropped = !grip.press.isTap && this.#isDropped(grip, event.clientX, event.clientY);
    // The flight back starts where the card was let go, so a take carries on from there.
    this.putBack(event, move === 'flip' && isDropped);
    if (isDropped) this.#listener.play(move);
    else if (grip.press.isTap) this.#tap(move, event.timeStamp);
  };

  /** A tap that the browser took for a scroll has no `pointerup`. */
  readonly slipped = (event: TouchEvent): void => {
    const [press, button] = [pressOf(event), buttonOf(event)];
    if (button && press?.claim && press.isTap) this.#tap(moveOf(button), event.timeStamp);
  };

  /** Screen readers and scripts click with no press. */
  readonly click = (event: MouseEvent): void => {
    const button = buttonOf(event);
    if (button && !pressOf(event)?.claim) this.#tap(moveOf(button), event.timeStamp);
  };

  readonly putBack = ({ pointerId }: Pick<PointerEvent, 'pointerId'>, atOnce = false): void => {
    const card = this.#grips.get(pointerId)?.card;
    this.#grips.delete(pointerId);
    if (!card?.hasAttribute('data-held')) return;
    const from = card.getBoundingClientRect();
    card.removeAttribute('data-held');
    card.style.removeProperty('translate');
    if (!atOnce) fly([{ card, from }], scaleOf(card));
  };

  /** After any change, a held card may be gone. After another's change, the next tap is no double. */
  positionChanged(): void {
    if (!this.#awaitsChange) this.#lastTap = undefined;
    this.#awaitsChange = false;
    for (const [pointerId, grip] of this.#grips) {
      if (grip.press.hasStrayed) this.putBack({ pointerId });
      grip.card = undefined;
    }
  }

  #tap(move: Move, time: number): void {
    const last = this.#lastTap;
    if (move !== 'flip' && last?.move === move && time - last.time < DOUBLE_TAP_MS) return;
    this.#lastTap = { move, time };
    this.#listener.play(move);
  }

  /** Call as a move of this board's own is played, if it is legal. */
  expectChange(): void {
    this.#awaitsChange = true;
  }

  #lift(grip: Grip, card: CardElement): void {
    stopFlight(card);
    grip.scale = scaleOf(card);
    card.toggleAttribute('data-held', true);
    this.#listener.lifted(moveOf(grip.button));
  }

  #isDropped({ button, card }: Grip, x: number, y: number): boolean {
    // A sloppy press on the stock counts for as long as it ends there.
    if (moveOf(button) === 'flip' && contains(button.getBoundingClientRect(), x, y)) return true;
    const waste = button.closest('.board')?.querySelector('.waste')?.getBoundingClientRect();
    if (!card || !waste) return false;
    return (
      contains(waste, x, y) || shareCovered(card.getBoundingClientRect(), waste) >= LEAST_OVERLAP
    );
  }
}
