import { cleanName } from '../../shared/player-name.js';
import type { Connection } from '../connection.js';
import { troubleOf, type ClubClient, type Trouble } from './club-client.js';
import { addressWithTicket } from './private-link.js';

/** The foot of the board, where a player changes their name, adds a device or signs out. */
export class PlayerPanel {
  open?: 'rename' | 'device' | 'sign-out';
  /** For the player's other device. */
  address?: string;
  isCopied = false;
  isBusy = false;
  trouble?: Trouble;
  readonly #connection: Connection;
  readonly #club: ClubClient;

  constructor(connection: Connection, club: ClubClient) {
    this.#connection = connection;
    this.#club = club;
  }

  show(open?: PlayerPanel['open']): void {
    this.open = open;
    this.address = this.trouble = undefined;
    this.isCopied = false;
    this.#connection.changed();
  }

  rename(typed: string): Promise<void> {
    return this.#attempt(async () => {
      const { name } = await this.#club.rename(cleanName(typed));
      this.#connection.link.setPlayerName(name ?? '');
      this.show();
    });
  }

  makeLink(): Promise<void> {
    this.show('device');
    return this.#attempt(async () => {
      const { ticket } = await this.#club.makeTicket();
      this.address = addressWithTicket(this.#connection.game.ownerDocument.URL, ticket);
    });
  }

  /** False where the clipboard is closed to the page, as it is on plain http. */
  async copyLink(): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(this.address ?? '');
      this.isCopied = true;
    } catch {
      this.isCopied = false;
    }
    this.#connection.changed();
    return this.isCopied;
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.trouble] = [true, undefined];
    this.#connection.changed();
    await work().catch((failure: unknown) => (this.trouble = troubleOf(failure)));
    this.isBusy = false;
    this.#connection.changed();
  }
}
