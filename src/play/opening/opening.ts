// What came of a request for a game, as the screens are told it.
import type { Challenge, ChallengeProblem } from '../links/challenge.js';
import type { Scoring } from '../setup/setup.js';
import type { ReplayFault, ShownReplay } from '../setup/shown-replay.js';

export interface Contest {
  challenge: Challenge;
  answer: Challenge;
  /** Whether the page has dealt the cards that they played. */
  isOnTable: boolean;
}

export interface Opening {
  /** `first-result` is the hole's first attempt, where a later one is on the table. */
  shows: 'nothing' | 'title' | 'replay' | 'game' | 'first-result';
  replay?: ShownReplay;
  linkFault?: {
    key: 'badLink' | 'badLinkDate' | ChallengeProblem | 'challengeForeign';
    cause?: string;
  };
  replayFault?: ReplayFault;
  /** The game was begun under this scoring, and not the one that was asked for. */
  playedUnder?: Scoring;
  /** A rival who has arrived in mid-hole, when neither a greeting nor a result tells of them. */
  lateRival?: Challenge;
  /** Who won, where no result of this player's can say so. */
  contest?: Contest;
  /** When a link asked for the game: as the page loaded, or since. */
  linked?: 'on-load' | 'later';
}
