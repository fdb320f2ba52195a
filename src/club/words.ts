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

  readonly date = (date: string): string => this.#dates('short').format(new Date(date));

  readonly range = (from: string, to: string): string =>
    this.#dates().formatRange(new Date(from), new Date(to));

  #dates(weekday?: 'short'): Intl.DateTimeFormat {
    const style = { weekday, day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
    return new Intl.DateTimeFormat(this.locale.baseName, style);
  }
}
