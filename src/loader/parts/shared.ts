import type { ReactiveElement } from '@lit/reactive-element';
import {
  addLoadedMessages,
  addMessages,
  onLanguageAsked,
} from '../../shared/messages/catalogue.js';
import { sendError } from '../../shared/send-error.js';
import type { Part } from '../files.js';
import { keepTrying } from './retry.js';

const lateLanguages = new Set<string>();
/** The element that reports a language that does not come: a game, if there is one. */
let reporter: HTMLElement | undefined;

function keepFetching(fetchLanguage: (tag: string) => Promise<void>, tag: string): void {
  fetchLanguage(tag).catch(async (cause: unknown) => {
    if (lateLanguages.has(tag)) return;
    lateLanguages.add(tag);
    sendError(reporter ?? document.body, 'network', String(cause));
    await keepTrying(() => fetchLanguage(tag));
    lateLanguages.delete(tag);
  });
}

export const catalogue: Part['catalogue'] = {
  addLoadedMessages,
  addMessages,
  onLanguageAsked: (fetchLanguage) => onLanguageAsked((tag) => keepFetching(fetchLanguage, tag)),
};

type ElementClass = (new () => ReactiveElement) & Pick<typeof ReactiveElement, 'elementProperties'>;

/** The page may have another of our scripts, and the first to define an element wins. */
export function defineOnce(tag: string, type: ElementClass, waiting: HTMLElement[]): void {
  if (customElements.get(tag)) return;
  if (!reporter?.isConnected || tag === 'golf-solitaire') [reporter] = waiting;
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
