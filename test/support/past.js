// Years of play, made far faster than they could be played: a few real endings, used many times.
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { addDays, DAY } from '../../src/shared/dates.ts';
import { endingOf, gameOf } from '../../src/play/game/game.ts';
import { dailyId } from '../../src/play/journal/facts.ts';
import { journalOf } from '../../src/play/journal/merge.ts';
import { FRESH_ATTEMPT } from '../../src/play/game/log.ts';
import { randomId, SCORINGS } from '../../src/play/setup/setup.ts';
import { step } from '../../src/play/game/steps.ts';
import { playableColumns } from '../../src/engine/position.ts';
import { greedyMove } from './greedy.js';

const SINGLE = { mode: 'single', deals: 'any', difficulty: 'any', series: null };

/** A deal played to its end: by `moves`, or else greedily. */
export function finishedGame({ deal, rule = 'standard', scoring = 'golf', moves = [], ms = 0 }) {
  const start = { id: '', hole: 1, deal, dealtAt: 0, dealtOn: '', attempt: 1, turn: 0 };
  const setup = { ...SINGLE, rule, scoring, seed: `${deal}` };
  let game = gameOf({ ...setup, ...FRESH_ATTEMPT, ...start, ms }, []);
  while (!game.over) {
    const move =
      moves[game.moves.length] ?? greedyMove({ playable: playableColumns(game.position) });
    game = step(game, { type: 'move', move }, []);
  }
  return { setup, log: game.log, ending: endingOf(game, -5200) };
}

/** Single deals that end as the games given do, in turn, a millisecond apart from `at` on. */
export function pastHoles(games, count, at, gap = 1) {
  const played = Array.from({ length: count }, (_, index) => {
    const { setup, log, ending } = games[index % games.length];
    const [id, time] = [randomId(), at + index * gap];
    const seat = { slot: 'elsewhere/1', home: 'elsewhere/1' };
    return {
      hole: { ...setup, game: id, hole: 1, at: time, counting: 'counted', ending },
      game: { ...log, ...seat, id, dealtAt: time, savedAt: time, isOver: true },
    };
  });
  return journalOf({
    holes: played.map(({ hole }) => hole),
    games: played.slice(-50).map(({ game }) => game),
  });
}

/** Games under every rule and scoring, with deal numbers and times as long as real ones. */
export const assortedGames = () =>
  [0, 1, 2].flatMap((more) =>
    RULE_NAMES.flatMap((rule) =>
      SCORINGS.map((scoring) => finishedGame({ deal: 2e9 + more, rule, scoring, ms: 200_000 })),
    ),
  );

/** A daily on each of the days before `today`. Their cards are not those dates' own. */
export function pastDailies(days, today) {
  const games = [1, 2, 3, 4, 5].map((more) => finishedGame({ deal: 2e9 + more, ms: 200_000 }));
  const holes = Array.from({ length: days }, (_, index) => {
    const { setup, ending } = games[index % games.length];
    const seed = addDays(today, -1 - index);
    const daily = { ...setup, mode: 'daily', deals: 'winnable', seed };
    const about = { game: dailyId(daily), hole: 1, at: Date.parse(seed) + DAY / 2 };
    return {
      ...daily,
      ...about,
      counting: 'counted',
      ending: { ...ending, undos: 2, hints: 1, mark: 'on-time' },
    };
  });
  return journalOf({ holes });
}
