import { matchLanguages } from '../shared/language.js';
import type { MessageTable } from '../shared/messages/catalogue.js';
import { files } from './build.js';
import type { Part } from './files.js';

let announceCatalogue: (catalogue: Part['catalogue']) => void;

/** The elements' store of messages, which comes with the first of them. */
export const catalogueArrived = new Promise<Part['catalogue']>(
  (resolve) => (announceCatalogue = resolve),
);

/** The latest file of each language that has come, which may hold only the teaser's words. */
const arrived: Record<string, MessageTable> = {};
let isWhole = false;

const tagFor = (wanted: string): string =>
  matchLanguages(wanted, Object.keys(files.languages)).pop() ?? 'en';

export const arrivedMessages = (wanted: string): MessageTable | undefined =>
  arrived[tagFor(wanted)];

/** Rejects if the file cannot be had. The browser fetches it only until it has come. */
export async function fetchLanguage(wanted: string): Promise<void> {
  const tag = tagFor(wanted);
  const messages = (await files.languages[tag]?.[isWhole ? 0 : 1]())?.default;
  if (!messages || messages === arrived[tag]) return;
  arrived[tag] = messages;
  void catalogueArrived.then((catalogue) => catalogue.addLoadedMessages(tag, messages));
}

/** `<golf-today>` needs a dozen messages. Any other element needs them all. */
export function wantWholeLanguages(): void {
  isWhole = true;
}

export function useCatalogue(catalogue: Part['catalogue']): void {
  catalogue.onLanguageAsked(fetchLanguage);
  announceCatalogue(catalogue);
}
