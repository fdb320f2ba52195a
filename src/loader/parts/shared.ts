import type { ReactiveElement } from '@lit/reactive-element';
import {
  addLoadedMessages,
  addMessages,
  onLanguageAsked,
} from '../../shared/messages/catalogue.js';
import { sendError } from '../../shared/send-error.js';
import type { Part } from '../files.js';

/** The pause doubles from two seconds, so the last try comes after a quarter of an hour. */
const MOST_TRIES = 10;

const lateLanguages = new Set<string>();
/** The element that reports a language that does not come: a game, if there is one. */
let reporter: HTMLElement | undefined;

function keepFetching(fetchLanguage: (tag: string) => Promise<void>, tag: string, tries = 1): void {
  fetchLanguage(tag).then(
    () => lateLanguages.delete(tag),
    (cause: unknown) => {
      if (tries === 1) {
        if (lateLanguages.has(tag)) return;
        lateLanguages.add(tag);
        sendError(reporter ?? document.body, 'network', String(cause));
        addEventListener('online', () => keepFetching(fetchLanguage, tag, MOST_TRIES));
      }
      if (tries < MOST_TRIES)
        setTimeout(() => keepFetching(fetchLanguage, tag, tries + 1), 1000 * 2 ** tries);
    },
  );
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
