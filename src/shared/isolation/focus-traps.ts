// Lets Tab go through our controls inside a page's dialog, whose focus trap cannot see them.
import { elementsAround, type Boundary } from './boundary.js';

/** The controls at which Tab stops, in order. */
const tabStopsIn = (root: ShadowRoot): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>('*')].filter(
    (element) =>
      element.tabIndex >= 0 &&
      element.offsetParent &&
      !element.closest('[inert], :disabled, [type=radio]:not(:checked)'),
  );

/** The elements whose `tabindex` is of our making. */
const shownToTrap = new WeakSet<HTMLElement>();

export function joinFocusTraps({ host, root, view, on }: Boundary): void {
  /** A trap finds what can be focused by its attributes. Not before Tab, or hydration would differ. */
  function showToTrap({ key }: KeyboardEvent): void {
    if (key !== 'Tab' || !host.closest('[role$=dialog]')) return;
    if (host.hasAttribute('tabindex') && !shownToTrap.has(host)) return;
    shownToTrap.add(host);
    if (tabStopsIn(root).length) host.tabIndex = 0;
    else host.removeAttribute('tabindex');
  }

  /** To a trap the element is one control, which any Tab would leave. */
  function keepTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || !host.hasAttribute('tabindex')) return;
    const from = elementsAround(event).find((element) => root.contains(element));
    const side = event.shiftKey
      ? Node.DOCUMENT_POSITION_PRECEDING
      : Node.DOCUMENT_POSITION_FOLLOWING;
    const isAhead = (stop: Element): boolean =>
      !!(from && from.compareDocumentPosition(stop) & side);
    if (tabStopsIn(root).some(isAhead)) event.stopPropagation();
  }

  /** A trap that focuses our element reaches only the frame, which is no control. */
  function enterByTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || !(event.target as Element).matches('.frame')) return;
    tabStopsIn(root)
      .at(event.shiftKey ? -1 : 0)
      ?.focus();
  }

  on(view, ['keydown'], showToTrap, { capture: true });
  on(root, ['keydown'], keepTab);
  on(root, ['keyup'], enterByTab);
}
