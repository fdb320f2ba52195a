// Makes a click press the control under it, and nothing around the element.
import { elementsAround, isSlotted, isTextField, targetOf, type Boundary } from './boundary.js';

/** What does something of its own when anything inside it is clicked. */
const ACTIVATED = 'a[href], label, summary';

/** A click on a label is one on its control. */
const controlAt = (target: Element): Element =>
  target.closest('label')?.control ?? target.closest('button') ?? target;

export function isolateClicks({ host, root, presses, on }: Boundary): void {
  /** It goes by the click's path, since a button may have left the screen by now. */
  function followNoLink(event: MouseEvent): void {
    const path = elementsAround(event);
    const isWrapped = path.slice(path.indexOf(host)).some((node) => node.matches(ACTIVATED));
    if (!isWrapped || isSlotted(event, host) || event.defaultPrevented) return;
    event.preventDefault();
    // That has also cancelled what a switch or a form's button does, so do that without the page.
    const control = controlAt(path[0]) as HTMLInputElement | HTMLButtonElement;
    if (!root.contains(control) || event.type !== 'click') return;
    if (control.type === 'submit') control.form?.requestSubmit(control);
    else if (control.matches('input')) {
      setTimeout(() => control.dispatchEvent(new MouseEvent('click')));
    }
  }

  /** FastClick and its like make clicks of taps, and aim them at our element, which is all they see. */
  function passClickIn(event: MouseEvent): void {
    const press = presses.current;
    if (targetOf(event) !== host || !press?.isTap || !press.awaitsClick || press.claim) return;
    // A label would pass it on as a click that the page hears, and takes for a ghost.
    const control = controlAt(press.target) as HTMLElement;
    if (isTextField(control)) control.focus();
    // Not composed, since the page has heard it already.
    const { clientX, clientY, detail } = event;
    const click = { clientX, clientY, detail, bubbles: true, cancelable: true };
    control.dispatchEvent(new MouseEvent('click', click));
    press.awaitsClick = false;
  }

  on(root, ['click'], followNoLink);
  on(host, ['click', 'auxclick'], followNoLink);
  on(host, ['click'], passClickIn);
}
