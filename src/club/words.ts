import { addDays, addMonths } from '../shared/dates.js';
import { canonicalTag, fillIn, type MessageValues } from '../shared/language.js';
import { ar } from './messages/ar.js';
import { de } from './messages/de.js';
import { en, type MessageKey, type Messages } from './messages/en.js';
import { es } from './messages/es.js';
import { fr } from './messages/fr.js';
import { ja } from './messages/ja.js';

const CATALOGUES = new Map<string, Messages>(Object.entries({ ar, de, en, es, fr, ja }));

/** The tag if the club speaks its language, and otherwise English. */
function spoken(tag: string): Intl.Locale {
  const locale = new Intl.Locale(canonicalTag(tag) ?? 'en');
  return CATALOGUES.has(locale.language) ? locale : new Intl.Locale('en');
}

/** Says things in one language. Its members are arrows so that templates can take them apart. */
export class Words {
  readonly locale: Intl.Locale;
  readonly #messages: Messages;
  readonly #numbers: Intl.NumberFormat;

  constructor(readonly tag: string) {
    this.locale = spoken(tag);
    this.#messages = CATALOGUES.get(this.locale.language) ?? en;
    this.#numbers = new Intl.NumberFormat(this.locale.baseName);
  }

  get direction(): 'ltr' | 'rtl' {
    return this.#messages === ar ? 'rtl' : 'ltr';
  }

  readonly say = (key: MessageKey, values: MessageValues = {}): string =>
    fillIn(this.#messages[key], values, this.number);

  readonly number = (value: number): string => this.#numbers.format(value);

  readonly date = (date: string): string =>
    this.#dates({ weekday: 'short', day: 'numeric', month: 'short' }).format(new Date(date));

  readonly range = (from: string, to: string): string =>
    this.#dates({ day: 'numeric', month: 'short' }).formatRange(new Date(from), new Date(to));

  /** A whole calendar month has its name, such as "March 2027". */
  readonly period = (from: string, to: string): string => {
    const isMonth = from.endsWith('-01') && addDays(to, 1) === addMonths(from, 1);
    const format = this.#dates(
      isMonth ? { month: 'long', year: 'numeric' } : { dateStyle: 'medium' },
    );
    return isMonth
      ? format.format(new Date(from))
      : format.formatRange(new Date(from), new Date(to));
  };

  readonly names = (names: string[]): string =>
    new Intl.ListFormat(this.locale.baseName).format(names);

  #dates(style: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    return new Intl.DateTimeFormat(this.locale.baseName, { ...style, timeZone: 'UTC' });
  }
}
