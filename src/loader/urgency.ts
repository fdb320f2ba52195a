// When an element must load although it is nowhere near the screen.

/** As the page has set it, by property or attribute, on an element that is not yet defined. */
export const settingOf = (element: HTMLElement, name: string): string =>
  String((element as unknown as Record<string, string>)[name] ?? element.getAttribute(name) ?? '')
    .trim()
    .toLowerCase();

/** A share link, or a private link to the club, even as a mail program may have escaped it. */
export const hasLink = (): boolean => /golf-[a-z]+(=|%3D)/i.test(location.search + location.hash);

/** Whether the player has posted a score that has not reached the board. See scorecards.ts. */
export function hasWaitingScore(): boolean {
  try {
    return Object.keys(localStorage).some(
      (key) =>
        key.startsWith('golf-leaderboard') &&
        (JSON.parse(localStorage[key] as string) as { name?: string; outcome?: string }[]).some(
          ({ name, outcome }) => name !== undefined && !outcome,
        ),
    );
  } catch {
    return false;
  }
}
