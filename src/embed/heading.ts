/** The game's name in each language that is built. scripts/build-embed.js supplies it. */
declare const TITLES: Record<string, string>;

/** Gives the page the language that the game will be in, and a title in it. */
export function namePage(lang: string | null, series: string | null): void {
  const asked = lang?.split('-')[0].toLowerCase() ?? '';
  const shown = Object.hasOwn(TITLES, asked) ? asked : 'en';
  document.documentElement.lang = shown;
  document.title = series?.trim() || TITLES[shown];
}
