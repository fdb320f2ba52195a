import { hasResult } from '../game/game.js';
import { isTouched } from '../game/log.js';
import { addRival } from '../game/player.js';
import { isOnCardsOf, isOwn, rivalsOf } from '../game/rivals.js';
import type { Session } from '../game/session.js';
import { decodeChallenge, type Challenge } from '../links/challenge.js';
import type { FollowedLink } from '../links/followed-link.js';
import type { Opening } from './opening.js';
import type { Solve } from './table-setter.js';

const dealsKeyOf = ({ rule, holes }: Challenge): string =>
  rule + holes.map(({ deal }) => deal).join();

/**
 * Makes a link's sender a rival on the game on the table, and says what to show of them. Undefined if
 * another reader has come while the challenge was being checked.
 */
export async function takeChallenge(
  session: Session,
  { vs, answered }: FollowedLink,
  solve: Solve,
): Promise<Partial<Opening> | undefined> {
  const { game, store } = session;
  if (vs === undefined || !game) return {};
  const { log } = game;
  const challenge = decodeChallenge(vs);
  if (typeof challenge === 'string') return { linkFault: { key: challenge } };
  const isOnCards = await solve(isOnCardsOf(log, challenge));
  if (store !== session.store) return undefined;
  const isAnswer = answered && dealsKeyOf(answered) === dealsKeyOf(challenge);
  const contest = isAnswer
    ? { challenge: answered, answer: challenge, isOnTable: !!isOnCards }
    : undefined;
  // The page may have moved on to other cards, but the link still says who won.
  if (!isOnCards) return contest ? { contest } : { linkFault: { key: 'challengeForeign' } };

  const isRival = (): boolean =>
    rivalsOf(session.journal, log).some(({ stamp }) => stamp === challenge.stamp);
  const wasRival = isRival();
  addRival(session, log, challenge, vs);
  const isNew = !wasRival && isRival();
  const isOthers = contest && isRival() && !isOwn(session.journal, contest.challenge);
  // A reload in mid-hole still has the link in its address.
  if (isOthers && (isNew || !isTouched(log))) return { contest };
  if (log.attempt > 1) return { shows: 'first-result' };
  return isNew && log.line && !hasResult(game) ? { lateRival: challenge } : {};
}
