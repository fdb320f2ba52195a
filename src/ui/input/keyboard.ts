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

/** The keyboard, heard only while focus is inside the element. */
export class KeyInput {
  readonly #actionFor: (press: KeyPress) => KeyAction | undefined;
  readonly #onGesture: (event: Event) => void;
  /** Keys whose press was ours, so that their release is ours too. */
  readonly #held = new Set<string>();

  constructor(
    actionFor: (press: KeyPress) => KeyAction | undefined,
    onGesture: (event: Event) => void,
  ) {
    this.#actionFor = actionFor;
    this.#onGesture = onGesture;
  }

  readonly down = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const isSlotted = target.getRootNode() !== (event.currentTarget as Node).getRootNode();
    if (event.ctrlKey || event.metaKey || event.altKey || isSlotted) return;
    const key = keyName(event);
    const isTyping = target.matches('[type=text], textarea') && !/^(tab|escape|f\d+)$/.test(key);
    const action = isTyping ? undefined : this.#actionFor({ key, shift: event.shiftKey, target });
    const isForControl =
      (/^( |enter)$/.test(key) && target.matches('button, input')) ||
      (key.startsWith('arrow') && target.matches('[type=radio]'));
    if (!action && !isTyping && !isForControl) return;

    this.#onGesture(event);
    // The page sees only our element as the target, and would take typing for its shortcuts.
    event.stopPropagation();
    this.#held.add(event.code);
    if (action) event.preventDefault();
    if (!event.repeat || REPEATING.test(key)) action?.();
  };

  /** For `keypress` and `keyup`, to which some pages bind their shortcuts. */
  readonly follow = (event: KeyboardEvent): void => {
    if (!this.#held.has(event.code)) return;
    event.stopPropagation();
    if (event.type === 'keyup') this.#held.delete(event.code);
  };
}
