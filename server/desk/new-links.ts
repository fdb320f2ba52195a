import type { PrivateLink } from './answers.js';

const STORAGE_KEY = 'golf-desk:links';

export const addressOf = ({ secret }: PrivateLink): string =>
  new URL(`join#${secret}`, location.href).href;

/**
 * The links made in this tab. The server cannot show one again, and a phone may reload the tab while
 * the organiser is in another app sending the first.
 */
export class NewLinks {
  all: PrivateLink[] = [];

  constructor() {
    try {
      this.all = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as PrivateLink[];
    } catch {
      // Without storage they last until a reload.
    }
  }

  add(links: PrivateLink[]): void {
    this.forget(links.map(({ id }) => id));
    this.#keep([...links, ...this.all]);
  }

  forget(playerIds: string[]): void {
    this.#keep(this.all.filter(({ id }) => !playerIds.includes(id)));
  }

  #keep(links: PrivateLink[]): void {
    this.all = links;
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(links));
    } catch {
      // As above.
    }
  }
}
