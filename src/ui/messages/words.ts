import { rankOf, RANKS, suitOf, type Card } from '../../engine/cards.js';
import type { Move, Position } from '../../engine/position.js';
import type { HoleResult } from '../../play/game/reports.js';
import type { Scoring } from '../../play/setup/setup.js';
import { catalogueFor, type Catalogue, type MessageKey } from './catalogue.js';

export const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' } as const;

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MONTH_AND_DAY = { month: 'short', day: 'numeric' } as const;

const RANK_NAMES: Record<string, MessageKey> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

const withCommas = (value: number): string =>
  Math.abs(value) < 1000 ? `${value}` : `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');

/** Says things in one language. Its members are arrows so that templates can take them apart. */
export class Words {
  readonly locale: string;
  /** The page's language as it gave it, even if we have no messages in it. */
  readonly pageTag: string;
  readonly #messageFor: Catalogue['messageFor'];
  /** Every card on the table is named again after each move. */
  readonly #cardNames: Record<Card, string> = {};
  #numbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;

  constructor(tag: string) {
    this.pageTag = tag;
    ({ locale: this.locale, messageFor: this.#messageFor } = catalogueFor(tag));
  }

  readonly say = (key: MessageKey, values: Record<string, string | number> = {}): string => {
    let message = this.#messageFor(key);
    if (typeof message !== 'string') {
      message = message[this.#pluralForm(Number(values.n))] ?? message.other;
    }
    return message.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };

  readonly number = (value: number): string =>
    this.#isPlain(value)
      ? withCommas(value)
      : (this.#numbers ??= new Intl.NumberFormat(this.locale)).format(value);

  readonly signed = (value: number): string =>
    this.#isPlain(value)
      ? `${value > 0 ? '+' : ''}${withCommas(value)}`
      : value.toLocaleString(this.locale, { signDisplay: 'exceptZero' });

  readonly score = (value: number, scoring: Scoring): string =>
    scoring === 'casino' ? this.signed(value) : this.number(value);

  readonly duration = (seconds: number): string =>
    `${this.number(Math.floor(seconds / 60))}:${this.number(seconds % 60).padStart(2, this.number(0))}`;

  readonly moment = (time: number): string =>
    new Date(time).toLocaleString(this.locale, { dateStyle: 'medium', timeStyle: 'short' });

  /** From 0 for an Ace. */
  readonly rank = (rank: number): string => {
    const name = RANK_NAMES[RANKS[rank]];
    return name ? this.say(name) : this.number(rank + 1);
  };

  readonly card = (card: Card): string =>
    (this.#cardNames[card] ??= this.say(SUIT_NAMES[suitOf(card)], {
      rank: this.rank(rankOf(card)),
    }));

  readonly move = (position: Position, move: Move): string =>
    move === 'flip'
      ? this.say('flipMove')
      : this.say('takeMove', { card: this.card(position.columns[move].at(-1) as Card) });

  /** A calendar date, `YYYY-MM-DD`, which is the same in every time zone. */
  readonly date = (date: string, style?: Intl.DateTimeFormatOptions): string => {
    const day = new Date(date);
    // The bar may need this one in the first draw, which `Intl` would hold up.
    if (!style && /^en(-US)?$/.test(this.locale)) {
      return `${MONTHS[day.getUTCMonth()]} ${day.getUTCDate()}`;
    }
    return day.toLocaleDateString(this.locale, { ...(style ?? MONTH_AND_DAY), timeZone: 'UTC' });
  };

  /** Expected strokes, to a tenth. */
  readonly tenths = (value: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string => {
    const rounded = Math.round(value * 10) / 10 + 0;
    const plus = signDisplay === 'exceptZero' && rounded > 0 ? '+' : '';
    return this.#isCommonEnglish && Math.abs(rounded) < 1000
      ? plus + rounded.toFixed(1)
      : rounded.toLocaleString(this.locale, { minimumFractionDigits: 1, signDisplay });
  };

  /** "3 over par", "Level par" or "2 under par". */
  readonly toPar = (toPar: number): string =>
    toPar
      ? this.say(toPar > 0 ? 'overPar' : 'underPar', { n: Math.abs(toPar) })
      : this.say('levelPar');

  readonly golfName = ({ result, toPar }: Pick<HoleResult, 'result' | 'toPar'>): string =>
    result === 'over-par' ? this.toPar(toPar) : this.say(`result-${result}`);

  /** A hole's outcome in the words of its scoring. */
  readonly resultName = (hole: HoleResult): string => {
    const { scoring, score, cleared, cardsLeft } = hole;
    if (scoring === 'golf') return this.golfName(hole);
    if (scoring === 'points')
      return cleared ? this.say('cleared') : this.say('leftOf', { n: cardsLeft });
    return this.say(score > 0 ? 'casinoWon' : score < 0 ? 'casinoLost' : 'casinoEven');
  };

  readonly scoreName = (scoring: Scoring): string =>
    this.say(({ golf: 'strokes', points: 'points', casino: 'score' } as const)[scoring]);

  #pluralForm(count: number): Intl.LDMLPluralRule {
    if (this.#isPlain(count)) return count === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
  }

  /** A page's first use of `Intl` takes about as long as drawing the table, and these need none. */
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
