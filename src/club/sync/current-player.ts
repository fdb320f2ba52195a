import type { WatchedPlay } from '../../golf-solitaire.js';
import { LAST_READER_KEY } from '../../shared/club-keys.js';
import type { Connection } from '../connection.js';
import { fieldsOf } from '../protocol.js';

/** Why the game does not show the records that the player may expect. */
export type PlayerNews = 'signedOut' | 'memberErased' | 'changedHands' | 'playingAsGuest';

/**
 * Decides whose records the game shows. Until the server says who is signed in, they are those of
 * whoever was last time. If that turns out wrong, the games begun meanwhile go to the right player.
 */
export class CurrentPlayer {
  /** Null for a guest. */
  profile: string | null;
  /** The last reader to be signed in on this browser, even if they have signed out since. */
  readonly lastReader?: string;
  /** The server has not answered, so the player must say whether they are the last reader. */
  isAsked = false;
  news?: PlayerNews;
  /** The news came in mid-visit, and the player has yet to read it. */
  isInterrupted = false;
  /** The player has just opened a private link or signed out, so a change is no news to them. */
  isChangeExpected = false;
  readonly #connection: Connection;
  /** Gives what was played on a guess. It goes once the player is known. */
  #guessedPlay?: () => WatchedPlay;
  /** The reader whom the player has said that they are not. */
  #someoneElse?: string | null;

  constructor(connection: Connection) {
    const { storage, status, link, game } = (this.#connection = connection);
    const { profile, isSignedIn } = fieldsOf(storage.read(LAST_READER_KEY));
    const remembered = typeof profile === 'string' ? profile : undefined;
    this.lastReader = status.options.profile ?? remembered;
    this.profile = status.options.profile ?? ((isSignedIn === true && remembered) || null);
    if (this.profile) game.profile = this.profile;
    this.#guessedPlay = link.progressOf(this.profile).watchPlay();
  }

  /** The server has failed, or is taking too long, to say who is signed in. */
  noAnswer(): void {
    if (!this.#guessedPlay || this.isAsked) return;
    // Whatever is played later is played in another tab, whose player answers for it.
    const play = this.#guessedPlay();
    this.isAsked = !!this.profile;
    // A guest's play is offered to the reader who turns out to be signed in.
    this.#guessedPlay = this.isAsked ? () => play : undefined;
  }

  async answer(isLastReader: boolean): Promise<void> {
    if (!this.isAsked) return;
    if (!isLastReader) this.#someoneElse = this.profile;
    await this.#become(isLastReader ? this.profile : null);
  }

  /** The server has said who is signed in, or with null that nobody is. */
  async signedInAs(reader: string | null, whyNobody: PlayerNews = 'signedOut'): Promise<void> {
    this.#remember(reader);
    if (reader && reader === this.#someoneElse) {
      this.news = 'playingAsGuest';
      return;
    }
    const [before, isGuess] = [this.profile, !!this.#guessedPlay];
    this.#someoneElse = undefined;
    if (reader !== before) {
      const isSurprise = !isGuess && !this.isChangeExpected;
      this.news = reader ? (before && isSurprise ? 'changedHands' : undefined) : whyNobody;
      this.isInterrupted = !!this.news && isSurprise;
      this.isChangeExpected = false;
    } else if (this.news === 'playingAsGuest') this.news = undefined;
    await this.#become(reader);
  }

  /** The player has read the news. Being signed out stays worth saying. */
  acknowledge(): void {
    this.isInterrupted = false;
    if (this.news === 'changedHands') this.news = undefined;
  }

  #remember(reader: string | null): void {
    const { storage } = this.#connection;
    const last = fieldsOf(storage.read(LAST_READER_KEY));
    const isChanged = reader !== (last.isSignedIn ? last.profile : null);
    const profile = reader ?? last.profile;
    if (isChanged) storage.write(LAST_READER_KEY, { profile, isSignedIn: !!reader });
  }

  async #become(profile: string | null): Promise<void> {
    const { game, changed } = this.#connection;
    const guess = this.profile;
    const misplaced = profile === guess ? undefined : this.#guessedPlay?.();
    this.#guessedPlay = undefined;
    this.isAsked = false;
    this.profile = profile;
    if ((game.profile || null) !== profile) {
      game.profile = profile;
      // The game stores its clock as it leaves the table, so the games can move only afterwards.
      await game.updateComplete;
    }
    misplaced?.moveNewGamesTo(profile);
    // A guest's game may be this reader's own, who is about to be offered it.
    if (guess) misplaced?.restoreOtherGames();
    changed();
  }
}
