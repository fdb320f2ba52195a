// What stands in for an element until its code has come. It is all in the element's shadow root,
// which Lit then takes over, so the page's own markup and styles are never touched.
import type { LitElement } from 'lit';
import type { MessageTable } from '../shared/messages/catalogue.js';
import places from './places.css?inline';

let sheet: CSSStyleSheet | undefined;

function create(tag: string, attributes: Record<string, string>, text = ''): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(text);
  return element;
}

export function reservePlace(element: HTMLElement): void {
  if (element.shadowRoot) return;
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(places);
  const root = element.attachShadow({ mode: 'open', delegatesFocus: true });
  // Without a stop, Tab would pass over a game that is too far down the page to have loaded.
  const stop = create('div', { tabindex: '0', role: 'group', 'aria-label': 'Golf Solitaire' });
  root.adoptedStyleSheets = [sheet];
  // Lit draws before whichever child is first, so that one must stay.
  root.append(new Comment(), stop);
  void customElements.whenDefined(element.localName).then(async () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    const hadFocus = root.activeElement;
    stop.parentNode?.removeChild(stop);
    if (!hadFocus) return;
    await (element as LitElement).updateComplete;
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  });
}

export function sendError(element: HTMLElement, code: string, message: string): void {
  console.warn(`<${element.localName}>: ${message}`);
  const detail = { code, message };
  element.dispatchEvent(new CustomEvent('golf-error', { detail, bubbles: true, composed: true }));
}

/** It is in English unless the language's file has come. */
export function showFailure(
  element: HTMLElement,
  messages: MessageTable | void,
  cause: unknown,
  tryAgain: () => void,
): void {
  const {
    loadFailed = 'Could not load. Check your connection, or reload the page.',
    loadAgain = 'Try again',
  } = (messages ?? {}) as Record<string, string>;
  const stop = element.shadowRoot?.lastChild as HTMLElement;
  const button = create('button', {}, loadAgain);
  const hadFocus = element.shadowRoot?.activeElement;
  button.onclick = tryAgain;
  stop.replaceChildren(create('p', { role: 'alert' }, loadFailed), button);
  if (hadFocus) button.focus();
  sendError(element, 'network', `${loadFailed} ${String(cause)}`);
}
