import type { PressRecogniser } from '../press.js';

/** Where events leave one of our elements for the page. */
export interface Boundary {
  host: HTMLElement;
  root: ShadowRoot;
  view: Window;
  presses: PressRecogniser;
  /** Listens for as long as the element is on the page. */
  on: <Heard extends Event>(
    target: EventTarget,
    types: string[],
    listener: (event: Heard) => void,
    options?: AddEventListenerOptions,
  ) => void;
}

export const targetOf = (event: Event): Element => event.composedPath()[0] as Element;

/** The event's target, and the elements around it from the inside out. */
export const elementsAround = (event: Event): Element[] =>
  (event.composedPath() as Element[]).filter(({ tagName }) => tagName);

/** What the page has put in one of our slots is the page's own. */
export const isSlotted = (event: Event, host: Element): boolean =>
  elementsAround(event).some(({ parentNode }) => parentNode === host);

/** The page lies inert behind such a dialog, so nothing done there is meant for the page. */
export const isInOurDialog = (event: Event, root: ShadowRoot): boolean =>
  elementsAround(event).some((element) => element.matches('dialog') && root.contains(element));

export const isTextField = (element: Element): boolean =>
  element.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=file])');
