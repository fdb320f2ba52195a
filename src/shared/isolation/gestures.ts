// Keeps drags and scrolls from the page's carousels and smooth scrollers.
import { pressOf } from '../press.js';
import { elementsAround, isInOurDialog, isTextField, type Boundary } from './boundary.js';

const PLAIN_CLICK = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
const AFTER_TAP = ['mousedown', 'mouseup', 'click'];
const MOVES = ['pointermove', 'mousemove', 'touchmove'];
const TOUCH_ENDS = ['touchstart', 'touchend', 'touchcancel'];
const PASSIVE = { passive: true };

export function isolateGestures({ host, root, view, presses, on }: Boundary): void {
  let beganOnLongSheet = false;

  const isOnLongSheet = (event: Event): boolean =>
    elementsAround(event).some(
      (element) =>
        root.contains(element) &&
        getComputedStyle(element).overflowY === 'auto' &&
        element.scrollHeight > element.clientHeight,
    );

  /** Carousels may go by only the start of a drag or its end, so they must hear neither. */
  function keepDrag(event: UIEvent): void {
    const isKept = presses.current?.claim === 'drag' && (event.type !== 'click' || event.detail);
    if (isKept) event.stopPropagation();
  }

  /** A card is played as the finger lifts, so its click would land on whatever the page has opened. */
  function cancelClick(touchEnd: Event): void {
    const press = presses.current;
    if (press?.claim && press.isTap && touchEnd.cancelable) touchEnd.preventDefault();
  }

  /** Menus close on one or another part of a click, so the page is told of those that it misses. */
  function tellPage(event: PointerEvent): void {
    const press = pressOf(event);
    if (!press?.claim || press !== presses.current) return;
    const isFingerTap = press.isTouch && press.isTap;
    // If the card has gone, some browsers end the touch at the card and others at our element.
    if (isFingerTap) press.target.addEventListener('touchend', cancelClick);
    const missed = press.claim === 'drag' ? PLAIN_CLICK : isFingerTap ? AFTER_TAP : [];
    for (const type of missed) host.dispatchEvent(new PointerEvent(type, event));
  }

  /** It starts at a link or a draggable box around the element, so only the window hears it. */
  function refuseNativeDrag(event: DragEvent): void {
    if (presses.current?.claim) event.preventDefault();
  }

  function noteSheet(event: PointerEvent): void {
    if (pressOf(event) === presses.current) beganOnLongSheet = isOnLongSheet(event);
  }

  function keepMove(event: MouseEvent | TouchEvent): void {
    const press = presses.current;
    if (!press || ('buttons' in event && !event.buttons)) return;
    const [across, along] = press.offset.map(Math.abs);
    const isAlong = !press.hasStrayed || along >= across;
    const isOurs =
      press.claim === 'drag' ||
      (beganOnLongSheet && isAlong) ||
      isTextField(press.target) ||
      isInOurDialog(event, root);
    if (isOurs) event.stopPropagation();
  }

  /** At the end of the sheet, the browser itself goes on to scroll the page. */
  function keepWheel(event: WheelEvent): void {
    const isAlong = Math.abs(event.deltaY) >= Math.abs(event.deltaX) && !event.ctrlKey;
    if (isAlong && isOnLongSheet(event)) event.stopPropagation();
  }

  on(root, [...PLAIN_CLICK, ...TOUCH_ENDS], keepDrag, PASSIVE);
  on(root, ['pointerup'], tellPage);
  on(host, ['touchend'], cancelClick);
  on(view, ['dragstart'], refuseNativeDrag, { capture: true });
  on(root, ['pointerdown'], noteSheet);
  on(root, MOVES, keepMove, PASSIVE);
  on(root, ['wheel'], keepWheel, PASSIVE);
}
