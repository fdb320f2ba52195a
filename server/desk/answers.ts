// What the desk and the server say to each other.
import type { About, Reader } from '../../src/club/protocol.js';

/** Holds the secret from the desk's link. */
export const DESK_HEADER = 'golf-desk';

export type TableKind = 'day' | 'week' | 'season';

export interface ClubView extends Readonly<About['club']> {
  today: string;
  guests: boolean;
  hasPlayers: boolean;
  /** Where a private link leads. Empty for the server's own page. */
  gamePage: string;
}

export interface PlayerSummary {
  id: string;
  name: string;
  kind: Reader['kind'];
}

export interface TableRow extends PlayerSummary {
  place: number;
  days: number;
  strokes: number;
  /** For judging: the table's holes and those just before, oldest first. */
  replays: string[];
}

export interface TableView {
  from: string;
  to: string;
  counted: number;
  count: number;
  rows: TableRow[];
  /** Players who are banned, or have had a score in these days removed. */
  leftOut: (PlayerSummary & { isBanned: boolean })[];
  /** Empty until a season is finished. */
  winners: string[];
  previousWinners: string[];
  previous: string | null;
  next: string | null;
}

export interface PlayerRow extends PlayerSummary {
  isBanned: boolean;
  hasLink: boolean;
  /** A link of theirs has been opened since the last withdrawal. */
  hasJoined: boolean;
  /** How many browsers are tied to the player. */
  browsers: number;
  lastPlayed: string | null;
}

export interface PlayersView {
  count: number;
  players: PlayerRow[];
}

export interface ScoreRow {
  date: string;
  strokes: number;
  replay: string;
  isRemoved: boolean;
}

export interface PlayerView extends PlayerRow {
  /** The latest first. */
  scores: ScoreRow[];
  hasMore: boolean;
}

export interface PrivateLink {
  id: string;
  name: string;
  secret: string;
}

export interface NewMembers {
  added: PrivateLink[];
  /** `id` is of the player who has the name. */
  refused: { line: string; reason: string; id?: string }[];
}

export type DeskAction =
  | { action: 'add-members'; names: string }
  | { action: 'set-game-page'; address: string }
  | { action: 'new-desk-key' }
  | { action: 'remove' | 'restore'; player: string; date: string }
  | { action: 'rename'; player: string; name: string }
  | { action: 'ban' | 'unban' | 'erase' | 'new-link' | 'withdraw' | 'make-member'; player: string };
