// What came of a request for a game, as the screens are told it.
import type { Task } from '../../solver/task.js';
import { hasResult, type Game } from '../game/game.js';
import { isTouched, type GameLog } from '../game/log.js';
import { isOnCardsOf, isOwn, rivalsOf } from '../game/rivals.js';
import type { Journal } from '../journal/facts.js';
import { decodeChallenge, type Challenge, type ChallengeProblem } from '../links/challenge.js';
import type { Scoring } from '../setup/setup.js';
import type { ReplayFault, ShownReplay } from '../setup/shown-replay.js';

type ChallengeFault = ChallengeProblem | 'challengeForeign';

export interface Opening {
  /** `first-result` is the hole's first attempt, where a later one is on the table. */
  shows: 'nothing' | 'title' | 'replay' | 'game' | 'first-result';
  replay?: ShownReplay;
  linkFault?: { key: 'badLink' | 'badLinkDate' | ChallengeFault; cause?: string };
  replayFault?: ReplayFault;
  /** The game was begun under this scoring, and not the one that was asked for. */
  playedUnder?: Scoring;
  /** A rival who has arrived in mid-hole, when neither a greeting nor a result tells of them. */
  lateRival?: Challenge;
  /** A challenge and its answer, neither of which was played in this browser. */
  contest?: [challenge: Challenge, answer: Challenge];
  /** When a link asked for the game: as the page loaded, or since. */
  linked?: 'on-load' | 'later';
}

/** A link's challenge, if it is sound and was played on a game's cards. */
export function* checkChallenge(vs: string, log: GameLog): Task<Challenge | ChallengeFault> {
  const challenge = decodeChallenge(vs);
  if (typeof challenge === 'string') return challenge;
  return (yield* isOnCardsOf(log, challenge)) ? challenge : 'challengeForeign';
}

const isSameCards = (...challenges: Challenge[]): boolean =>
  new Set(challenges.map(({ rule, holes }) => rule + holes.map(({ deal }) => deal).join())).size ===
  1;

/** What to show of a link's sender, given the journal before and after they became a rival. */
export function newsOfRival(
  [challenge, answered]: [Challenge, Challenge?],
  game: Game,
  before: Journal,
  after: Journal,
): Partial<Opening> {
  const isRivalIn = (journal: Journal): boolean =>
    rivalsOf(journal, game.log).some(({ stamp }) => stamp === challenge.stamp);
  const isNew = !isRivalIn(before) && isRivalIn(after);
  const isOthers = answered && isRivalIn(after) && !isOwn(after, answered);
  // A reload in mid-hole still has the link in its address.
  if (isOthers && isSameCards(challenge, answered) && (isNew || !isTouched(game.log))) {
    return { contest: [answered, challenge] };
  }
  if (game.log.attempt > 1) return { shows: 'first-result' };
  return isNew && game.log.line && !hasResult(game) ? { lateRival: challenge } : {};
}
