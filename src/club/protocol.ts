// What the elements and a server say to each other. See docs/leaderboard.md.

/** How many of a week's days count. */
export const DAYS_COUNTED = 5;
export const LONGEST_NAME = 24;
/** Holds the browser's random key, by which a guest is known. */
export const PLAYER_HEADER = 'golf-player';

export const REJECTION_STATUSES = {
  malformed: 400,
  'sign-in': 401,
  profile: 403,
  full: 403,
  date: 404,
  route: 404,
  board: 404,
  played: 409,
  removed: 409,
  'name-taken': 409,
  version: 409,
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
  ) {
    super(reason);
  }
}

export interface Reader {
  /** Null for a guest. */
  profile: string | null;
  name: string | null;
  mayName: boolean;
  mayPost: boolean;
}

export interface Standing {
  /** Equal scores share a place. */
  place: number;
  name: string;
  strokes: number;
  /** In a week, how many days count. */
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
}

export interface WeekStandings extends Standings {
  /** Its Monday. */
  week: string;
}

/** The answer to a score that is on the board. */
export interface Receipt {
  date: string;
  place: number;
  name: string;
  strokes: number;
}

export interface Progress {
  profile: string;
  version: number;
  data: string;
}

/** The fields of anything that was parsed from JSON. */
export const fieldsOf = (value: unknown): Record<string, unknown> =>
  Object(value) as Record<string, unknown>;
