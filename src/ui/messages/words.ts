import { rankOf, RANKS, suitOf, type Card } from '../../engine/cards.js';
import type { Move, Position } from '../../engine/position.js';
import type { HoleResult } from '../../play/game/reports.js';
import { scoringOf, type Scoring } from '../../play/setup/scorings.js';
import { translationFor } from '../../shared/messages/catalogue.js';
import { Phrases } from '../../shared/messages/phrases.js';
import type { MessageKey } from './catalogue.js';
import { ENGLISH_PARTS } from './en.js';

export const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' } as const;

const RANK_NAMES: Record<string, MessageKey> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** The game's messages in one language, and its names for cards, moves and results. */
export class Words extends Phrases<MessageKey> {
  /** The page's language as it gave it, even if we have no messages in it. */
  readonly pageTag: string;
  /** Every card on the table is named again after each move. */
  readonly #cardNames: Record<Card, string> = {};

  constructor(tag: string) {
    super(translationFor(tag), ENGLISH_PARTS);
    this.pageTag = tag;
  }

  readonly score = (value: number, scoring: Scoring): string =>
    scoringOf({ scoring }).isStaked ? this.signed(value) : this.number(value);

  readonly labelled = (label: string, value: string): string =>
    this.say('labelled', { label, value });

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
    return {
      golf: this.golfName(hole),
      points: cleared ? this.say('cleared') : this.say('leftOf', { n: cardsLeft }),
      casino: this.say(score > 0 ? 'casinoWon' : score < 0 ? 'casinoLost' : 'casinoEven'),
    }[scoring];
  };

  /** Given a score, it agrees with that number, to stand under it. */
  readonly scoreName = (scoring: Scoring, n = NaN): string =>
    this.say(({ golf: 'strokes', points: 'points', casino: 'score' } as const)[scoring], { n });
}
