// What the package exports. It ships as it is, so it imports nothing.

/** Each is the flag of the same name. See `golf-club --help`. */
export interface ClubOptions {
  series?: string;
  timeZone?: string;
  firstDate?: string;
  rule?: 'king-stop' | 'standard' | 'ace-on-king' | 'wrap';
  difficulty?: 'any' | 'easy' | 'medium' | 'hard' | 'weekly';
  seasons?: { from: string; to: string }[];
  /** The folder for SQLite's file. */
  data?: string;
  /** A PostgreSQL address, to use in place of SQLite. */
  database?: string;
  origins?: string[];
  /** Whether the site has a sign-in, and so will name an `account`. */
  accounts?: boolean;
  /** False lets only accounts and members post. */
  guests?: boolean;
  scoresADay?: number;
  postsAMinute?: number;
}

/** What the site knows of a request's sender. */
export interface Visitor {
  /** A lasting id of the signed-in reader, such as a user id. Only its hash is stored. */
  account?: string | number | null | false;
  /** The sender's IP address, for the limit on new guests. */
  address?: string;
}

export interface ClubHandler {
  /** Answers a request under any path. Only the last part of the path is read. */
  fetch(request: Request, visitor?: Visitor): Promise<Response>;
  /** The key for the link `desk#KEY`. It is given once, and is undefined after that. */
  firstDeskKey(): Promise<string | undefined>;
  /** Makes a new key for the desk, and ends the old one. */
  newDeskKey(): Promise<string>;
  /** Erases an account's name, scores and progress. */
  eraseAccount(account: string | number): Promise<void>;
  close(): Promise<void>;
}

/** Opens the database, and brings it up to date. Rejects with the cause if an option is bad. */
export function openClub(options?: ClubOptions): Promise<ClubHandler>;
