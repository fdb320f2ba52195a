import { matchLanguages } from '../shared/language.js';
import type { MessageTable } from '../shared/messages/catalogue.js';
import { files } from './build.js';
import type { Part } from './files.js';

let announceCatalogue: (catalogue: Part['catalogue']) => void;

/** The elements' store of messages, which comes with the first of them. */
export const catalogueArrived = new Promise<Part['catalogue']>(
  (resolve) => (announceCatalogue = resolve),
);

/** By the function that fetches it. One that failed is left out, so that it is tried again. */
const fetched = new Map<unknown, Promise<MessageTable | void>>();
const wanted = new Set<string>();
let isWhole = false;

/** It never rejects: without its language, an element speaks English. */
export function fetchLanguage(wantedTag: string): Promise<MessageTable | void> | undefined {
  wanted.add(wantedTag);
  const tag = matchLanguages(wantedTag, Object.keys(files.languages)).pop();
  if (!tag) return undefined;
  const fetchFile = files.languages[tag][isWhole ? 0 : 1];
  if (!fetched.has(fetchFile)) {
    const arrival = fetchFile().then(
      ({ default: messages }) => {
        void catalogueArrived.then((catalogue) => catalogue.addLoadedMessages(tag, messages));
        return messages;
      },
      () => void fetched.delete(fetchFile),
    );
    fetched.set(fetchFile, arrival);
  }
  return fetched.get(fetchFile);
}

/** `<golf-today>` needs a dozen messages. Any other element needs them all. */
export function wantWholeLanguages(): void {
  isWhole = true;
}

export function fetchMissingLanguages(): void {
  for (const tag of wanted) void fetchLanguage(tag);
}

export function useCatalogue(catalogue: Part['catalogue']): void {
  catalogue.onLanguageAsked((tag) => void fetchLanguage(tag));
  announceCatalogue(catalogue);
}
