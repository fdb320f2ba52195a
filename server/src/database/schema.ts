// The tables as they are after the last migration.
import type { Reader } from '../../../src/club/protocol.js';
import type { Difficulty, Rule } from '../../../src/engine.js';

/** SQLite has no booleans. */
type Bit = 0 | 1;

export interface Player {
  id: string;
  kind: Reader['kind'];
  /** Null for a guest. */
  profile: string | null;
  name: string;
  /** The same for names that look alike. */
  nameKey: string;
  isNameFixed: Bit;
  isBanned: Bit;
  /** The hash of the secret in the player's private link. */
  linkHash: string | null;
}

export interface Score {
  /** Rises in the order of posting. */
  id: number;
  series: string;
  date: string;
  playerId: string;
  strokes: number;
  replay: string;
  isRemoved: Bit;
}

/** Some days to rank players over: one day, a week or a season. */
export interface Span {
  from: string;
  to: string;
  /** How many of a player's best days count. */
  counted: number;
  hasCountback: Bit;
}

export interface Position {
  rankingId: number;
  playerId: string;
  days: number;
  strokes: number;
  /** Days and strokes as one number. Lower is better, here and in the next two. */
  merit: number;
  countback: string;
  firstScoreId: number;
}

export interface Schema {
  notes: { name: 'writer' | 'desk-key' | 'game-page' | 'imported'; value: string };
  players: Player;
  /** A browser's key. An erased member's keeps only the profile, to tell that browser of the erasure. */
  keys: { hash: string; playerId: string | null; erasedProfile: string | null };
  tickets: {
    hash: string;
    playerId: string;
    madeBy: 'player' | 'link';
    expires: number;
    /** The hash of the key that spent it. */
    spentBy: string | null;
  };
  changes: { series: string; from: string; rule: Rule; difficulty: Difficulty };
  /** The cards of each day that has had a score. */
  days: { series: string; date: string; deal: number; rule: Rule; difficulty: Difficulty | null };
  scores: Score;
  logs: { profile: string; era: number; erasedAt: number | null };
  /** `json` is the text as a JSON string, since PostgreSQL refuses some characters. */
  logEntries: { profile: string; number: number; id: string; bytes: number; json: string };

  // These three follow from the scores. See scores/rankings.ts.
  rankings: Span & { id: number; series: string };
  positions: Position;
  tallies: { rankingId: number; merit: number; players: number };
}
