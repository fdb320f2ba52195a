import { matchLanguages } from '../src/shared/language.js';

/** What a snippet says by itself, outside the game. */
interface Words {
  title: string;
  /** Shown until the script has run, and for good if it cannot. */
  fallback: string;
}

/** By tag, English too. scripts/plugins/builder-languages.ts supplies it. */
declare const LANGUAGES: Record<string, Words>;

/** The language that the game will be in: `de` for `de-CH`, and English for one that is not built. */
const builtLanguage = (lang = ''): string =>
  matchLanguages(lang, Object.keys(LANGUAGES)).at(-1) ?? 'en';

export const wordsIn = (lang?: string): Words => LANGUAGES[builtLanguage(lang)];

/** The page for an iframe. With a language, it is the small one that has no other. */
export const framePage = (lang?: string): string =>
  lang ? `embed/${builtLanguage(lang)}.html` : 'embed.html';

/** The language that an iframe's page shows by itself: none for embed.html. Undefined if it is not ours. */
export function languageOfFrame(address: string): string | undefined {
  const name = /(?:^|\/)([\w-]+)\.html(?:[?#]|$)/.exec(address)?.[1] ?? '';
  if (Object.hasOwn(LANGUAGES, name)) return name;
  return /^[^?#]*embed\.html([?#]|$)/.test(address) ? '' : undefined;
}

/** The scripts that a language needs. English is built in. */
export const localeFiles = (lang?: string): string[] =>
  builtLanguage(lang) === 'en' ? [] : [`locales/${builtLanguage(lang)}.js`];
