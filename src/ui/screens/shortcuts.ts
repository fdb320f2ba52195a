import { boardAction } from '../board/keys.js';
import { later } from '../later/arrival.js';
import { isAtTable, isReplay, screenBefore } from '../state/screen.js';
import type { TableActions, View } from '../state/view.js';
import type { KeyAction, KeyPress } from '../input/keyboard.js';

/** One flip too many, as a sheet comes up over the table, must not scroll the page. */
function ignoreLateFlip({ key, target }: KeyPress): KeyAction | undefined {
  const isFlip = target.matches('h2, .frame, .stage, [data-move]') && /^( |arrowdown)$/.test(key);
  return isFlip ? () => false : undefined;
}

function tableAction(press: KeyPress, view: View, actions: TableActions): KeyAction | undefined {
  const { key, shift } = press;
  const { allows } = view;
  if ((key === 'z' || key === 'y') && allows('undo')) {
    return () => actions.command({ type: key === 'z' && !shift ? 'undo' : 'redo' });
  }
  if (view.table?.game.over) {
    const isAside = view.screen.name === 'table' && view.screen.result === 'aside';
    if (key === 'escape' && isAside) return () => actions.show({ name: 'table' });
    return ignoreLateFlip(press);
  }
  if (key === 'h' && allows('hint')) return () => actions.ask('hint');
  if (key === 'c' && allows('caddie')) return () => actions.ask('caddie');
  if (key === 'escape' && (view.counsel ?? view.refusal ?? view.tip ?? view.isThinking))
    return actions.hush;
  return boardAction(press, actions.play);
}

/** What a key does on the screen that is up. */
export function shortcut(
  press: KeyPress,
  view: View,
  actions: TableActions,
): KeyAction | undefined {
  const { key } = press;
  const { screen } = view;
  if (key === 'escape' && view.helpWarning) return () => actions.answerWarning(false);
  if (view.helpWarning ?? view.question) return ignoreLateFlip(press);
  if (key === 'm' && view.allows('sound') && !isReplay(screen)) return actions.toggleSound;
  if (view.why ?? key === 'w') return later?.whyAction(press, view, actions.all(later));
  if (isAtTable(screen)) return tableAction(press, view, actions);
  if (key === 'escape' && screenBefore(screen, !!view.table)) return actions.back;
  return later?.screenEntry(screen)?.keys?.(press, view, actions.all(later), screen);
}
