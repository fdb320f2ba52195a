import type { Move } from '../../engine/position.js';
import { readMoves } from '../../engine/replay.js';
import type { App } from '../app.js';
import { fly, scaleOf, stopMotion, type CardElement } from '../effects/motion.js';

/** A press that strays no further than this is still a tap. */
const WOBBLE_PX = 12;
const DOUBLE_TAP_MS = 250;

interface Press {
  button: HTMLElement;
  x: number;
  y: number;
  /** The free card, if that is what was pressed. */
  card?: CardElement;
  scale: number;
  strayed: boolean;
}

const moveOf = (button: HTMLElement): Move => readMoves(button.dataset.move as string)[0];

const buttonOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest('[data-move]');

function isOver(rect: DOMRect, x: number, y: number): boolean {
  const [across, down] = [x - rect.x - rect.width / 2, y - rect.y - rect.height / 2];
  return (
    Math.abs(across) < rect.width / 2 + WOBBLE_PX && Math.abs(down) < rect.height / 2 + WOBBLE_PX
  );
}

/** Turns taps, clicks and drags on the columns and the stock into moves. */
export class PointerInput {
  /** The column that a card was last dragged from, whose next card therefore shows. */
  lifted?: Move;
  readonly #app: App;
  /** By pointer, since two thumbs may overlap. */
  readonly #presses = new Map<number, Press>();
  #lastTap?: { move: Move; time: number };
  #lastDown?: [event: PointerEvent, holeWasOver?: boolean];
  #pointerWillClick = false;

  constructor(app: App) {
    this.#app = app;
  }

  readonly down = (event: PointerEvent): void => {
    const button = buttonOf(event);
    const isEcho = this.#isEcho(event);
    this.#pointerWillClick = !!button || isEcho;
    if (!button || event.button || isEcho) return;
    const pressed = (event.target as Element).closest('svg');
    const card = pressed?.matches('.column > :last-of-type') ? pressed : undefined;
    const { clientX: x, clientY: y } = event;
    this.#presses.set(event.pointerId, { button, x, y, card, scale: 1, strayed: false });

    if (event.isTrusted) button.setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const { card } = press;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.strayed && Math.hypot(x, y) > WOBBLE_PX) {
      press.strayed = true;
      if (card) this.#lift(press, card);
    }
    if (!press.strayed || !card) return;
    card.style.setProperty('translate', `${x / press.scale}px ${y / press.scale}px`);
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const { button, card, strayed } = press;
    const { clientX: x, clientY: y } = event;
    if (card && strayed) return this.#drop(button, card, x, y);
    // The stock is never dragged, so any press that ends on it counts.
    const endsOnStock = moveOf(button) === 'flip' && isOver(button.getBoundingClientRect(), x, y);
    if (!strayed || endsOnStock) this.#tap(moveOf(button), event.timeStamp);
  };

  readonly cancel = ({ pointerId }: Pick<PointerEvent, 'pointerId'>): void => {
    const card = this.#presses.get(pointerId)?.card;
    this.#presses.delete(pointerId);
    if (card) this.#putBack(card);
  };

  /** Screen readers and scripts click with no pointer. */
  readonly click = (event: MouseEvent): void => {
    const button = buttonOf(event);
    const wasPointer = event.detail > 0 && this.#pointerWillClick;
    this.#pointerWillClick = false;
    if (button && !wasPointer) this.#tap(moveOf(button), event.timeStamp);
    // The tap that ends a hole would go on to click whatever has appeared under it.
    if (!button && wasPointer) event.stopPropagation();
  };

  /** After any change to the table, a held card may be gone, and the next tap is no double. */
  tableChanged(): void {
    this.#lastTap = this.lifted = undefined;
    for (const [pointerId, press] of this.#presses) {
      if (press.strayed) this.cancel({ pointerId });
      press.card = undefined;
    }
  }

  /** Whether this is the second half of a double tap whose first half opened or closed the result. */
  #isEcho(event: PointerEvent): boolean {
    const { over } = this.#app.session.game ?? {};
    const [last, wasOver] = this.#lastDown ?? [];
    this.#lastDown = [event, over];
    return (
      !!last &&
      over !== wasOver &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) < WOBBLE_PX
    );
  }

  #tap(move: Move, time: number): void {
    const last = this.#lastTap;
    if (move !== 'flip' && last?.move === move && time - last.time < DOUBLE_TAP_MS) return;
    this.#app.play(move);
    this.#lastTap = { move, time };
  }

  #lift(press: Press, card: CardElement): void {
    stopMotion(card);
    press.scale = scaleOf(card);
    card.toggleAttribute('data-held', true);
    this.lifted = moveOf(press.button);
    this.#app.host.requestUpdate();
  }

  #drop(column: HTMLElement, card: CardElement, x: number, y: number): void {
    const waste = column.closest('.board')?.querySelector('.waste')?.getBoundingClientRect();
    const held = card.getBoundingClientRect();
    const isOnWaste =
      waste &&
      (isOver(waste, x, y) || isOver(waste, held.x + held.width / 2, held.y + held.height / 2));
    // The flight back starts where the card was let go, so a take carries on from there.
    this.#putBack(card);
    if (isOnWaste) this.#app.play(moveOf(column));
  }

  #putBack(card: CardElement): void {
    if (!card.hasAttribute('data-held')) return;
    const from = card.getBoundingClientRect();
    card.removeAttribute('data-held');
    card.style.removeProperty('translate');
    fly([{ card, from }], scaleOf(card));
  }
}
