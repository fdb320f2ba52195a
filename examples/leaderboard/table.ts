import { ask } from './ask.js';
import { addDays, sayDate } from './dates.js';
import type { Scorecards } from './scorecards.js';
import type { Entry, Standings } from './types.js';

const REFRESH_MS = 5000;

const find = (selector: string): HTMLElement => document.querySelector(selector)!;
const [earlier, later] = [find('#earlier'), find('#later')];

/** Writing the same text again would make a screen reader repeat it. */
function say(selector: string, text: string): void {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

function rowOf({ place, name, strokes }: Entry, ownName?: string): HTMLTableRowElement {
  const row = document.createElement('tr');
  // As text, never as markup: names come from strangers.
  for (const value of [place, name, strokes]) row.insertCell().textContent = `${value}`;
  if (name === ownName) row.ariaCurrent = 'true';
  return row;
}

/** One day's standings, kept up to date while the page is in view. */
export class Table {
  readonly #cards: Scorecards;
  /** None means today, whichever day that has become. */
  #chosen?: string;
  #shown?: Standings;
  #drawn = '';
  #asked = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(cards: Scorecards) {
    this.#cards = cards;
    earlier.addEventListener('click', () => this.#step(earlier, -1));
    later.addEventListener('click', () => this.#step(later, 1));
    document.addEventListener('visibilitychange', () => void this.#refresh());
    void this.#refresh();
  }

  show(date: string): void {
    this.#chosen = date === this.#shown?.today ? undefined : date;
    void this.#refresh();
  }

  #step(button: HTMLElement, days: number): void {
    if (this.#shown && button.ariaDisabled !== 'true') this.show(addDays(this.#shown.date, days));
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#timer);
    if (document.visibilityState === 'hidden') return;
    const turn = ++this.#asked;
    const path = this.#chosen ? `scores?date=${this.#chosen}` : 'scores';
    const standings = await ask<Standings>(path).catch(() => undefined);
    // A slow answer must not replace that to a later question.
    if (turn !== this.#asked) return;
    if (standings) this.#draw(standings);
    else say('#note', 'The board is not answering, so this may be out of date. Trying again…');
    this.#timer = setTimeout(() => void this.#refresh(), REFRESH_MS);
  }

  #draw(standings: Standings): void {
    const { date, today, edition, entries } = (this.#shown = standings);
    say('#day', `No. ${edition} · ${date === today ? 'Today' : sayDate(date)}`);
    say(
      '#note',
      entries.length ? '' : date === today ? 'No scores yet.' : 'Nobody posted a score.',
    );
    earlier.ariaDisabled = `${edition === 1}`;
    later.ariaDisabled = `${date === today}`;

    const card = this.#cards.on(date);
    const ownName = card?.outcome === 'entered' ? card.name : undefined;
    // Redrawing the same rows would lose a reader's place in them.
    const drawing = JSON.stringify([entries, ownName]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    find('tbody').replaceChildren(...entries.map((entry) => rowOf(entry, ownName)));
  }
}
