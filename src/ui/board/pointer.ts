import type { Move } from '../../engine/position.js';
import { readMoves } from '../../engine/replay.js';
import { fly, scaleOf, stopFlight, type CardElement } from './motion.js';

/** A card follows a press that has strayed this far. */
const LIFT_PX = 10;
/** A press that never strays further than this is still a tap. */
export const TAP_PX = 26;
/** How much of a dropped card must lie over the waste. */
const LEAST_OVERLAP = 0.15;
const DOUBLE_TAP_MS = 250;
/** A touch that the browser took for a scroll is still a tap if it ends this soon, and near. */
const SLIP_MS = 250;

/** The cards that can be dragged. */
const HANDLES = '.column[data-move] > :last-of-type, .stock[data-move] > .back';

interface Press {
  button: HTMLElement;
  x: number;
  y: number;
  card?: CardElement;
  time: number;
  scale: number;
  farthest: number;
}

interface Listener {
  play(move: Move): void;
  /** A card has been picked up from there, so that the one under it shows. */
  lifted(move: Move): void;
}

const moveOf = (button: HTMLElement): Move => readMoves(button.dataset.move as string)[0];

export const buttonOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest('[data-move]');

/** The card that a press would drag. One in flight catches no press, so its column stands in. */
export const handleOf = (event: Event): CardElement | undefined =>
  (event.target as Element).closest<CardElement>(HANDLES) ??
  buttonOf(event)?.querySelector<CardElement>(':scope > [data-flying]:last-of-type') ??
  undefined;

const contains = ({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean =>
  x > left - LIFT_PX && x < right + LIFT_PX && y > top - LIFT_PX && y < bottom + LIFT_PX;

function shareCovered(card: DOMRect, place: DOMRect): number {
  const across = Math.min(card.right, place.right) - Math.max(card.left, place.left);
  const down = Math.min(card.bottom, place.bottom) - Math.max(card.top, place.top);
  return (Math.max(0, across) * Math.max(0, down)) / (card.width * card.height);
}

/** Turns taps, clicks and drags on the columns and the stock into moves. */
export class BoardPointer {
  readonly #listener: Listener;
  /** By pointer, since two thumbs may overlap. */
  readonly #presses = new Map<number, Press>();
  #lastTap?: { move: Move; time: number };
  /** Whether the change about to be drawn is the last tap's own. */
  #awaitsChange = false;
  #pointerWillClick = false;
  #takenForScroll?: Press;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  readonly down = (event: PointerEvent): void => {
    const button = buttonOf(event);
    this.#pointerWillClick = !!button;
    if (!button || event.button) return;
    const { clientX: x, clientY: y } = event;
    this.#presses.set(event.pointerId, {
      button,
      x,
      y,
      time: event.timeStamp,
      card: handleOf(event),
      scale: 1,
      farthest: 0,
    });
    if (event.isTrusted) button.setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const { card } = press;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    press.farthest = Math.max(press.farthest, Math.hypot(x, y));
    if (!card || press.farthest <= LIFT_PX) return;
    if (!card.hasAttribute('data-held')) this.#lift(press, card);
    card.style.setProperty('translate', `${x / press.scale}px ${y / press.scale}px`);
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const move = moveOf(press.button);
    const isDropped =
      press.farthest > TAP_PX && this.#isDropped(press, event.clientX, event.clientY);
    // The flight back starts where the card was let go, so a take carries on from there.
    this.cancel(event, move === 'flip' && isDropped);
    if (isDropped) this.#listener.play(move);
    else if (press.farthest <= TAP_PX) this.#tap(move, event.timeStamp);
  };

  readonly scrolled = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    this.#takenForScroll = press?.card ? undefined : press;
    this.cancel(event);
  };

  /** Touches go on being reported once a scroll has ended the pointer. */
  readonly touchEnded = ({ changedTouches, timeStamp }: TouchEvent): void => {
    const press = this.#takenForScroll;
    this.#takenForScroll = undefined;
    if (!press || timeStamp - press.time > SLIP_MS) return;
    const { clientX, clientY } = changedTouches[0];
    const slid = Math.hypot(clientX - press.x, clientY - press.y);
    if (slid <= TAP_PX) this.#tap(moveOf(press.button), timeStamp);
  };

  readonly cancel = ({ pointerId }: Pick<PointerEvent, 'pointerId'>, atOnce = false): void => {
    const card = this.#presses.get(pointerId)?.card;
    this.#presses.delete(pointerId);
    if (!card?.hasAttribute('data-held')) return;
    const from = card.getBoundingClientRect();
    card.removeAttribute('data-held');
    card.style.removeProperty('translate');
    if (!atOnce) fly([{ card, from }], scaleOf(card));
  };

  /** Screen readers and scripts click with no pointer. */
  readonly click = (event: MouseEvent): void => {
    const button = buttonOf(event);
    const wasPointer = event.detail > 0 && this.#pointerWillClick;
    this.#pointerWillClick = false;
    if (button && !wasPointer) this.#tap(moveOf(button), event.timeStamp);
  };

  /** After any change, a held card may be gone. After another's change, the next tap is no double. */
  positionChanged(): void {
    if (!this.#awaitsChange) this.#lastTap = undefined;
    this.#awaitsChange = false;
    for (const [pointerId, press] of this.#presses) {
      if (press.farthest > LIFT_PX) this.cancel({ pointerId });
      press.card = undefined;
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

  #lift(press: Press, card: CardElement): void {
    stopFlight(card);
    press.scale = scaleOf(card);
    card.toggleAttribute('data-held', true);
    this.#listener.lifted(moveOf(press.button));
  }

  #isDropped({ button, card }: Press, x: number, y: number): boolean {
    // A sloppy press on the stock counts for as long as it ends there.
    if (moveOf(button) === 'flip' && contains(button.getBoundingClientRect(), x, y)) return true;
    const waste = button.closest('.board')?.querySelector('.waste')?.getBoundingClientRect();
    if (!card || !waste) return false;
    return (
      contains(waste, x, y) || shareCovered(card.getBoundingClientRect(), waste) >= LEAST_OVERLAP
    );
  }
}
