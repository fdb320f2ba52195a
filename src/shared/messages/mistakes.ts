// What a translator may get wrong without making a file unusable.
import type { Message, MessageTable, Translation } from './catalogue.js';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

export const placeholdersIn = (message: Message): string[] =>
  (typeof message === 'string' ? message : Object.entries(message).join()).match(/{[^{}]*}/g) ?? [];

/** What is wrong with a message, as the end of a sentence that begins with its key. */
export function mistakeIn(
  message: Message,
  english?: Message,
  forms = PLURAL_FORMS,
): string | undefined {
  if (english === undefined) return 'is not a key. locales/en.json lists them.';
  const given = [...new Set(placeholdersIn(english))];
  const stray = placeholdersIn(message).find((placeholder) => !given.includes(placeholder));
  if (stray) return `has ${stray}, but its placeholders are: ${given.join(' ') || 'none'}.`;
  if (typeof message === 'string') return undefined;
  if (typeof english === 'string' && !given.includes('{n}'))
    return 'has plural forms, but no {n} to choose by.';
  const strayForm = Object.keys(message).find((form) => !forms.includes(form));
  return strayForm && `has the plural form "${strayForm}", but the forms are: ${forms.join(', ')}.`;
}

const warnings = new Set<string>();

/**
 * Tells the console, once. It does not throw, since a key of an earlier release must do no harm.
 * @param prefix Whose messages to check, such as `club.`. The game's keys have no prefix.
 */
export function warnOfMistakes(
  { locale, messages }: Translation,
  english: readonly MessageTable[],
  prefix = '',
): void {
  for (const [key, message = ''] of Object.entries(messages)) {
    if (/^(@|(club|today|page)\.)?/.exec(key)?.[0] !== prefix) continue;
    const name = key.slice(prefix.length);
    const mistake = mistakeIn(message, english.find((part) => Object.hasOwn(part, name))?.[name]);
    const warning = `<golf-solitaire>: In "${locale}", the message "${key}" ${mistake}`;
    if (!mistake || warnings.has(warning)) continue;
    warnings.add(warning);
    console.warn(warning);
  }
}
