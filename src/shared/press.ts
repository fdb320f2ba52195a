/** A press has no direction, and drags nothing, until it has strayed this far. */
export const SLOP_PX = 10;
/** A press that never strays further than this is still a tap. */
const TAP_PX = 26;
/** A touch that the browser took for a scroll is still a tap if it ends this soon. */
const SLIP_MS = 250;
/** A second tap that comes sooner than this is part of a double tap. */
export const DOUBLE_TAP_MS = 300;

/** A finger, a pen or the main mouse button, from going down until the click that follows. */
export class Press {
  readonly target: Element;
  readonly isTouch: boolean;
  readonly startedAt: number;
  /** It began soon after the press before it, and in the same place. */
  readonly isRepeat: boolean;
  /** How far it is now from where it began. */
  offset = { x: 0, y: 0 };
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
    this.#down = down;
    this.target = down.composedPath()[0] as Element;
    this.isTouch = down.pointerType === 'touch';
    this.startedAt = this.#lastHeardAt = down.timeStamp;
    this.isRepeat =
      !!previous &&
      down.timeStamp - previous.#lastHeardAt < DOUBLE_TAP_MS &&
      Math.hypot(down.clientX - previous.#down.clientX, down.clientY - previous.#down.clientY) <=
        TAP_PX;
  }

  get hasStrayed(): boolean {
    return this.#farthest > SLOP_PX;
  }

  moveTo({ clientX, clientY }: PointerEvent | Touch): void {
    this.offset = { x: clientX - this.#down.clientX, y: clientY - this.#down.clientY };
    this.#farthest = Math.max(this.#farthest, Math.hypot(this.offset.x, this.offset.y));
  }

  end({ type, timeStamp }: UIEvent): void {
    const isSlip = type === 'touchend' && timeStamp - this.startedAt <= SLIP_MS;
    this.isTap = (type === 'pointerup' || isSlip) && this.#farthest <= TAP_PX;
    this.isDown = false;
    this.#lastHeardAt = timeStamp;
  }
}

const pressesByEvent = new WeakMap<Event, Press>();

/** The press that an event is part of. Keys, screen readers and scripts click without one. */
export const pressOf = (event: Event): Press | undefined => pressesByEvent.get(event);

/** Follows each press in one element. It must hear `EVENTS` before any listener that asks it. */
export class PressRecogniser {
  static readonly EVENTS = [
    ...['pointerdown', 'pointermove', 'pointerup', 'pointercancel'],
    ...['touchmove', 'touchend', 'click'],
  ];

  /** The page's latest press, if it was here. Further fingers go the way of the first. */
  current?: Press;
  /** By pointer, since two thumbs may overlap. */
  readonly #down = new Map<number, Press>();
  #latest?: Press;
  /** A scroll ends the pointer's events, but those of its touch go on. */
  #takenForScroll?: Press;

  readonly hear = (event: UIEvent): void => {
    const press = event.type.startsWith('touch')
      ? this.#followTouch(event as TouchEvent)
      : event.type === 'click'
        ? this.#followClick(event)
        : this.#followPointer(event as PointerEvent);
    if (press) pressesByEvent.set(event, press);
  };

  /** For each `pointerdown` on the page, since the last press may have been let go outside. */
  readonly forget = ({ isTrusted, isPrimary, pointerId }: PointerEvent): void => {
    if (!isTrusted) return;
    this.#down.delete(pointerId);
    if (isPrimary) this.current = this.#takenForScroll = undefined;
  };

  #followPointer(event: PointerEvent): Press | undefined {
    const { type, pointerId } = event;
    if (type === 'pointerdown') return event.button ? undefined : this.#begin(event);
    const press = this.#down.get(pointerId);
    // A cancelled pointer has no place.
    if (type !== 'pointercancel') press?.moveTo(event);
    else if (press?.claim !== 'drag') this.#takenForScroll = press;
    if (type === 'pointermove') return press;
    this.#down.delete(pointerId);
    press?.end(event);
    return press;
  }

  #begin(event: PointerEvent): Press {
    const press = (this.#latest = new Press(event, this.#latest));
    this.#down.set(event.pointerId, press);
    if (!this.current?.isDown) this.current = press;
    return press;
  }

  #followTouch(event: TouchEvent): Press | undefined {
    const press = this.#takenForScroll;
    press?.moveTo(event.changedTouches[0]);
    if (event.type === 'touchmove') return press;
    this.#takenForScroll = undefined;
    press?.end(event);
    return press;
  }

  #followClick({ detail }: UIEvent): Press | undefined {
    const press = this.#latest;
    if (!detail || !press?.awaitsClick) return undefined;
    press.awaitsClick = false;
    return press;
  }
}
