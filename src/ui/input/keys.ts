import { COLUMNS } from '../../engine/deal.js';
import type { Column } from '../../engine/position.js';
import type { App } from '../app.js';

type Action = () => unknown;

/** Holding a key repeats only what cannot spend a card. */
const REPEATING = /^(arrowleft|arrowright|z|y)$/;

/** Digits need Shift on AZERTY, and some layouts have no Latin letters: both go by position. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const byPosition =
    (!shiftKey && /^Digit(\d)/.exec(code)) || (/^[^ -~]$/.test(key) && /^Key(.)/.exec(code));
  return (byPosition ? byPosition[1] : key).toLowerCase();
}

function tableAction(app: App, key: string, shift: boolean, target: Element): Action | undefined {
  const { session } = app;
  if (key === 'z' && app.allows('undo')) return () => (shift ? session.redo() : session.undo());
  if (key === 'y' && app.allows('undo')) return () => session.redo();
  // One flip too many, as the hole ends, must not scroll the page.
  if (session.game?.over)
    return target.matches('h2, [data-move]') && /^( |arrowdown)$/.test(key)
      ? () => false
      : undefined;
  if (key === 'h' && app.allows('hint')) return () => app.hints.show();
  if (/^[1-7]$/.test(key)) return () => app.play((Number(key) - 1) as Column);

  const isOnColumn = target.matches('.column');
  const step = { arrowleft: -1, arrowright: 1 }[key];
  if (step) return () => app.pickColumn((app.picked + (isOnColumn ? step : 0) + COLUMNS) % COLUMNS);
  if (key === 'enter' && isOnColumn) return () => app.play(app.picked);
  const isOnStock = target.matches('.stock');
  const spaceFlips = !target.matches('button');
  if (key === 'arrowdown' || (key === ' ' && spaceFlips) || (key === 'enter' && isOnStock)) {
    return () => app.play('flip');
  }
  return undefined;
}

function actionFor(app: App, key: string, shift: boolean, target: Element): Action | undefined {
  if (key === 'm' && app.allows('sound')) return () => app.feedback.toggleSound();
  if (app.screen === 'table') return tableAction(app, key, shift, target);
  if (key === 'escape' && app.previousScreen) return () => app.back();
  const step = app.screen === 'review' && { arrowleft: -1, arrowright: 1 }[key];
  const forward = app.words.say('direction') === 'rtl' ? -1 : 1;
  return step ? () => app.review?.step(step * forward) : undefined;
}

/** The keyboard, heard only while focus is inside the element. */
export class KeyInput {
  readonly #app: App;
  /** Keys whose press was ours, so that their release is ours too. */
  readonly #held = new Set<string>();

  constructor(app: App) {
    this.#app = app;
  }

  readonly down = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as Element;
    const key = nameOf(event);
    const isTyping = target.matches('[type=text], textarea') && !/^(tab|escape|f\d+)$/.test(key);
    const action = isTyping ? undefined : actionFor(this.#app, key, event.shiftKey, target);
    const isForControl =
      (/^( |enter)$/.test(key) && target.matches('button, input')) ||
      (key.startsWith('arrow') && target.matches('[type=radio]'));
    if (!action && !isTyping && !isForControl) return;

    this.#app.gesture(event);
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
