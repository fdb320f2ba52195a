import { COLUMNS } from '../../engine/deal.js';
import type { Column, Move } from '../../engine/position.js';
import type { KeyAction, KeyPress } from '../input/keyboard.js';

/** What a key does to a board that can be played. */
export function boardAction(
  { key, target }: KeyPress,
  play: (move: Move) => void,
): KeyAction | undefined {
  if (/^[1-7]$/.test(key)) return () => play((Number(key) - 1) as Column);
  const columns = [
    ...(target.getRootNode() as ShadowRoot).querySelectorAll<HTMLElement>('.column'),
  ];
  const focused = columns.indexOf(target as HTMLElement);
  const step = { arrowleft: -1, arrowright: 1 }[key];
  if (step) {
    const picked = columns.findIndex(({ tabIndex }) => tabIndex === 0);
    const next = focused < 0 ? picked : (focused + step + COLUMNS) % COLUMNS;
    return () => columns[next]?.focus({ preventScroll: true });
  }
  if (key === 'enter' && focused >= 0) return () => play(focused as Column);
  const flips =
    key === 'arrowdown' ||
    (key === ' ' && !target.matches('button')) ||
    (key === 'enter' && target.matches('.stock'));
  return flips ? () => play('flip') : undefined;
}
