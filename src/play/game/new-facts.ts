// The facts that play gives rise to, as pure functions of a game and the journal so far.
import { CASINO_STAKE } from '../../engine/scoring.js';
import { canonicalSeed } from '../../engine/seeds.js';
import { addDays, DAY } from '../../shared/dates.js';
import { endingOf, hasResult, type Game } from './game.js';
import { isNamed, type HoleFact, type Journal } from '../journal/facts.js';
import type { SettingFact, StreakMark } from '../journal/facts.js';
import { journalOf, merge } from '../journal/merge.js';
import { LAST_TIME } from '../journal/packing.js';
import { balanceOf, carriedTotal, latestTime } from '../journal/totals.js';
import { wasSeenElsewhere } from '../journal/first-sight.js';
import { seenAt, seenNote, titleNotes } from '../journal/notes.js';
import { isTouched, type GameLog } from './log.js';
import type { Context } from '../opening/context.js';
import { kindOf } from '../setup/kinds.js';
import type { Seat } from '../opening/seat.js';
import { setupOf } from '../setup/setup.js';
import { scoringOf } from '../setup/scorings.js';

/** Leaves room below `LAST_TIME` for the facts that must follow one with such a time. */
const LATEST_CLOCK = Date.UTC(2100, 0);

/** A reading of the device's clock, however wrong, as a time that can be stored. */
export const storableTime = (wall: number): number =>
  Math.min(Math.max(Math.floor(wall), 0), LATEST_CLOCK);

/** Now, or just after `latest` if the clock has not yet passed that: facts keep their order. */
const after = (latest: number, now: number): number =>
  Math.min(Math.max(latest + 1, now), LAST_TIME);

function factOf({ log }: Game, journal: Journal, now: number): HoleFact {
  // A hole's time is shown, so it does not follow one that a wrong clock put far ahead.
  const latest = latestTime(journal);
  const at = latest < now + DAY ? after(latest, now) : now;
  return {
    ...setupOf(log),
    game: log.id,
    hole: log.hole,
    // However wrong the clock was at a reset, what is played afterwards must count.
    at: scoringOf(log).isStaked ? after(journal.balanceReset.at, at) : at,
    counting: 'counted',
  };
}

const isStakeDue = ({ log, holes }: Game): boolean =>
  scoringOf(log).isStaked && holes.length < log.hole;

/** The balance as the table shows it: a stake shows at once, even before it is written. */
export const balanceAtTable = (journal: Journal, game?: Game): number =>
  balanceOf(journal) - (game && isStakeDue(game) ? CASINO_STAKE : 0);

/** A named game may be opened under any scoring until its first move, so it is free until then. */
export const isScoringOpen = ({ log }: Game): boolean => isNamed(log.id) && !isTouched(log);

/** The game with the fact that has fallen due, if one has: its hole's result, or its stake. */
export function withFacts(game: Game, journal: Journal, now: number, mark: StreakMark): Game {
  const earlier = game.holes.slice(0, game.log.hole - 1);
  if (game.over && !hasResult(game)) {
    const fact = { ...factOf(game, journal, now), ending: endingOf(game, 0, mark) };
    const balance = balanceOf(merge(journal, journalOf({ holes: [...game.holes, fact] })));
    return { ...game, holes: [...earlier, { ...fact, ending: { ...fact.ending, balance } }] };
  }
  if (!isStakeDue(game) || isScoringOpen(game)) return game;
  return { ...game, holes: [...earlier, factOf(game, journal, now)] };
}

/** A game and all its facts, so that each entry makes sense even if no other survives. */
export function gameFacts(
  game: Game,
  { slot, home }: Seat,
  journal: Journal,
  now: number,
): Journal {
  let latest = 0;
  for (const { savedAt } of journal.games.values()) latest = Math.max(latest, savedAt);
  const saved = { ...game.log, slot, home, savedAt: after(latest, now), isOver: game.over };
  return journalOf({ games: [saved], holes: game.holes });
}

export function settingFacts(
  changes: Partial<Record<string, SettingFact['value']>>,
  journal: Journal,
  now: number,
): Journal {
  const settings = Object.entries(changes).map(([name, value]): SettingFact => ({
    name,
    value,
    at: after(journal.settings.get(name)?.at ?? 0, now),
  }));
  return journalOf({ settings });
}

/** Notes that a result came on cards seen before, since the game that showed them is not kept for ever. */
export function repeatFacts({ log, holes }: Game, journal: Journal): Journal {
  const isNews = seenAt(journal, log.deal) === Infinity && wasSeenElsewhere(journal, log);
  return settingFacts(isNews ? seenNote(log.deal) : {}, journal, holes[log.hole - 1].at);
}

export function balanceResetFacts(journal: Journal, now: number): Journal {
  const at = after(journal.balanceReset.at, Math.max(now, latestTime(journal)));
  return journalOf({ balanceReset: { at, carried: carriedTotal(journal) } });
}

/** A series or a round's seed as its own page shows it, since the journal has only their lower case. */
export function titleFacts(
  log: GameLog,
  { daily, typedSeed }: Context,
  journal: Journal,
  now: number,
): Journal {
  const edition = daily.owns(log) ? daily.edition(log.seed) : null;
  const firstDate = edition ? addDays(log.seed, 1 - edition) : undefined;
  const isPagesRound = kindOf(log).holes > 1 && typedSeed && canonicalSeed(typedSeed) === log.seed;
  const title =
    log.series && daily.owns(log)
      ? { name: daily.name, firstDate }
      : { name: isPagesRound ? typedSeed : undefined };
  return settingFacts(titleNotes(journal, log.series ?? log.seed, title), journal, now);
}
