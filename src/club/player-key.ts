import { LAST_READER_KEY, MEMBER_KEY } from '../shared/club-keys.js';
import { fieldsOf } from './protocol.js';
import { fingerprint, type ClubStorage } from './storage.js';

const BROWSERS_KEY = 'golf-club:player';
/** Which of a site's profiles was the first to use the browser's key. Each other gets its own. */
const FIRST_PROFILE = 'golf-club:player-profile';

/** Shared by every club element on the page. */
const ownerChanges = new EventTarget();

/** The random key by which a server knows this browser's guest or member. */
export class PlayerKey {
  readonly #storage: ClubStorage;
  readonly #profile: () => string | null | undefined;

  constructor(storage: ClubStorage, profile: () => string | null | undefined) {
    this.#storage = storage;
    this.#profile = profile;
  }

  /** There is none until the browser first posts a score or opens a private link. */
  get value(): string | undefined {
    const key = this.#storage.read(this.#storageKey);
    return typeof key === 'string' && /^\w+$/.test(key) ? key : undefined;
  }

  makeIfMissing(): void {
    const profile = this.#sitesProfile;
    if (profile && !this.#storage.read(FIRST_PROFILE)) this.#storage.write(FIRST_PROFILE, profile);
    if (this.value) return;
    const words = [...crypto.getRandomValues(new Uint32Array(4))];
    const key = words.map((word) => word.toString(16).padStart(8, '0')).join('');
    this.#storage.write(this.#storageKey, key);
  }

  /** The profile of the member whose link this browser last opened, unless they have signed out. */
  get member(): string | null {
    const profile = this.#storage.read(MEMBER_KEY);
    return typeof profile === 'string' ? profile : null;
  }

  /** Says whose play `<golf-today>` may show, or with null that it is no member's. */
  noteMember(profile: string | null): void {
    if (profile !== this.member) this.#storage.write(MEMBER_KEY, profile);
  }

  /** Makes the browser a new guest's. */
  forget(): void {
    this.noteMember(null);
    this.#storage.write(this.#storageKey, null);
    this.announceNewOwner();
  }

  announceNewOwner(): void {
    ownerChanges.dispatchEvent(new CustomEvent('change'));
  }

  /** The browser has become another player's, so what the server said of the reader is out of date. */
  onNewOwner(listener: () => void, signal: AbortSignal): void {
    ownerChanges.addEventListener('change', listener, { signal });
  }

  /** A profile that `<golf-sync>` has set follows from the key, and so must not choose one. */
  get #sitesProfile(): string | undefined {
    const profile = this.#profile();
    const lastReader = fieldsOf(this.#storage.read(LAST_READER_KEY)).profile;
    return profile && profile !== lastReader ? fingerprint(profile) : undefined;
  }

  get #storageKey(): string {
    const [profile, first] = [this.#sitesProfile, this.#storage.read(FIRST_PROFILE)];
    return profile && first && profile !== first ? `${BROWSERS_KEY}:${profile}` : BROWSERS_KEY;
  }
}
