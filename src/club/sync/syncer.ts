import { codeOf } from '../ask.js';
import type { Connection } from '../connection.js';
import type { Progress } from '../protocol.js';
import { Account, Unreadable } from './account.js';
import { GuestPlay } from './guest-play.js';

type Trouble = 'notSaved' | 'signedOut' | 'unreadable' | 'tooLarge';

/** Moves are gathered for this long from the first, however many follow. */
const GATHER_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** Other devices may keep saving first, but not for ever. */
const MOST_TRIES = 4;

/** Decides when to load and save, one at a time, and whose records the game shows. */
export class Syncer {
  trouble?: Trouble;
  /** Another reader has signed in under an open game, and has not yet played. */
  hasChangedHands = false;
  readonly guestPlay: GuestPlay;
  readonly #link: Connection;
  /** None for a guest, or before the server has answered. */
  #account?: Account;
  #mustLoad = true;
  #mustSave = false;
  #isBusy = false;
  #failures = 0;
  #isSaveDue = false;

  constructor(link: Connection) {
    const { game, signal } = (this.#link = link);
    this.guestPlay = new GuestPlay(link);
    const on = (target: EventTarget | null, type: string, listener: () => void): void =>
      target?.addEventListener(type, listener, { signal });
    const page = game.ownerDocument;
    on(game, 'data-change', () => {
      this.hasChangedHands = false;
      if (this.#account) this.#saveIn(GATHER_MS);
    });
    on(game, 'hole-complete', () => this.#save());
    on(page, 'visibilitychange', () =>
      page.visibilityState === 'hidden' ? this.#leave() : this.#load(),
    );
    on(page.defaultView, 'pagehide', () => this.#leave());
    // The reader may have signed out in another window.
    on(page.defaultView, 'focus', () => this.#load());
    on(page.defaultView, 'online', () => this.#load());
    signal.addEventListener('abort', () => this.#leave());
    void this.#run();
  }

  async answerOffer(isWanted: boolean): Promise<void> {
    await this.guestPlay.answer(isWanted);
    this.#link.changed();
    this.#save();
  }

  #load(): void {
    this.#mustLoad = true;
    void this.#run();
  }

  #save(): void {
    this.#mustSave = true;
    void this.#run();
  }

  #saveIn(ms: number): void {
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    setTimeout(() => {
      this.#isSaveDue = false;
      this.#save();
    }, ms);
  }

  /** There may be no later, so this waits for no other request. The version keeps it safe. */
  #leave(): void {
    if (!this.#isBusy && !this.#mustLoad && !this.#link.signal.aborted) return this.#save();
    this.#mustSave = true;
    this.#account?.save().catch(() => undefined);
  }

  async #run(): Promise<void> {
    const { signal, changed } = this.#link;
    if (this.#isBusy || signal.aborted) return;
    this.#isBusy = true;
    try {
      while ((this.#mustLoad || this.#mustSave) && !signal.aborted) await this.#sync();
      this.#failures = 0;
    } catch (failure) {
      this.#failed(failure);
    }
    this.#isBusy = false;
    changed();
  }

  async #sync(tries = 1): Promise<void> {
    if (this.#mustLoad) await this.#fetchAccount();
    this.#mustSave = false;
    if (!this.#account) return;
    try {
      await this.#account.save();
      this.trouble = undefined;
    } catch (failure) {
      const code = codeOf(failure);
      const isOutOfDate = code === 'version' || code === 'profile' || code === 'sign-in';
      if (!isOutOfDate || tries === MOST_TRIES) throw failure;
      this.#mustLoad = true;
      await this.#sync(tries + 1);
    }
  }

  async #fetchAccount(): Promise<void> {
    const { game, src, signal, ask } = this.#link;
    this.#mustLoad = false;
    const expects = { profile: 'string', version: 'number', data: 'string' } as const;
    const saved = await ask<Progress>({ url: src, expects }).catch((failure: unknown) => {
      if (codeOf(failure) !== 'sign-in') throw failure;
    });
    if (signal.aborted) return;
    if (!saved) return this.#signOut();
    if (!this.#account || saved.profile !== game.profile) {
      await this.guestPlay.lookFor(saved.profile);
      this.hasChangedHands = !!this.#account;
      game.profile = saved.profile;
      await game.updateComplete;
    }
    if (!this.#account?.is(saved)) this.#account = new Account(this.#link, saved);
  }

  /** What was not sent stays under the reader's profile, until they sign in again. */
  #signOut(): void {
    const { game } = this.#link;
    const wasSignedIn = !!game.profile || this.trouble === 'signedOut';
    this.trouble = wasSignedIn ? 'signedOut' : undefined;
    this.#account = undefined;
    game.profile = null;
  }

  #failed(failure: unknown): void {
    if (!this.#failures) this.#link.failed('Keeping progress', failure);
    if (failure instanceof Unreadable) this.trouble = 'unreadable';
    else this.trouble = codeOf(failure) === 'too-large' ? 'tooLarge' : 'notSaved';
    this.#mustLoad = true;
    this.#saveIn(Math.min(GATHER_MS * 2 ** ++this.#failures, LONGEST_RETRY_MS));
  }
}
