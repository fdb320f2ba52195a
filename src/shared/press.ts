/** A press has no direction, and drags nothing, until it has strayed this far. */
export const SLOP_PX = 10;
/** A press that never strays further than this is still a tap. */
const TAP_PX = 26;
/** A touch that the browser took for a scroll is still a tap if it ends this soon. */
const SLIP_MS = 250;
/** A second tap that comes sooner than this is part of a double tap. */
export const DOUBLE_TAP_MS = 300;

const pressesByEvent = new WeakMap<Event, Press>();

/** The press that an event is part of. Keys, screen readers and scripts click without one. */
export const pressOf = (event: Event): Press | undefined => pressesByEvent.get(event);

/** A finger, a pen or the main mouse button, from going down until the click that follows. */
export class Press {
  readonly target: Element;
  readonly isTouch: boolean;
  readonly startedAt: number;
  /** It began soon after the press before it, and in the same place. */
  readonly isRepeat: boolean;
  /** How far it is now from where it began, across and down. */
  offset = [0, 0];
  /** Known once it has ended. */
  isTap = false;
  isDown = true;
  awaitsClick = true;
  /**
   * Set during `pointerdown` by a control that needs no click: one that acts on `release`, or one
   * that also follows a `drag`.
   */
  claim?: 'release' | 'drag';
  readonly #down: PointerEvent;
  #farthest = 0;
  #lastHeardAt: number;

  constructor(down: PointerEvent, previous?: Press) {
    pressesByEvent.set(down, this);
    this.#down = down;
    this.target = down.composedPath()[0] as Element;
    this.isTouch = down.pointerType === 'touch';
    this.startedAt = this.#lastHeardAt = down.timeStamp;
    this.isRepeat =
      !!previous &&
      down.timeStamp - previous.#lastHeardAt < DOUBLE_TAP_MS &&
      Math.hypot(...previous.#offsetOf(down)) <= TAP_PX;
  }

  get hasStrayed(): boolean {
    return this.#farthest > SLOP_PX;
  }

  /** Takes in a move or an end. A cancelled pointer has no place. */
  follow(event: UIEvent, place?: PointerEvent | Touch): void {
    pressesByEvent.set(event, this);
    if (place) this.offset = this.#offsetOf(place);
    this.#farthest = Math.max(this.#farthest, Math.hypot(...this.offset));
    if (event.type.endsWith('move')) return;
    const isSlip = event.type === 'touchend' && event.timeStamp - this.startedAt <= SLIP_MS;
    this.isTap = (event.type === 'pointerup' || isSlip) && this.#farthest <= TAP_PX;
    this.isDown = false;
    this.#lastHeardAt = event.timeStamp;
  }

  #offsetOf({ clientX, clientY }: PointerEvent | Touch): number[] {
    return [clientX - this.#down.clientX, clientY - this.#down.clientY];
  }
}

/** Follows each press in one element. Its listeners must run before any that calls `pressOf`. */
export class PressRecogniser {
  /** The page's latest press, if it was here. Further fingers go the way of the first. */
  current?: Press;
  /** By pointer, since two thumbs may overlap. */
  readonly #down = new Map<number, Press>();
  #latest?: Press;
  /** A scroll ends the pointer's events, but those of its touch go on. */
  #takenForScroll?: Press;

  /** For each `pointerdown` on the page, since the last press may have been let go outside. */
  readonly forget = ({ isTrusted, isPrimary, pointerId }: PointerEvent): void => {
    if (!isTrusted) return;
    this.#down.delete(pointerId);
    if (isPrimary) this.current = this.#takenForScroll = undefined;
  };

  readonly begin = (event: PointerEvent): void => {
    if (event.button) return;
    const press = (this.#latest = new Press(event, this.#latest));
    this.#down.set(event.pointerId, press);
    if (!this.current?.isDown) this.current = press;
  };

  readonly followPointer = (event: PointerEvent): void => {
    const press = this.#down.get(event.pointerId);
    const isCancelled = event.type === 'pointercancel';
    press?.follow(event, isCancelled ? undefined : event);
    if (isCancelled && press?.claim !== 'drag') this.#takenForScroll = press;
    if (!press?.isDown) this.#down.delete(event.pointerId);
  };

  readonly followTouch = (event: TouchEvent): void => {
    this.#takenForScroll?.follow(event, event.changedTouches[0]);
    if (event.type === 'touchend') this.#takenForScroll = undefined;
  };

  readonly followClick = (event: MouseEvent): void => {
    if (!event.detail || !this.#latest?.awaitsClick) return;
    this.#latest.awaitsClick = false;
    pressesByEvent.set(event, this.#latest);
  };
}
