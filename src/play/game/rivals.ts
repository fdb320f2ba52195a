// The players whose links have been opened for a game. They change no score, record or stake.
import type { Task } from '../../solver/task.js';
import { isFinished, type Journal } from '../journal/facts.js';
import { latestFirst } from '../journal/lookup.js';
import { isDiscarded, rivalTexts, type RivalText } from '../journal/notes.js';
import { decodeChallenge, stampOf, type Challenge } from '../links/challenge.js';
import { kindOf } from '../setup/kinds.js';
import { cardsKey, type Setup } from '../setup/setup.js';
import { dealHole } from './dealer.js';
import { isTouched, type GameLog } from './log.js';

/** Several seeds deal the same cards, so one hole goes by its deal. */
const cardsOf = (log: GameLog): string =>
  kindOf(log).holes > 1 ? cardsKey(log) : `${log.rule}/${log.deal}`;

/** Whether the player made it themselves. */
export const isOwn = ({ holes }: Journal, { stamp, holes: [{ deal }] }: Challenge): boolean =>
  [...holes.values()].some(({ at, ending }) => ending?.deal === deal && stampOf(at) === stamp);

const hasShapeOf = (log: GameLog, { rule, holes }: Challenge): boolean =>
  rule === log.rule && holes.length === kindOf(log).holes;

/** Whether a challenge was played on a game's cards, in every hole. */
export function* isOnCardsOf(log: GameLog, challenge: Challenge): Task<boolean> {
  if (!hasShapeOf(log, challenge)) return false;
  for (let hole = 1; hole <= challenge.holes.length; hole++) {
    const { deal } = hole === log.hole ? log : yield* dealHole(log, hole);
    if (deal !== challenge.holes[hole - 1].deal) return false;
  }
  return true;
}

/** What to store of a link, unless it is the player's own, or tells less than one before it. */
export function rivalToKeep(
  journal: Journal,
  log: GameLog,
  challenge: Challenge,
  text: string,
): RivalText | undefined {
  const isKnown = rivalsOf(journal, log).some(({ stamp }) => stamp === challenge.stamp);
  if (isOwn(journal, challenge) || (isKnown && !challenge.name)) return undefined;
  return { cards: cardsOf(log), who: `${challenge.stamp}`, text };
}

/** Reading a round's rivals plays each of their holes through, and every move asks for them. */
const known = new WeakMap<Journal['settings'], Map<string, Challenge[]>>();

/** In the order that they came. Stored texts may come from an import, so each is checked again. */
export function rivalsOf(journal: Journal, log: GameLog): Challenge[] {
  const byCards = known.get(journal.settings) ?? new Map<string, Challenge[]>();
  const cards = cardsOf(log);
  const rivals =
    byCards.get(cards) ??
    rivalTexts(journal, cards)
      .map(decodeChallenge)
      .filter((read) => typeof read !== 'string')
      .filter((challenge) => hasShapeOf(log, challenge) && !isOwn(journal, challenge));
  known.set(journal.settings, byCards.set(cards, rivals));
  return rivals.filter(({ holes }) => holes[log.hole - 1].deal === log.deal);
}

/**
 * The id of the player's game on these cards, since a challenge gives no second first attempt. It is
 * the one that an answer names by its `stamp`, else the first that was played out, else one under way.
 */
export function gameOnCards(journal: Journal, setup: Setup, stamp?: number): string | undefined {
  // A daily has one id, which finds it.
  if (kindOf(setup).isDated) return undefined;
  const key = cardsKey(setup);
  const results = [...journal.holes.values()]
    .filter((fact) => fact.seed === setup.seed && isFinished(fact) && cardsKey(fact) === key)
    .sort((a, b) => a.at - b.at);
  const played =
    results.find(({ at }) => stampOf(at) === stamp) ??
    results.find(({ hole }) => hole === kindOf(setup).holes);
  const begun = latestFirst(journal).filter((game) => cardsKey(game) === key && isTouched(game));
  const underWay = begun.find((game) => !isDiscarded(journal, game));
  return played?.game ?? underWay?.id ?? results[0]?.game ?? begun[0]?.id;
}
