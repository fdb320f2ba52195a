import type { Bookmark, Facts, Progress } from '../../golf-solitaire.js';
import { codeOf } from '../ask.js';
import type { Connection } from '../connection.js';
import { MOST_REPLACED, type LogEntry, type LogPage, type LogReceipt } from '../protocol.js';
import { addEntry, eraseLog, readPage, type Place } from './log-client.js';
import { partsOf } from './parts.js';

/** In characters. Up to this size, a save takes in this page's last entry and replaces it. */
const LARGEST_REPLACING = 1000;

type Size = Pick<LogPage, 'count' | 'bytes'>;

const NO_SIZE: Size = { count: 0, bytes: 0 };

/** Shortening costs as much as the whole log, so the larger it is, the more it may grow first. */
const grownFrom = ({ count, bytes }: Size): Size => ({
  count: count + 400,
  bytes: bytes * 1.5 + 50_000,
});

const exceeds = (size: Size, limit: Size): boolean =>
  size.count > limit.count || size.bytes > limit.bytes;

/**
 * Keeps one reader's data in this browser in step with their log on the server. An entry is only
 * ever replaced by texts that were made from that entry, so nothing that happens to the browser's
 * own copy can take anything from the server.
 */
export class Account {
  readonly profile: string;
  /** Whether the log has a text that is damaged, or from a newer version. */
  isUnreadable = false;
  readonly #connection: Connection;
  readonly #progress: Progress;
  /** Until the log has been read to its end, what seems unsent may well be in it. */
  #isRead = false;
  /** How far this page has read beyond an unreadable text. The next visit tries that text again. */
  #readTo = 0;
  #lastAdded?: { id: string; era: number; facts: Facts };
  /** The log's size when it was last added to. */
  #size = NO_SIZE;
  #sizeAllowed = grownFrom(NO_SIZE);

  constructor(connection: Connection, profile: string) {
    this.profile = profile;
    this.#connection = connection;
    this.#progress = connection.link.progressOf(profile);
  }

  /** Where the next page starts. */
  get place(): Place {
    const { era, cursor } = this.#progress.bookmark;
    return { profile: this.profile, era, cursor: Math.max(cursor, this.#readTo) };
  }

  /** Takes in the page that was asked for from a place, at a time. True if there is more to read. */
  async take(page: LogPage, from: Place | undefined, askedAt: number): Promise<boolean> {
    const progress = this.#progress;
    const { era, erasedAt, now, entries } = page;
    const facts = await this.#parse(entries);
    const asked = from?.profile === this.profile ? from : { era: 0, cursor: 0 };
    const { place } = this;
    // Another tab has read or erased meanwhile, or storage has been cleared.
    if (place.era !== asked.era || place.cursor !== asked.cursor) return true;

    if (era > place.era) this.#eraseHere((erasedAt ?? now) - now + askedAt, era);
    else if (era < place.era || page.after < place.cursor) this.#startAgain(era);
    this.isUnreadable ||= facts.length < entries.length;
    if (entries.length) this.#confirm(progress.merge(facts), page);
    this.#isRead = !page.more;
    return page.more;
  }

  /** Adds what the server lacks. True if the log should be read again. */
  async save(): Promise<boolean> {
    const progress = this.#progress;
    const unsent = this.#isRead && progress.unsent;
    if (!unsent) return false;
    const { place } = this;
    const last = this.#lastAdded?.era === place.era ? this.#lastAdded : undefined;
    const joined = last && progress.merge([last.facts, unsent]);
    const isReplacing = joined && progress.write(joined).length <= LARGEST_REPLACING;
    const facts = isReplacing ? joined : unsent;
    const parts = partsOf(progress.write(facts));
    const receipt = await this.#add(place, parts, isReplacing ? [last.id] : []);
    this.#lastAdded = parts.length > 1 ? undefined : { id: receipt.id, era: place.era, facts };
    return this.#noteAdded(unsent, place, receipt);
  }

  /** Merges the log's entries, if saving has made it long. True if it should be read again. */
  async shorten(): Promise<boolean> {
    if (this.isUnreadable || !(await this.#isTooLong())) return false;
    const [progress, { place }] = [this.#progress, this];
    // If this fails, it is not tried again at every move.
    this.#sizeAllowed = grownFrom(this.#size);
    const entries = await this.#entriesUpTo(place);
    const facts = await this.#parse(entries);
    if (entries.length < 2 || facts.length < entries.length) return true;
    // With an id that no other entry has, a part cannot be removed by a device that has not read it.
    const [batch] = crypto.getRandomValues(new Uint32Array(1));
    const parts = partsOf(progress.write(progress.merge(facts), true), { batch });
    const ids = entries.map(({ id }) => id);
    const receipt = await this.#add(place, parts, ids);
    this.#sizeAllowed = grownFrom(receipt);
    return this.#noteAdded(progress.merge([]), place, receipt);
  }

  /** Erases the log, and only then this browser's records. */
  async erase(): Promise<void> {
    const { profile, place } = this;
    const connection = this.#connection;
    const { era } = await eraseLog(connection, profile, place.era).catch(async (failure) => {
      if (codeOf(failure) !== 'erased') throw failure;
      return eraseLog(connection, profile, (await readPage(connection, place)).era);
    });
    if (era > this.place.era) this.#eraseHere(Infinity, era);
  }

  async #parse(entries: LogEntry[]): Promise<Facts[]> {
    const facts: (Facts | undefined)[] = [];
    for (const { data } of entries) facts.push(await this.#progress.parse(data));
    return facts.filter((each) => !!each);
  }

  #confirm(facts: Facts, { era, cursor }: Bookmark): void {
    if (this.isUnreadable) this.#readTo = cursor;
    this.#progress.confirm(facts, { era, cursor: this.isUnreadable ? 0 : cursor });
  }

  #eraseHere(time: number, era: number): void {
    this.#forgetLog();
    this.#progress.erase(time, era);
  }

  /** The server has gone back to a backup. */
  #startAgain(era: number): void {
    this.#forgetLog();
    this.#progress.unconfirm(era);
  }

  #forgetLog(): void {
    this.isUnreadable = this.#isRead = false;
    this.#readTo = 0;
    this.#lastAdded = undefined;
  }

  /** The old entries go only with the last part. */
  async #add(place: Place, [part, ...rest]: string[], replaces: string[]): Promise<LogReceipt> {
    const receipt = await addEntry(this.#connection, place, part, rest.length ? [] : replaces);
    if (receipt.number <= place.cursor && place.era === this.place.era) this.#startAgain(place.era);
    return rest.length ? this.#add({ ...place, cursor: receipt.cursor }, rest, replaces) : receipt;
  }

  #noteAdded(facts: Facts, from: Place, receipt: LogReceipt): boolean {
    const { era, cursor } = this.place;
    // The new cursor would pass over what this browser has lost meanwhile.
    if (era !== from.era || cursor < from.cursor) return true;
    this.#size = receipt;
    this.#confirm(facts, { era, cursor: receipt.cursor });
    return receipt.cursor !== receipt.number;
  }

  async #isTooLong(): Promise<boolean> {
    if (!exceeds(this.#size, this.#sizeAllowed)) return false;
    const { length } = await this.#connection.game.exportData();
    this.#sizeAllowed = grownFrom({ count: 0, bytes: length });
    return exceeds(this.#size, this.#sizeAllowed);
  }

  /** The earliest entries that this browser has taken in: as many as one post may replace. */
  async #entriesUpTo(end: Place): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for (let cursor = 0, more = true; more && cursor < end.cursor;) {
      const page = await readPage(this.#connection, { ...end, cursor });
      if (page.profile !== end.profile || page.era !== end.era || page.after !== cursor) return [];
      entries.push(...page.entries.filter(({ number }) => number <= end.cursor));
      ({ cursor, more } = page);
    }
    return entries.slice(0, MOST_REPLACED);
  }
}
