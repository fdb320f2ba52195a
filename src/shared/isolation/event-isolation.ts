/*
 * What the game keeps and what the page gets. The game keeps an input for as long as it has a use
 * for it, and the page gets the rest:
 *
 *   a press on a card that can be dragged   kept whole, then told to the page as a plain click
 *   a tap on the rest of its column         its click is kept, and told to the page at once
 *   a wheel or a swipe along a long sheet   kept
 *   a key that acts (see keyboard.ts)       kept
 *   Tab, under a focus trap                 kept until the game has no further control
 *
 * A page's script sees only our element, and not what is in it, so it cannot tell these apart.
 */
import type { LitElement } from 'lit';
import { buttonOf, handleOf, TAP_PX } from '../../ui/board/pointer.js';
import { tabStopsIn } from '../../ui/input/focus-keeper.js';

const PLAIN_CLICK = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
const AFTER_TAP = ['mousedown', 'mouseup', 'click'];
const TOUCH_ENDS = ['touchstart', 'touchend', 'touchcancel'];
const MOVES = ['pointermove', 'mousemove', 'touchmove'];

/** A swipe has no direction until it has gone this far. */
const SLOP_PX = 10;
/** What does something of its own when anything inside it is clicked. */
const ACTIVATED = 'a[href], label, summary';
const DIALOG = '[role$=dialog]';

interface Press {
  target: Element;
  x: number;
  y: number;
  isOnCard: boolean;
  isOnMove: boolean;
  isOnBoard: boolean;
  isOnLongSheet: boolean;
  /** It has been let go, and was not taken for a scroll. */
  awaitsClick?: boolean;
  isTappedMove?: boolean;
}

const roots = new WeakSet<Node>();

const targetOf = (event: Event): Element => event.composedPath()[0] as Element;

const elementsAround = (event: Event): Element[] =>
  (event.composedPath() as Element[]).filter(({ tagName }) => tagName);

function offerEscape(event: KeyboardEvent): void {
  const target = targetOf(event);
  if (event.key !== 'Escape' || !event.composed || !roots.has(target.getRootNode?.())) return;
  const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
  // Firefox lets any KeyboardEvent out of a shadow root, and this one is for the game alone.
  const offer = new CustomEvent('keydown', { bubbles: true, cancelable: true });
  Object.assign(offer, { key, code, repeat, ctrlKey, metaKey, altKey });
  if (target.dispatchEvent(offer)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Dialogs catch Escape on its way down, so a game that has the focus is asked before them.
 * Listeners on the window are called in the order of their coming: call this as early as can be.
 */
export function hearEscapeFirst(view: Window): void {
  view.addEventListener('keydown', offerEscape, true);
}

/** Stands where events leave the element, and applies the rule above. */
export class EventIsolation {
  readonly #host: LitElement;
  #listening?: AbortController;
  /** The latest press, if it was in the game. Further fingers go the way of the first. */
  #press?: Press;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  hostConnected(): void {
    const [host, root] = [this.#host, this.#root];
    const view = host.ownerDocument.defaultView;
    if (!view) return;
    const { signal } = (this.#listening = new AbortController());
    const on = <Heard extends Event>(
      target: EventTarget,
      types: string[],
      listener: (event: Heard) => void,
      options?: AddEventListenerOptions,
    ): void => {
      for (const type of types) {
        target.addEventListener(type, listener as EventListener, { signal, ...options });
      }
    };
    roots.add(root);
    hearEscapeFirst(view);
    on(view, ['pointerdown'], this.#forgetPress, { capture: true });
    on(view, ['dragstart'], this.#refuseNativeDrag, { capture: true });
    on(view, ['keydown'], this.#showToFocusTrap, { capture: true });
    on(root, ['pointerdown'], this.#notePress);
    on(root, [...PLAIN_CLICK, ...TOUCH_ENDS], this.#keepCardPress, { passive: true });
    on(root, ['pointerup'], this.#release);
    on(root, MOVES, this.#keepMove, { passive: true });
    on(root, ['wheel'], this.#keepWheel, { passive: true });
    on(root, ['click'], this.#followNoLink);
    on(root, ['keydown'], this.#keepTab);
    on(root, ['keyup'], this.#enterByTab);
    on(host, ['click', 'auxclick'], this.#followNoLink);
    on(host, ['click'], this.#passClickIn);
    on(host, ['touchend'], this.#cancelClick);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#press = undefined;
  }

  #isOnLongSheet(event: Event): boolean {
    return elementsAround(event).some(
      (element) =>
        this.#root.contains(element) &&
        getComputedStyle(element).overflowY === 'auto' &&
        element.scrollHeight > element.clientHeight,
    );
  }

  readonly #forgetPress = ({ isPrimary, isTrusted }: PointerEvent): void => {
    if (isPrimary && isTrusted) this.#press = undefined;
  };

  readonly #notePress = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button) return;
    this.#press = {
      target: targetOf(event),
      x: event.clientX,
      y: event.clientY,
      isOnCard: !!handleOf(event),
      isOnMove: !!buttonOf(event),
      isOnBoard: !!targetOf(event).closest('.board'),
      isOnLongSheet: this.#isOnLongSheet(event),
    };
  };

  /** Carousels go by the start of a drag, its moves or its end, so they must hear none of it. */
  readonly #keepCardPress = (event: UIEvent): void => {
    // Keys, screen readers and scripts click with no pointer.
    if (this.#press?.isOnCard && (event.type !== 'click' || event.detail)) event.stopPropagation();
  };

  /** Menus close on one or another part of a click. The browser sends none if the card has gone. */
  readonly #release = (event: PointerEvent): void => {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const slid = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    press.isTappedMove = press.isOnMove && event.pointerType === 'touch' && slid <= TAP_PX;
    // If the card has gone, some browsers end the touch at the card and others at our element.
    if (press.isTappedMove) press.target.addEventListener('touchend', this.#cancelClick);
    press.awaitsClick = !press.isOnCard && !press.isTappedMove;
    if (press.awaitsClick) return;
    for (const type of press.isOnCard ? PLAIN_CLICK : AFTER_TAP) {
      this.#host.dispatchEvent(new PointerEvent(type, event));
    }
  };

  /** A move is made as the finger lifts, so its click would land on whatever the page has opened. */
  readonly #cancelClick = (touchEnd: Event): void => {
    if (this.#press?.isTappedMove && touchEnd.cancelable) touchEnd.preventDefault();
  };

  readonly #keepMove = (event: MouseEvent | TouchEvent): void => {
    const press = this.#press;
    const point = 'touches' in event ? event.touches[0] : event.buttons && event;
    if (!press || !point) return;
    const [across, along] = [point.clientX - press.x, point.clientY - press.y].map(Math.abs);
    const scrolls = press.isOnLongSheet && across <= Math.max(along, SLOP_PX);
    if (scrolls || press.isOnCard) event.stopPropagation();
  };

  /** At the end of the sheet, the browser itself goes on to scroll the page. */
  readonly #keepWheel = (event: WheelEvent): void => {
    const isAlong = Math.abs(event.deltaY) >= Math.abs(event.deltaX) && !event.ctrlKey;
    if (isAlong && this.#isOnLongSheet(event)) event.stopPropagation();
  };

  /** It starts at the link or the draggable box around the game, so only the window hears it. */
  readonly #refuseNativeDrag = (event: DragEvent): void => {
    if (this.#press?.isOnBoard) event.preventDefault();
  };

  /** It goes by the click's path, since a button may have left the screen by now. */
  readonly #followNoLink = (event: MouseEvent): void => {
    const path = elementsAround(event);
    const isSlotted = path.some(({ parentNode }) => parentNode === this.#host);
    const isWrapped = path.slice(path.indexOf(this.#host)).some((node) => node.matches(ACTIVATED));
    if (!isWrapped || isSlotted || event.defaultPrevented) return;
    event.preventDefault();
    // That has cancelled a switch too, which gets a click that goes no further.
    const input = path[0].closest('label')?.control ?? path[0].closest('input');
    if (input && this.#root.contains(input)) {
      setTimeout(() => input.dispatchEvent(new MouseEvent('click')));
    }
  };

  /** A page that makes clicks of taps itself aims them at our element, which is all that it sees. */
  readonly #passClickIn = (event: MouseEvent): void => {
    const press = this.#press;
    if (!press?.awaitsClick) return;
    press.awaitsClick = false;
    if (targetOf(event) !== this.#host) return;
    press.target.closest<HTMLElement>('input, textarea')?.focus();
    // Not composed, since the page has heard it already.
    const { clientX, clientY, detail } = event;
    const click = { clientX, clientY, detail, bubbles: true, cancelable: true };
    // A label would pass it on as a click that the page hears, and takes for a ghost.
    const target = press.target.closest('label')?.control ?? press.target;
    target.dispatchEvent(new MouseEvent('click', click));
  };

  /** A trap finds what can be focused by its attributes. Not before Tab, or hydration would differ. */
  readonly #showToFocusTrap = ({ key }: KeyboardEvent): void => {
    const host = this.#host;
    if (key === 'Tab' && !host.hasAttribute('tabindex') && host.closest(DIALOG)) host.tabIndex = 0;
  };

  /** To a trap the game is one control, which any Tab would leave. */
  readonly #keepTab = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab' || !this.#host.hasAttribute('tabindex')) return;
    const from = elementsAround(event).find((element) => this.#root.contains(element));
    const side = event.shiftKey
      ? Node.DOCUMENT_POSITION_PRECEDING
      : Node.DOCUMENT_POSITION_FOLLOWING;
    const isAhead = (stop: Element): boolean =>
      !!(from && from.compareDocumentPosition(stop) & side);
    if (tabStopsIn(this.#root).some(isAhead)) event.stopPropagation();
  };

  /** A trap that focuses our element reaches only the frame, which is no control. */
  readonly #enterByTab = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab' || !targetOf(event).matches('.frame')) return;
    tabStopsIn(this.#root)
      .at(event.shiftKey ? -1 : 0)
      ?.focus();
  };
}
