// What stands in for an element until its code has come. It is all in the element's shadow root,
// which Lit then takes over, so the page's own markup and styles are never touched.
import type { LitElement } from 'lit';
import type { MessageTable } from '../shared/messages/catalogue.js';
import { sendError } from '../shared/send-error.js';
import places from './places.css?inline';

const NAME = 'Golf Solitaire';

function create(tag: string, attributes: Record<string, string>, text = ''): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(text);
  return element;
}

export function reservePlace(element: HTMLElement): void {
  if (element.shadowRoot) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(places);
  const root = element.attachShadow({ mode: 'open', delegatesFocus: true });
  // Without a stop, Tab would pass over a game that is too far down the page to have loaded.
  const stop = create('div', { tabindex: '0', role: 'group', 'aria-label': NAME });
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

/** The site's own link, from inside the tag, or else a plain one. */
function plainLink(teaser: HTMLElement): HTMLElement {
  const link = create('a', { href: teaser.getAttribute('href') ?? '' }, NAME) as HTMLAnchorElement;
  return teaser.querySelector('a') || !link.protocol.startsWith('http') ? create('slot', {}) : link;
}

const ENGLISH = {
  loadFailed: 'Could not load. Check your connection, or reload the page.',
  loadAgain: 'Try again',
  loadReload: 'Reload the page',
};

/** In English unless the language's file has come. */
const say = (messages: MessageTable | undefined, key: keyof typeof ENGLISH): string =>
  (messages?.[key] ?? ENGLISH[key]) as string;

/** A teaser is left as a link. */
export function showFailure(
  element: HTMLElement,
  messages: MessageTable | undefined,
  cause: unknown,
  tryAgain: () => void,
): void {
  const loadFailed = say(messages, 'loadFailed');
  // Another of our scripts may have defined it meanwhile.
  if (element.matches(':defined')) return;
  const { lastChild, activeElement: hadFocus } = element.shadowRoot as ShadowRoot;
  const stop = lastChild as HTMLElement;
  const button = create('button', {}, say(messages, 'loadAgain'));
  button.onclick = tryAgain;
  const isTeaser = element.localName === 'golf-today';
  stop.replaceChildren(
    ...(isTeaser ? [plainLink(element)] : [create('p', { role: 'alert' }, loadFailed), button]),
  );
  // What it holds is now the stop for Tab.
  stop.removeAttribute('tabindex');
  if (hadFocus) element.focus();
  sendError(element, 'network', `${loadFailed} ${String(cause)}`);
}

/** The reader may have typed something into the page, so only a button that says so reloads it. */
export function offerReload(element: HTMLElement, messages?: MessageTable): void {
  const button = !element.matches(':defined') && element.shadowRoot?.querySelector('button');
  if (!button) return;
  button.textContent = say(messages, 'loadReload');
  button.onclick = () => location.reload();
}
