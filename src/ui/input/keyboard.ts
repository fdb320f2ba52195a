import { isTyping, keepKey } from '../../shared/isolation/keys.js';

export type KeyAction = () => unknown;

export interface KeyPress {
  /** In lower case. */
  key: string;
  shift: boolean;
  target: Element;
}

/** Holding a key repeats only what cannot spend a card. */
const REPEATING = /^(arrowleft|arrowright|z|y)$/;

/** Digits need Shift on AZERTY, and some layouts have no Latin letters: both go by position. */
function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  const byPosition =
    (!shiftKey && /^Digit(\d)/.exec(code)) || (/^[^ -~]$/.test(key) && /^Key(.)/.exec(code));
  return (byPosition ? byPosition[1] : key).toLowerCase();
}

/** A listener for `keydown` that runs the game's shortcuts, and keeps those keys from the page. */
export const shortcutListener =
  (actionFor: (press: KeyPress) => KeyAction | undefined, onGesture: (event: Event) => void) =>
  (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const isSlotted = target.getRootNode() !== (event.currentTarget as Node).getRootNode();
    if (event.ctrlKey || event.metaKey || event.altKey || isSlotted) return;
    if (isTyping(event)) return onGesture(event);
    const key = keyName(event);
    const action = actionFor({ key, shift: event.shiftKey, target });
    if (!action) return;
    onGesture(event);
    keepKey(event);
    event.preventDefault();
    if (!event.repeat || REPEATING.test(key)) action();
  };
