// Holds a whole translation against the English. A page checks less: it may reword only a part.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const MISTAKES = fileURLToPath(new URL('../src/shared/messages/mistakes.ts', import.meta.url));
const { mistakeIn, placeholdersIn } = (await runnerImport(MISTAKES)).module;

const isText = (value) => typeof value === 'string';
const formsOf = (message) => (isText(message) ? { other: message } : message);
const isSound = (message) =>
  isText(message) || (isText(message?.other) && Object.values(message).every(isText));

/** The counts that a game shows, by the plural form that a language gives them. */
export function countsByForm(tag) {
  const rules = new Intl.PluralRules(tag);
  const counts = { other: [] };
  for (const count of [...Array(200).keys(), 0.5, 1.5, 2.5]) {
    (counts[rules.select(count)] ??= []).push(count);
  }
  return counts;
}

function* gapsIn(message, english, counts) {
  const forms = formsOf(message);
  // A label, which has no {n}, need have only the forms that read better under a figure.
  const isCounted = placeholdersIn(english).includes('{n}');
  if (isCounted && (!isText(message) || !isText(english))) {
    // English leaves out `one` where the count is always 2 or more.
    const least = isText(english) || english.one ? 0 : 2;
    const isNeeded = (form) => counts[form].some((count) => count >= least);
    const absent = Object.keys(counts).filter((form) => isNeeded(form) && !(form in forms));
    if (absent.length) yield `lacks the plural forms: ${absent.join(', ')}.`;
  }
  for (const [form, text] of Object.entries(forms)) {
    const model = formsOf(english)[form] ?? formsOf(english).other;
    const where = isText(message) ? '' : ` in "${form}"`;
    // A form that stands for one number may say it in words.
    const optional = counts[form]?.length === 1 ? '{n}' : '';
    const lost = placeholdersIn(model).filter((name) => name !== optional && !text.includes(name));
    if (!text.trim()) yield `is empty${where}.`;
    else if (lost.length) yield `lacks ${lost.join(' ')}${where}.`;
    const lines = model.split('\n').length;
    if (text.split('\n').length !== lines)
      yield `must have ${lines} line(s)${where}, as in English.`;
  }
}

/** One sentence for each fault. */
export function faultsIn(tag, messages, english) {
  const counts = countsByForm(tag);
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const faults = Object.keys(english)
    .filter((key) => !(key in messages))
    .map((key) => `"${key}" is missing.`);
  for (const [key, message] of Object.entries(messages).filter(([key]) => key[0] !== '@')) {
    const original = Object.hasOwn(english, key) ? english[key] : undefined;
    const mistake = isSound(message)
      ? mistakeIn(message, original, pluralCategories)
      : 'must be text, or plural forms with "other".';
    const found = mistake ? [mistake] : [...gapsIn(message, original, counts)];
    faults.push(...found.map((fault) => `"${key}" ${fault}`));
  }
  if (!['ltr', 'rtl', undefined].includes(messages.direction)) {
    faults.push('"direction" must be "ltr" or "rtl".');
  }
  return faults;
}

/** What may be right, but is worth a look: English left as it was, and one text put in two ways. */
export function doubtsIn(messages, english) {
  const keys = Object.keys(english).filter((key) => key in messages && key !== 'direction');
  const textOf = (from, key) => JSON.stringify(from[key]);
  const hasWords = (key) => /\p{L}{3}/u.test(`${english[key]}`.replace(/{\w+}/g, ''));
  const kept = keys.filter(
    (key) => textOf(messages, key) === textOf(english, key) && hasWords(key),
  );
  const twoWays = keys.flatMap((key) => {
    const twin = keys.find((other) => textOf(english, other) === textOf(english, key));
    return textOf(messages, twin) === textOf(messages, key)
      ? []
      : [`"${twin}" and "${key}" are both ${textOf(english, key)} in English, but differ here.`];
  });
  return [...(kept.length ? [`The same as the English: ${kept.join(', ')}.`] : []), ...twoWays];
}
