// A page's first use of `Intl` takes about as long as drawing the table. So the few English forms
// that a table shows are written out here, and a test holds them equal to `Intl`'s.

type Sign = 'auto' | 'exceptZero';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MONTH_AND_DAY = { month: 'short', day: 'numeric' } as const;

const withCommas = (value: number): string =>
  Math.abs(value) < 1000 ? `${value}` : `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');

const plusOf = (value: number, sign: Sign): string => (sign !== 'auto' && value > 0 ? '+' : '');

/** How one locale writes numbers and dates, and counts. */
export class Formats {
  readonly locale: string;
  #numbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;

  constructor(locale: string) {
    this.locale = locale;
  }

  readonly number = (value: number): string =>
    this.#isPlain(value)
      ? withCommas(value)
      : (this.#numbers ??= new Intl.NumberFormat(this.locale)).format(value);

  readonly signed = (value: number): string =>
    this.#isPlain(value)
      ? plusOf(value, 'exceptZero') + withCommas(value)
      : value.toLocaleString(this.locale, { signDisplay: 'exceptZero' });

  /** Expected strokes, to a tenth. */
  readonly tenths = (value: number, signDisplay: Sign = 'auto'): string => {
    const rounded = Math.round(value * 10) / 10 + 0;
    return this.#isCommonEnglish && Math.abs(rounded) < 1000
      ? plusOf(rounded, signDisplay) + rounded.toFixed(1)
      : rounded.toLocaleString(this.locale, { minimumFractionDigits: 1, signDisplay });
  };

  readonly duration = (seconds: number): string =>
    `${this.number(Math.floor(seconds / 60))}:${this.number(seconds % 60).padStart(2, this.number(0))}`;

  readonly moment = (time: number): string =>
    new Date(time).toLocaleString(this.locale, { dateStyle: 'medium', timeStyle: 'short' });

  /** A calendar date, `YYYY-MM-DD`, which is the same in every time zone. */
  readonly date = (date: string, style?: Intl.DateTimeFormatOptions): string => {
    const day = new Date(date);
    if (!style && /^en(-US)?$/.test(this.locale)) {
      return `${MONTHS[day.getUTCMonth()]} ${day.getUTCDate()}`;
    }
    return day.toLocaleDateString(this.locale, { ...(style ?? MONTH_AND_DAY), timeZone: 'UTC' });
  };

  protected pluralForm(count: number): Intl.LDMLPluralRule {
    if (this.#isPlain(count)) return count === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
  }

  #isPlain(value: number): boolean {
    const [isWhole, isSmall] = [Number.isSafeInteger(value), Math.abs(value) < 1000];
    if (isWhole && isSmall) return /^en(-[A-Z]{2})?$/.test(this.locale);
    return (isWhole || isSmall) && this.#isCommonEnglish;
  }

  /** Other kinds of English write thousands and fractions in other ways. */
  get #isCommonEnglish(): boolean {
    return /^en(-US|-GB)?$/.test(this.locale);
  }
}
