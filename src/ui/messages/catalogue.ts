import { refuse } from '../../engine/errors.js';
import { canonicalTag } from '../../shared/language.js';
import { ENGLISH_PARTS } from './en.js';

/** Text, or text for each plural form that the language has. */
export type Message = string | ({ other: string } & { [Form in Intl.LDMLPluralRule]?: string });
type KeyOfEach<Part> = Part extends unknown ? keyof Part : never;
export type MessageKey = KeyOfEach<(typeof ENGLISH_PARTS)[number]>;
/** Any of the messages. What a language leaves out is said in English. */
export type Messages = Partial<Record<MessageKey, Message>>;

/** What the page has added. English is always known. */
const catalogues = new Map<string, Messages>([['en', {}]]);

const isText = (value: unknown): boolean => typeof value === 'string';

/** Adds a language, or rewords one. */
export function addCatalogue(tag: string, messages: Messages): void {
  const locale = canonicalTag(tag) ?? refuse('language tag', tag, 'one such as "de" or "pt-BR"');
  if (Object(messages) !== messages) refuse('messages', messages, 'an object');
  for (const [key, message] of Object.entries<Message>(messages)) {
    const forms = isText(message) ? [] : Object.entries({ other: 0, ...(message as object) });
    if (!forms.every(([, form]) => isText(form)))
      refuse(`message ${key}`, message, 'text, or plurals with "other"');
  }
  catalogues.set(locale, { ...catalogues.get(locale), ...messages });
}

export interface Catalogue {
  locale: string;
  messageFor: (key: MessageKey) => Message;
}

/** For `de-CH`: its own messages, then those of `de`, then English. */
export function catalogueFor(tag: string): Catalogue {
  const locale = canonicalTag(tag) ?? 'en';
  const found = locale
    .split('-')
    .flatMap((_, index, subtags) => catalogues.get(subtags.slice(0, index + 1).join('-')) ?? []);
  const added = [catalogues.get('en'), ...found].reverse();
  const sources: (Messages | undefined)[] = [...added, ...ENGLISH_PARTS];
  return {
    locale: found.length ? locale : 'en',
    messageFor: (key) => sources.find((messages) => messages?.[key] !== undefined)?.[key] ?? key,
  };
}
