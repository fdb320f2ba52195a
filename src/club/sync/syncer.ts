import { codeOf } from '../ask.js';
import type { Connection } from '../connection.js';
import { Scorecards } from '../leaderboard/scorecards.js';
import { Account } from './account.js';
import { CurrentPlayer } from './current-player.js';
import { GuestPlay } from './guest-play.js';
import { readPage } from './log-client.js';

type Trouble = 'notSaved' | 'signedOut' | 'unreadable' | 'tooLarge';

/** Moves are gathered for this long from the first, however many follow. */
const GATHER_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** How long the game is played on a guess at who is signed in, before the player is asked. */
const LONGEST_GUESS_MS = 8000;

/** Decides when to read and save, one request at a time. */
export class Syncer {
  erasure?: 'erasing' | 'notErased';
  readonly player: CurrentPlayer;
  readonly guestPlay: GuestPlay;
  readonly #connection: Connection;
  /** The signed-in reader's, or else the last one's. */
  #account?: Account;
  #isSignedIn = false;
  #trouble?: Trouble;
  #mustRead = true;
  #mustSave = false;
  #isBusy = false;
  #failures = 0;
  #isSaveDue = false;

  constructor(connection: Connection) {
    const { game, signal, playerKey, changed } = (this.#connection = connection);
    this.player = new CurrentPlayer(connection);
    this.guestPlay = new GuestPlay(connection);
    if (this.player.lastReader) this.#accountOf(this.player.lastReader);
    const on = (target: EventTarget | null, type: string, listener: () => void): void =>
      target?.addEventListener(type, listener, { signal });
    const page = game.ownerDocument;
    on(game, 'data-change', () => this.#saveIn(GATHER_MS));
    on(game, 'hole-complete', () => this.#save());
    on(page, 'visibilitychange', () => (this.#isVisible ? this.#read() : this.#leave()));
    on(page.defaultView, 'pagehide', () => this.#leave());
    // The reader may have signed out in another window.
    on(page.defaultView, 'focus', () => this.#read());
    on(page.defaultView, 'online', () => this.#read());
    playerKey.onNewOwner(() => {
      this.player.isChangeExpected = true;
      this.#read();
    }, signal);
    const guessing = setTimeout(() => {
      this.player.noAnswer();
      changed();
    }, LONGEST_GUESS_MS);
    signal.addEventListener('abort', () => {
      clearTimeout(guessing);
      this.#leave();
    });
    void this.#run();
  }

  /** What is wrong with the saving of the records on the table. A guest's are not saved anyway. */
  get trouble(): Trouble | undefined {
    if (!this.player.profile) return undefined;
    return this.#trouble ?? (this.#account?.isUnreadable ? 'unreadable' : undefined);
  }

  gameChanged(): void {
    // A page that signs a reader in without loading again may set `profile` itself.
    if ((this.#connection.game.profile || null) !== this.player.profile) this.#read();
    // An import sends no event. A hidden tab hears of other tabs' play, which those will save.
    else if (this.#isVisible) this.#saveIn(GATHER_MS);
  }

  answerOffer(isWanted: boolean): void {
    this.guestPlay.answer(isWanted);
    this.#connection.changed();
    this.#save();
  }

  /** It is not kept for later: by then it would also erase what had been played since, elsewhere. */
  async erase(profile: string): Promise<void> {
    const { changed, failed } = this.#connection;
    this.erasure = 'erasing';
    changed();
    try {
      await this.#accountOf(profile).erase();
      this.erasure = undefined;
    } catch (failure) {
      failed('Erasing progress', failure);
      this.erasure = 'notErased';
    }
    changed();
    this.#read();
  }

  get #isVisible(): boolean {
    return this.#connection.game.ownerDocument.visibilityState !== 'hidden';
  }

  #accountOf(profile: string): Account {
    if (this.#account?.profile !== profile) this.#account = new Account(this.#connection, profile);
    return this.#account;
  }

  #read(): void {
    this.#mustRead = true;
    void this.#run();
  }

  #save(): void {
    this.#mustSave = true;
    void this.#run();
  }

  #saveIn(ms: number): void {
    if (this.#isSaveDue || !(this.#isSignedIn || this.#mustRead)) return;
    this.#isSaveDue = true;
    setTimeout(() => {
      this.#isSaveDue = false;
      this.#save();
    }, ms);
  }

  /** There may be no later, so this waits for no other request. */
  #leave(): void {
    if (!this.#isBusy && !this.#mustRead && !this.#connection.signal.aborted) return this.#save();
    this.#mustSave = true;
    if (this.#isSignedIn) this.#account?.save().catch(() => undefined);
  }

  async #run(): Promise<void> {
    const { signal, changed } = this.#connection;
    if (this.#isBusy || signal.aborted) return;
    this.#isBusy = true;
    try {
      let wasRefused = false;
      while ((this.#mustRead || this.#mustSave) && !signal.aborted) {
        await this.#sync().catch((failure: unknown) => {
          // Reading tells who is signed in now, and of any erasure. Once is enough for that.
          const isOutOfDate = /^(erased|profile|sign-in)$/.test(codeOf(failure) ?? '');
          if (!isOutOfDate || wasRefused) throw failure;
          wasRefused = this.#mustRead = true;
        });
      }
      this.#failures = 0;
      this.#trouble = undefined;
    } catch (failure) {
      this.#failed(failure);
    }
    this.#isBusy = false;
    changed();
  }

  async #sync(): Promise<void> {
    while (this.#mustRead && !this.#connection.signal.aborted) await this.#readPage();
    this.#mustSave = false;
    const account = this.#isSignedIn && !this.#connection.signal.aborted && this.#account;
    if (account && ((await account.save()) || (await account.shorten()))) this.#mustRead = true;
  }

  async #readPage(): Promise<void> {
    const connection = this.#connection;
    const [from, askedAt] = [this.#account?.place, Date.now()];
    this.#mustRead = false;
    const page = await readPage(connection, from).catch((failure: unknown) => {
      if (codeOf(failure) !== 'sign-in') throw failure;
    });
    if (connection.signal.aborted) return;
    if (page?.gone) return this.#forgetMember(page.profile);
    this.#isSignedIn = !!page;
    await this.player.signedInAs(page ? page.profile : null);
    if (!page) return;
    if (await this.#accountOf(page.profile).take(page, from, askedAt)) this.#mustRead = true;
    // Only now, or an erasure that this browser had yet to hear of would take the guest's play too.
    else await this.guestPlay.lookFor(page.profile);
    connection.changed();
  }

  /** The game must leave the member's records first, since it stores its clock as it goes. */
  async #forgetMember(profile: string): Promise<void> {
    this.#isSignedIn = false;
    this.#account = undefined;
    await this.player.signedInAs(null, 'memberErased');
    this.#connection.link.progressOf(profile).clear();
    new Scorecards(this.#connection, profile).clear();
  }

  #failed(failure: unknown): void {
    const code = codeOf(failure);
    if (!this.#failures) this.#connection.failed('Keeping progress', failure);
    this.player.noAnswer();
    if (code === 'sign-in') this.#trouble = 'signedOut';
    else this.#trouble = code === 'too-large' ? 'tooLarge' : 'notSaved';
    this.#mustRead = true;
    this.#saveIn(Math.min(GATHER_MS * 2 ** ++this.#failures, LONGEST_RETRY_MS));
  }
}
