import { rankOf, suitOf, type Card } from '../../engine/cards.js';
import type { Move, Position } from '../../engine/position.js';
import type { GameRecord } from '../../play/game.js';
import type { HoleResult } from '../../play/reports.js';
import { holesIn, type Scoring } from '../../play/setup.js';
import { catalogueFor, type MessageKey, type Messages } from './catalogue.js';

export const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' } as const;

const RANK_NAMES: Record<string, MessageKey> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** Says things in one language. Its members are arrows so that templates can take them apart. */
export class Words {
  readonly locale: string;
  readonly #messages: Messages;
  /** Every card on the table is named again after each move. */
  readonly #cardNames: Record<Card, string> = {};
  #numbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;

  constructor(tag: string) {
    ({ locale: this.locale, messages: this.#messages } = catalogueFor(tag));
  }

  readonly say = (key: MessageKey, values: Record<string, string | number> = {}): string => {
    let message = this.#messages[key];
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
      ? `${value}`
      : (this.#numbers ??= new Intl.NumberFormat(this.locale)).format(value);

  readonly signed = (value: number): string =>
    this.#isPlain(value)
      ? `${value > 0 ? '+' : ''}${value}`
      : value.toLocaleString(this.locale, { signDisplay: 'exceptZero' });

  readonly score = (value: number, scoring: Scoring): string =>
    scoring === 'casino' ? this.signed(value) : this.number(value);

  readonly duration = (seconds: number): string =>
    `${this.number(Math.floor(seconds / 60))}:${this.number(seconds % 60).padStart(2, this.number(0))}`;

  readonly moment = (time: number): string =>
    new Date(time).toLocaleString(this.locale, { dateStyle: 'medium', timeStyle: 'short' });

  readonly card = (card: Card): string => {
    const name = RANK_NAMES[card[0]];
    return (this.#cardNames[card] ??= this.say(SUIT_NAMES[suitOf(card)], {
      rank: name ? this.say(name) : rankOf(card) + 1,
    }));
  };

  readonly move = (position: Position, move: Move): string =>
    move === 'flip'
      ? this.say('flipMove')
      : this.say('takeMove', { card: this.card(position.columns[move].at(-1) as Card) });

  /** "Hole 3 of 9", "Deal 617" or "Daily, 25 Dec". */
  readonly gameName = (game: Pick<GameRecord, 'mode' | 'seed' | 'hole' | 'deal'>): string => {
    if (game.mode === 'single') return this.say('deal', { deal: `${game.deal}` });
    if (game.mode === 'round') return this.say('holeOf', { n: game.hole, holes: holesIn('round') });
    const style = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
    return this.say('dailyOf', {
      date: new Date(game.seed).toLocaleDateString(this.locale, style),
    });
  };

  readonly resultName = ({ scoring, score, result, toPar }: HoleResult): string => {
    if (scoring === 'casino') {
      return this.say(score > 0 ? 'casinoWon' : score < 0 ? 'casinoLost' : 'casinoEven');
    }
    return result === 'over-par' ? this.signed(toPar) : this.say(`result-${result}`);
  };

  readonly scoreName = (scoring: Scoring): string =>
    this.say(({ golf: 'strokes', points: 'points', casino: 'score' } as const)[scoring]);

  #pluralForm(count: number): Intl.LDMLPluralRule {
    if (this.#isPlain(count)) return count === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
  }

  /** A page's first use of `Intl` takes about as long as drawing the table, and these need none. */
  #isPlain(value: number): boolean {
    return Math.abs(value) < 1000 && /^en(-[A-Z]{2})?$/.test(this.locale);
  }
}
