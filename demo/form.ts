import { find } from './dom.js';

export const form = find<HTMLFormElement>('#settings');

/** A control of the settings, or a group of radio buttons, whose `value` works alike. */
export const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

/** A script's change to a control fires no event by itself. */
export const announceChange = (): void =>
  void form.dispatchEvent(new Event('input', { bubbles: true }));
