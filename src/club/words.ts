import { addDays, addMonths } from '../shared/dates.js';
import type { Translation } from '../shared/messages/catalogue.js';
import { CLUB } from '../shared/messages/en/club.js';
import { warnOfMistakes } from '../shared/messages/mistakes.js';
import { Phrases } from '../shared/messages/phrases.js';

export type MessageKey = keyof typeof CLUB;

/** The club's messages and dates. Its script is not the game's, so the game hands it the translation. */
export class ClubWords extends Phrases<MessageKey> {
  constructor(translation: Translation) {
    super(translation, [CLUB], 'club.');
    warnOfMistakes(translation, [CLUB], 'club.');
  }

  readonly day = (date: string): string =>
    this.date(date, { weekday: 'short', day: 'numeric', month: 'short' });

  readonly range = (from: string, to: string): string =>
    this.#between(from, to, { day: 'numeric', month: 'short' });

  /** A whole calendar month has its name, such as "March 2027". */
  readonly period = (from: string, to: string): string =>
    from.endsWith('-01') && addDays(to, 1) === addMonths(from, 1)
      ? this.date(from, { month: 'long', year: 'numeric' })
      : this.#between(from, to, { dateStyle: 'medium' });

  readonly names = (names: string[]): string => new Intl.ListFormat(this.locale).format(names);

  #between(from: string, to: string, style: Intl.DateTimeFormatOptions): string {
    const format = new Intl.DateTimeFormat(this.locale, { ...style, timeZone: 'UTC' });
    return format.formatRange(new Date(from), new Date(to));
  }
}
