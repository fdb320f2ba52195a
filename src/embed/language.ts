import type { GolfSolitaire, Message } from '../golf-solitaire.js';
import { matchLanguages } from '../shared/language.js';

// scripts/build-embed.js supplies these.
declare const TITLE: string;
declare const KEYS: string[];

/** Gives the game its language, and the page that language and a title in it. */
export function setLanguage(lang: string | null, series: string | null): void {
  // Each is a list of messages in the order of `KEYS`.
  const lists = [...document.querySelectorAll<HTMLScriptElement>('script[lang]')];
  const tags = lists.map((list) => list.lang);
  const tag = matchLanguages(lang || document.documentElement.lang, tags).at(-1);
  const texts = tag ? (JSON.parse(lists[tags.indexOf(tag)].text) as (Message | null)[]) : [];
  const messages = Object.fromEntries(
    texts.flatMap((text, at) => (text ? [[KEYS[at], text]] : [])),
  );
  // A browser that is too old has no game.
  const Game = customElements.get('golf-solitaire') as typeof GolfSolitaire | undefined;
  if (tag) Game?.addMessages(tag, messages);
  document.documentElement.lang = tag ?? 'en';
  document.title = series?.trim() || ((messages.title as string | undefined) ?? TITLE);
}
