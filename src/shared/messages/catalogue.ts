// The languages that a page has been given. English is not here: each element carries its own.
import { refuse } from '../../engine/errors.js';
import { canonicalTag, matchLanguages } from '../language.js';

/** Text, or text for each plural form that the language has. */
export type Message = string | ({ other: string } & { [Form in Intl.LDMLPluralRule]?: string });
export type MessageTable = Readonly<Record<string, Message | undefined>>;

/** What a page has in one language. */
export interface Translation {
  /** For numbers, dates and plurals: the tag that was asked for, or `en` if nothing serves it. */
  locale: string;
  /** What is left out is said in English. */
  messages: MessageTable;
}

const catalogues = new Map<string, MessageTable>([['en', {}]]);
const translations = new Map<string, Translation>();
const followers = new Set<() => void>();
let languageAsked: ((tag: string) => void) | undefined;

const isText = (value: unknown): boolean => typeof value === 'string';

function add(tag: string, messages: MessageTable, isOnTop: boolean): void {
  const locale = canonicalTag(tag) ?? refuse('language tag', tag, 'one such as "de" or "pt-BR"');
  if (Object(messages) !== messages) refuse('messages', messages, 'an object');
  for (const [key, message] of Object.entries(messages)) {
    const forms = isText(message) ? [] : Object.entries({ other: 0, ...(message as object) });
    if (!forms.every(([, form]) => isText(form)))
      refuse(`message ${key}`, message, 'text, or plurals with "other"');
  }
  if (JSON.stringify(messages).includes('\ufffd'))
    console.warn(`<golf-solitaire>: "${locale}" has lost letters. Save its file as UTF-8.`);
  const earlier = catalogues.get(locale);
  catalogues.set(locale, isOnTop ? { ...earlier, ...messages } : { ...messages, ...earlier });
  translations.clear();
  for (const changed of followers) changed();
}

/** Adds a language, or rewords one. The last call wins. */
export const addMessages = (tag: string, messages: MessageTable): void => add(tag, messages, true);

/** Adds a language beneath what the site has added, so that a slow file undoes no rewording. */
export const addLoadedMessages = (tag: string, messages: MessageTable): void =>
  add(tag, messages, false);

/** For the loader, which fetches a language when an element first wants it. */
export function onLanguageAsked(listener: (tag: string) => void): void {
  languageAsked = listener;
  // A teaser may have asked already, for fewer words than a game needs.
  for (const tag of translations.keys()) listener(tag);
}

/** For `de-CH`: its own messages, then those of `de`. It is one object until something is added. */
export function translationFor(tag: string): Translation {
  const known = translations.get(tag);
  if (known) return known;
  const serving = matchLanguages(tag, [...catalogues.keys()]);
  const translation = {
    locale: (serving.length && canonicalTag(tag)) || 'en',
    messages: ['en', ...serving].reduce((all, each) => ({ ...all, ...catalogues.get(each) }), {}),
  };
  translations.set(tag, translation);
  languageAsked?.(tag);
  return translation;
}

/** Calls back when an element's words may have changed: by a `lang` around it, or by new messages. */
export function followLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (let node: Node | undefined = element; node; node = (node as ShadowRoot).host) {
    node = node.getRootNode();
    observer.observe(node, { attributeFilter: ['lang'], subtree: true });
  }
  followers.add(changed);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    followers.delete(changed);
  });
}
