// A private link carries a ticket in its fragment. The page's address is not ours to clean, so a
// ticket works only once, and is spent as soon as the page has loaded.
import type { Connection } from '../connection.js';
import { JOIN_PARAMETER, Rejection } from '../protocol.js';
import { fingerprint } from '../storage.js';
import { troubleOf, type ClubClient, type Trouble } from './club-client.js';

const TICKET = new RegExp(`[#?&]${JOIN_PARAMETER}=([a-z\\d]*)`, 'i');

/** So that a reload, with the ticket still in the address, says nothing. */
const SEEN_KEY = 'golf-club:tickets';
const TICKETS_REMEMBERED = 10;

/** A page's address with a ticket. A fragment that the page has may be its route, so it stays. */
export function addressWithTicket(page: string, ticket: string): string {
  const url = new URL(page);
  const fragment = url.hash.replace(TICKET, '');
  const separator = fragment ? (fragment.includes('?') ? '&' : '?') : '#';
  url.hash = `${fragment}${separator}${JOIN_PARAMETER}=${ticket}`;
  return url.href;
}

/** What the reader has yet to be told, or asked, about the link that they opened. */
export type LinkNews =
  | { kind: 'joined'; name: string }
  | { kind: 'other-player'; name: string }
  | { kind: 'refused'; trouble: Trouble };

/** Spends the ticket in the page's address, which makes this browser its player's. */
export class LinkOpener {
  news?: LinkNews;
  readonly #connection: Connection;
  readonly #club: ClubClient;
  /** Not stored: the ticket is still good, and the reader may open it again. */
  #declined?: string;

  constructor(connection: Connection, club: ClubClient) {
    this.#connection = connection;
    this.#club = club;
  }

  /** Whether there is a ticket that should be sent, or sent again. */
  get isDue(): boolean {
    return !!this.#ticket && this.news?.kind !== 'other-player';
  }

  /** With `replace`, the browser stops being the player that it was. */
  async open(replace = false): Promise<void> {
    const ticket = this.#ticket;
    if (!ticket) return;
    const { playerKey } = this.#connection;
    // The server may make the change, and its answer be lost.
    if (replace) playerKey.noteMember(null);
    try {
      const { name, kind, profile } = await this.#club.join(ticket, replace);
      playerKey.noteMember(kind === 'member' ? profile : null);
      this.#finish(ticket, { kind: 'joined', name: name ?? '' });
      playerKey.announceNewOwner();
    } catch (failure) {
      const trouble = troubleOf(failure);
      if (failure instanceof Rejection && trouble === 'other-player') {
        this.news = { kind: trouble, name: String(failure.details.name) };
      } else if (trouble === 'no-answer' || trouble === 'too-fast') this.news = undefined;
      else this.#finish(ticket, { kind: 'refused', trouble });
    }
    this.#connection.changed();
  }

  /** The reader has read the news, or would rather stay who they are. */
  dismiss(): void {
    const ticket = this.#ticket;
    if (ticket && this.news?.kind === 'other-player') this.#declined = ticket;
    this.news = undefined;
    this.#connection.changed();
  }

  get #ticket(): string | undefined {
    const { game, storage } = this.#connection;
    const ticket = TICKET.exec(game.ownerDocument.location.hash)?.[1];
    if (!ticket || ticket === this.#declined) return undefined;
    return storage.readList(SEEN_KEY).includes(fingerprint(ticket)) ? undefined : ticket;
  }

  #finish(ticket: string, news: LinkNews): void {
    const { storage } = this.#connection;
    const seen = [...storage.readList(SEEN_KEY), fingerprint(ticket)];
    storage.write(SEEN_KEY, seen.slice(-TICKETS_REMEMBERED));
    this.news = news;
  }
}
