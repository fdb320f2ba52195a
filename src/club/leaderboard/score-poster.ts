import { codeOf } from '../ask.js';
import type { Link } from '../club-element.js';
import { isOpen } from '../dates.js';
import { daysBetween } from '../../shared/dates.js';
import { dailyIn, profileOf } from '../game.js';
import type { DayStandings, Reader, RejectionCode } from '../protocol.js';
import type { Scorecard, Scorecards } from './scorecards.js';
import type { Scores } from './club-client.js';

/** A post with no answer is followed up after its day has closed, to learn whether it got in. */
const DAYS_FOLLOWED_UP = 7;

/** What a failed post leaves of its card. */
function afterFailure(card: Scorecard, code?: RejectionCode): Scorecard {
  // These may pass, so the same post is made again: it may even be in already.
  const isAnothersTurn = (code === 'sign-in' || code === 'profile') && card.profile;
  if (!code || code === 'too-fast' || isAnothersTurn) return card;
  const { date, strokes, replay } = card;
  const isFinal = ['played', 'removed', 'full', 'replay'].includes(code);
  return { date, strokes, replay, outcome: isFinal ? 'refused' : undefined };
}

/** Takes each first attempt from the game to the board, once. */
export class Entrant {
  isSending = false;
  /** Why the last post failed. */
  trouble?: RejectionCode | 'no-answer';
  /** The reader's place on each day, as last heard. */
  readonly places = new Map<string, number | undefined>();
  readonly #link: Link;
  readonly #cards: Scorecards;
  readonly #scores: Scores;

  constructor(link: Link, cards: Scorecards, scores: Scores) {
    this.#link = link;
    this.#cards = cards;
    this.#scores = scores;
  }

  /** The latest score that is yet to be posted, or that was posted with no answer. */
  get waiting(): Scorecard | undefined {
    const { today } = this.#link.game;
    return this.#cards.all.findLast(
      ({ date, name, outcome }) =>
        !outcome &&
        (name === undefined ? isOpen(date, today) : daysBetween(date, today) <= DAYS_FOLLOWED_UP),
    );
  }

  nameFor(reader?: Reader): string {
    return (
      reader?.name ?? this.#cards.all.findLast((card) => card.name && !card.profile)?.name ?? ''
    );
  }

  /** Makes a card of the game's first attempt, if it has none. True if that is new. */
  async takeResult(): Promise<boolean> {
    const { game } = this.#link;
    const result = dailyIn(game)?.results[0];
    if (!result || !isOpen(result.seed, game.today) || this.#cards.on(result.seed)) return false;
    const { seed: date, strokes, replay, undos, hints } = result;
    // A page's script can deal the day under another rule.
    const { deal, rule } = await this.#scores.dealOn(date);
    if (deal !== result.deal || rule !== result.rule || this.#cards.on(date)) return false;
    this.#cards.keep({ date, strokes, replay, outcome: undos || hints ? 'helped' : undefined });
    this.trouble = undefined;
    return true;
  }

  /** The reader may have posted from another device. */
  takeStandings({ date, own }: DayStandings): void {
    this.places.set(date, own?.place);
    const card = this.#cards.on(date);
    if (own && card && !card.outcome && card.name === undefined) {
      this.#cards.keep({ ...card, outcome: own.strokes === card.strokes ? 'entered' : 'refused' });
    }
  }

  /** Posts the waiting score. One that was posted before goes as it did then. True if it is in. */
  async post(name: string, reader?: Reader): Promise<boolean> {
    const { waiting } = this;
    if (!waiting || this.isSending) return false;
    const { game, changed, failed } = this.#link;
    const profile = reader ? reader.profile : profileOf(game);
    const card = waiting.name === undefined ? { ...waiting, name, profile } : waiting;
    this.#cards.keep(card);
    this.isSending = true;
    changed();
    try {
      const receipt = await this.#scores.post(card);
      this.#cards.keep({ ...card, name: receipt.name, outcome: 'entered' });
      this.places.set(card.date, receipt.place);
      this.trouble = undefined;
    } catch (failure) {
      const code = codeOf(failure);
      if (!code && !this.trouble) failed('Posting a score', failure);
      this.trouble = code ?? 'no-answer';
      // Another tab may have got it in meanwhile.
      if (!this.#cards.on(card.date)?.outcome) this.#cards.keep(afterFailure(card, code));
    }
    this.isSending = false;
    changed();
    return !this.trouble;
  }
}
