import type { MessageTable, Translation } from './catalogue.js';
import { Formats } from './formats.js';

export type MessageValues = Record<string, string | number>;

/** Says things in one language. Its members are arrows so that templates can take them apart. */
export class Phrases<Key extends string> extends Formats {
  readonly translation: Translation;
  readonly #english: readonly MessageTable[];
  readonly #prefix: string;

  /**
   * @param english The element's own messages. The parts are searched in turn, since copying them
   * into one object would hold up the start.
   * @param prefix What its keys begin with in a translation, such as `club.`.
   */
  constructor(translation: Translation, english: readonly MessageTable[], prefix = '') {
    super(translation.locale);
    this.translation = translation;
    this.#english = english;
    this.#prefix = prefix;
  }

  get direction(): 'ltr' | 'rtl' {
    return this.translation.messages.direction === 'rtl' ? 'rtl' : 'ltr';
  }

  /** Fills in each `{name}`. The value `n` also picks among plural forms. */
  readonly say = (key: Key, values: MessageValues = {}): string =>
    this.#textFor(key, Number(values.n)).replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });

  #textFor(key: Key, count: number): string {
    const translated = this.translation.messages[this.#prefix + key];
    const message = translated ?? this.#english.find((part) => key in part)?.[key] ?? key;
    if (typeof message === 'string') return message;
    // A gap in a translation is English, and must be counted as English is.
    const form = translated ? this.pluralForm(count) : count === 1 ? 'one' : 'other';
    return message[form] ?? message.other;
  }
}
