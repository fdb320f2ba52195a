import type { Plugin } from 'vite';
import { ENGLISH } from '../english.js';
import { TAGS, TRANSLATIONS } from '../translations.js';

function optionFor(tag: string): string {
  const name =
    new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return `<option value="${tag}" lang="${tag}">${name[0].toLocaleUpperCase(tag)}${name.slice(1)}</option>`;
}

/** Gives the builder the languages of src/locales: their options, and what a snippet says in each. */
export function builderLanguages(): Plugin {
  const words = ['en', ...TAGS].map((tag) => {
    const messages = { ...ENGLISH, ...TRANSLATIONS[tag] };
    return [tag, { title: messages.title, fallback: messages['page.fallback'] }];
  });
  return {
    name: 'builder-languages',
    config: () => ({ define: { LANGUAGES: JSON.stringify(Object.fromEntries(words)) } }),
    transformIndexHtml: (html) => html.replace('<!-- languages -->', TAGS.map(optionFor).join('')),
  };
}
