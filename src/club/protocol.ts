// What the elements and a server say to each other. See docs/reference/club-protocol.md.
import type { Difficulty, Rule } from '../engine.js';

/** How many of a week's days count. */
export const DAYS_COUNTED = 5;
/** Holds the browser's key, by which a guest or a member is known. */
export const PLAYER_HEADER = 'golf-player';
/** The name of a ticket in a page's fragment. */
export const JOIN_PARAMETER = 'golf-join';
/** The most entries of a progress log that one post can replace. */
export const MOST_REPLACED = 500;

export const REJECTION_STATUSES = {
  malformed: 400,
  'sign-in': 401,
  profile: 403,
  banned: 403,
  'name-fixed': 403,
  full: 403,
  date: 404,
  route: 404,
  board: 404,
  played: 409,
  removed: 409,
  'name-taken': 409,
  'other-player': 409,
  erased: 409,
  link: 410,
  closed: 410,
  'other-game': 410,
  'too-large': 413,
  type: 415,
  replay: 422,
  attempt: 422,
  helped: 422,
  name: 422,
  'too-fast': 429,
} as const;

export type RejectionCode = keyof typeof REJECTION_STATUSES;

/** A request that the club's server turned down. After any other failure, it may have arrived. */
export class Rejection extends Error {
  constructor(
    readonly code: RejectionCode,
    reason: string,
    /** Further fields of the answer, such as the `name` that comes with `other-player`. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(reason);
  }
}

export interface Reader {
  kind: 'account' | 'member' | 'guest';
  /** Null for a guest. */
  profile: string | null;
  name: string | null;
  mayName: boolean;
  mayPost: boolean;
  /** Why not, if the reader may not post. */
  barred?: 'sign-in' | 'banned';
}

/** What is played on a day. Without a `deal`, it follows from the rule and the difficulty. */
export interface Cards {
  deal: number | null;
  rule: Rule;
  difficulty: Difficulty | null;
}

/** The rule and difficulty from one day on. */
export interface Change {
  from: string;
  rule: Rule;
  difficulty: Difficulty;
}

/** Ties one more browser to a player. */
export interface Ticket {
  ticket: string;
  expires: number;
}

/** The club's clock and calendar, and one day's cards. */
export interface About {
  today: string;
  now: number;
  date: string;
  club: {
    series: string | null;
    timeZone: string;
    firstDate: string | null;
    /** The first day of the latest season that has begun. */
    season: string | null;
    /** Whether the site has a sign-in. */
    accounts: boolean;
    /** Oldest first. The first also holds for all earlier days. */
    changes: Change[];
  };
  cards: Cards;
  reader: Reader;
}

export interface Standing {
  /** Equal scores share a place. */
  place: number;
  name: string;
  strokes: number;
  /** In a week or a season, how many days count. */
  days?: number;
  replay?: string;
  own?: true;
  guest?: true;
}

export interface Standings {
  today: string;
  count: number;
  entries: Standing[];
  own: Standing | null;
  reader: Reader;
}

export interface DayStandings extends Standings {
  date: string;
  edition: number | null;
  open: boolean;
  cards: Cards;
  /** The organiser has removed the reader's score. */
  removed?: true;
}

export interface WeekStandings extends Standings {
  /** Its Monday. */
  week: string;
  /** How many of a player's best days count. */
  counted: number;
}

export interface SeasonStandings extends Standings {
  /** Its first day. */
  season: string;
  to: string;
  counted: number;
  finished: boolean;
  winners: string[];
  /** The first days of the seasons on either side. */
  previous: string | null;
  next: string | null;
}

/** The answer to a score that is on the board. */
export interface Receipt {
  date: string;
  place: number;
  name: string;
  strokes: number;
}

export interface LogEntry {
  number: number;
  /** A hash of the text. */
  id: string;
  data: string;
}

interface LogPosition {
  /** The next request's `after`. */
  cursor: number;
  /** The size of the whole log. */
  count: number;
  bytes: number;
}

/** A page of a reader's progress log. */
export interface LogPage extends LogPosition {
  profile: string;
  /** How many times the log has been erased. */
  era: number;
  erasedAt: number | null;
  now: number;
  /** Where the page starts: 0 if the server did not recognise the request's position. */
  after: number;
  entries: LogEntry[];
  more: boolean;
  /** The key is that of a member who has been erased, and is now a guest's. */
  gone?: true;
}

/** The answer to a text that was added to the log. */
export type LogReceipt = LogPosition & Omit<LogEntry, 'data'>;

export interface Erasure {
  era: number;
  erasedAt: number;
}

/** The fields of anything that was parsed from JSON. */
export const fieldsOf = (value: unknown): Record<string, unknown> =>
  Object(value) as Record<string, unknown>;
