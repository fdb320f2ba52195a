import type { HoleResult } from '../../golf-solitaire.js';
import { daysBetween } from '../../shared/dates.js';
import { cleanName } from '../../shared/player-name.js';
import { codeOf } from '../ask.js';
import type { Connection } from '../connection.js';
import { isOpen } from '../dates.js';
import type { RejectionCode } from '../protocol.js';
import type { ClubClient } from './club-client.js';
import { isAboutName, isOnItsWay, Scorecards, type Scorecard } from './scorecards.js';

const FINAL: RejectionCode[] = ['played', 'removed', 'other-game', 'replay'];
/** A refusal that might have passed is taken as final once the score is this old. */
const DAYS_FOLLOWED_UP = 7;

/** What a refusal leaves of a scorecard. */
function afterRefusal(card: Scorecard, code: RejectionCode, today: string): Scorecard {
  const refused = { ...card, refusal: { code, on: today } };
  const age = daysBetween(card.date, today);
  if (FINAL.includes(code) || age > (code === 'closed' ? 0 : DAYS_FOLLOWED_UP)) {
    return { ...refused, outcome: 'refused' };
  }
  const unposted = { ...refused, name: undefined, profile: card.profile ?? undefined };
  // It is posted if the reader takes the guest's play into their account, or presses again.
  if (code === 'profile' && !card.profile) return { ...unposted, guestName: card.name };
  return isAboutName(code) ? unposted : refused;
}

/** Takes each first attempt from the game to the board, once. */
export class ScorePoster {
  /** The dates whose scores are being sent now. */
  readonly sending = new Set<string>();
  /** The guest, and each profile that the game has had. `<golf-sync>` may move a hole from one to another. */
  readonly #profiles = new Set<string | null>([null]);
  readonly #connection: Connection;
  readonly #club: ClubClient;

  constructor(connection: Connection, club: ClubClient) {
    this.#connection = connection;
    this.#club = club;
  }

  get cards(): Scorecard[] {
    return new Scorecards(this.#connection).all;
  }

  /** Those to send without another press. One that was posted for an account waits for that reader. */
  get due(): Scorecard[] {
    return this.cards.filter((card) => isOnItsWay(card) && !this.isAnothers(card));
  }

  /** A hole that turned out to be of other cards than the club's does not use up the day. */
  cardOn(date: string): Scorecard | undefined {
    const card = new Scorecards(this.#connection).on(date);
    return card && this.#club.isClubsDeal(date, card) ? card : undefined;
  }

  isAnothers({ profile, heldFor }: Scorecard): boolean {
    const { reader } = this.#club;
    if (!profile) return !!heldFor && heldFor !== reader?.name;
    if (reader) return profile !== reader.profile;
    // Until the club answers, the browser knows only whose link it opened.
    const { playerKey, status } = this.#connection;
    return !status.options.profile && !!playerKey.member && profile !== playerKey.member;
  }

  /** The reader is about to leave the browser to someone else, and what they have not posted stays theirs. */
  holdForReader(): void {
    const { profile, name } = this.#club.reader ?? {};
    if (!name) return;
    const cards = new Scorecards(this.#connection);
    for (const card of cards.all) {
      if (card.outcome || card.profile || card.heldFor) continue;
      cards.keep(profile ? { ...card, profile } : { ...card, heldFor: name });
    }
  }

  /** The name that one press would post a score under. Undefined if the reader must type one. */
  nameFor(card: Scorecard): string | undefined {
    const typed = isAboutName(card.refusal?.code) ? '' : this.#connection.status.playerName;
    return this.#club.reader?.name ?? card.name ?? (typed || undefined);
  }

  /** Makes a scorecard of a first attempt at the game's daily, if its day has none. True if it did. */
  takeResult(result: HoleResult): boolean {
    const { seed: date, strokes, replay, deal, rule, undos, hints } = result;
    const counts =
      isOpen(date, this.#connection.status.today) && this.#club.isClubsDeal(date, result);
    if (!counts || this.cardOn(date)) return false;
    const profile = this.#connection.status.options.profile ?? null;
    const owner = this.#ownerAmongGuests(replay);
    // A hole that has moved must not use up the day of the reader whom it has left.
    const [moved] = [...this.#profiles.add(profile)]
      .filter((other) => other !== profile)
      .flatMap((other) => new Scorecards(this.#connection, other).giveUp(replay) ?? []);
    const name = moved?.guestName ?? (moved?.profile ? undefined : moved?.name);
    const outcome = undos || hints ? 'helped' : undefined;
    const card = { date, strokes, replay, deal, rule, outcome } as const;
    // A game that has just changed its profile may be ahead of what the club last said.
    const reader = this.#club.reader?.profile;
    const finisher = reader && (!profile || profile === reader) ? { profile: reader } : {};
    new Scorecards(this.#connection).keep({
      ...card,
      ...(owner ?? (name ? { name, profile } : finisher)),
    });
    return true;
  }

  /** The reader has pressed Post. A score that was posted before goes as it did then. */
  post(date: string, typedName?: string): Promise<boolean> {
    const card = this.cardOn(date);
    if (!card || card.outcome || this.isAnothers(card)) return Promise.resolve(false);
    if (isOnItsWay(card)) return this.send(card);
    const { reader } = this.#club;
    const name = cleanName(typedName ?? this.nameFor(card) ?? '');
    const profile = reader ? reader.profile : (this.#connection.status.options.profile ?? null);
    return this.send({ ...card, name, profile: card.profile ?? profile });
  }

  /** True if the score is now on the board. */
  async send(card: Scorecard): Promise<boolean> {
    if (this.sending.has(card.date)) return false;
    // The game may have another profile by the time of the answer.
    const cards = new Scorecards(this.#connection);
    const sent = { ...card, refusal: undefined };
    cards.keep(sent);
    this.sending.add(card.date);
    this.#connection.changed();
    try {
      const { name } = await this.#club.postScore(sent);
      cards.keep({ ...sent, name, outcome: 'entered' });
      return true;
    } catch (failure) {
      const code = codeOf(failure);
      // Another tab may have got it in meanwhile.
      const isSettled = cards.on(card.date)?.outcome;
      if (code && !isSettled) cards.keep(afterRefusal(sent, code, this.#connection.status.today));
      return false;
    } finally {
      this.sending.delete(card.date);
      this.#connection.changed();
    }
  }

  /** A page without `<golf-sync>` files everyone's play as a guest's, and another reader may then take it in. */
  #ownerAmongGuests(replay: string): Pick<Scorecard, 'profile' | 'heldFor'> | undefined {
    const cards = new Scorecards(this.#connection, null).all;
    const { profile, heldFor } = cards.find((card) => card.replay === replay) ?? {};
    return profile || heldFor ? { profile, heldFor } : undefined;
  }
}
