import type { ReactiveElement } from '@lit/reactive-element';
import {
  addLoadedMessages,
  addMessages,
  onLanguageAsked,
} from '../../shared/messages/catalogue.js';

export const catalogue = { addLoadedMessages, addMessages, onLanguageAsked };

type ElementClass = (new () => ReactiveElement) & Pick<typeof ReactiveElement, 'elementProperties'>;

/** The page may have another of our scripts, and the first to define an element wins. */
export function defineOnce(tag: string, type: ElementClass, waiting: HTMLElement[]): void {
  if (customElements.get(tag)) return;
  customElements.define(tag, type);
  // Finding no such property yet, React and Vue write `timeZone` as the attribute `timezone`.
  for (const [name, { attribute }] of type.elementProperties) {
    if (typeof attribute !== 'string') continue;
    for (const element of waiting) {
      const value = element.getAttribute(name as string);
      if (value !== null) Object.assign(element, { [name]: value });
    }
  }
}
