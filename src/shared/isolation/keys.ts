// Keeps keys from the page's shortcuts, which cannot see that the focus is in a field or on a button.
import { isInOurDialog, isSlotted, isTextField, targetOf, type Boundary } from './boundary.js';

/** The shadow roots of our elements. */
const roots = new WeakSet<Node>();
/** Keys whose press was ours, so that their release is ours too. */
const held = new Set<string>();

/** Call on a `keydown` that has been acted on. The page then hears no part of that key. */
export function keepKey(event: KeyboardEvent): void {
  event.stopPropagation();
  held.add(event.code);
}

/** Alt types letters on a Mac, and with Ctrl it is AltGr. */
export function isTyping(event: KeyboardEvent): boolean {
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  return isTextField(targetOf(event)) && !isCommand && !/^(Tab|Escape|F\d+)$/.test(event.key);
}

function worksControl(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const target = targetOf(event);
  if (event.key.startsWith('Arrow')) return target.matches('[type=radio]');
  return /^( |Enter)$/.test(event.key) && target.matches('button, input, summary');
}

function offerEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !event.composed) return;
  const root = event.composedPath().find((node) => roots.has(node as Node)) as ShadowRoot;
  if (!root || isSlotted(event, root.host)) return;
  const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
  // Firefox lets any KeyboardEvent out of a shadow root, and this one is for our element alone.
  const offer = new CustomEvent('keydown', { bubbles: true, cancelable: true });
  Object.assign(offer, { key, code, repeat, ctrlKey, metaKey, altKey });
  if (!targetOf(event).dispatchEvent(offer)) event.preventDefault();
  // The browser closes a dialog of ours, unless the page cancels the key.
  else if (!isInOurDialog(event, root)) return;
  keepKey(event);
  event.stopImmediatePropagation();
}

/**
 * A page's dialog catches Escape on its way down, so an element that has the focus is asked first.
 * Listeners on the window are called in the order of their coming: call this as early as can be.
 */
export function hearEscapeFirst(view: Window): void {
  view.addEventListener('keydown', offerEscape, true);
}

export function isolateKeys({ host, root, view, on }: Boundary): void {
  roots.add(root);
  hearEscapeFirst(view);
  on(root, ['keydown'], (event: KeyboardEvent) => {
    if (isSlotted(event, host)) return;
    if (isTyping(event) || worksControl(event) || isInOurDialog(event, root)) keepKey(event);
  });
  // Some pages bind their shortcuts to these.
  on(root, ['keypress', 'keyup'], (event: KeyboardEvent) => {
    if (held.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') held.delete(event.code);
  });
}
