import { isOver } from '../../engine/position.js';
import { verifyReplay } from '../../engine/replay.js';
import { RULE_NAMES } from '../../engine/rules.js';
import { LAST_DEAL } from '../../engine/seeds.js';
import { addDays, DAY, localDate } from '../calendar.js';
import { positionsIn, type FinishedHole, type GameRecord } from '../game.js';
import { DEAL_KINDS, gameKey, holesIn, MODES, SCORINGS, type Choices } from '../setup.js';
import { isBoolean, isCount, isDate, isText, isWhole, oneOf, shaped } from './schema.js';
import type { Schema } from './schema.js';

const MOST_GAMES = 30;
const LONGEST_KEPT = 90 * DAY;

export interface SavedGame extends GameRecord {
  /** Which element, on which page, played it last. */
  slot: string;
  savedAt: number;
}

export interface SavedGames {
  /** The most recently played first. */
  games: SavedGame[];
}

const isFinishedHole = shaped<FinishedHole>({
  replay: isText,
  undos: isCount,
  hints: isCount,
  balance: isWhole,
});

const hasGameShape = shaped<SavedGame>({
  id: isText,
  slot: isText,
  savedAt: isCount,
  mode: oneOf(MODES),
  rule: oneOf(RULE_NAMES),
  scoring: oneOf(SCORINGS),
  deals: oneOf(DEAL_KINDS),
  seed: isText,
  hole: isCount,
  deal: isCount,
  line: isText,
  played: isCount,
  // A replay has room for ten digits of seconds.
  ms: (ms) => isCount(ms) && (ms as number) < 1e12,
  undos: isCount,
  hints: isCount,
  attempt: isCount,
  paid: isBoolean,
  finished: (holes) => Array.isArray(holes) && holes.every(isFinishedHole),
});

const isHoleOver = (game: GameRecord): boolean => isOver(positionsIn(game)[game.played]);

/** A saved game is played through, redo and all, before it may replace a live one. */
function isPlayable(game: GameRecord): boolean {
  const { mode, seed, deal, hole, line, played, finished } = game;
  try {
    positionsIn({ ...game, played: line.length });
    finished.forEach(({ replay }) => verifyReplay(replay));
    return (
      (mode !== 'daily' || isDate(seed)) &&
      deal >= 1 &&
      deal <= LAST_DEAL &&
      hole >= 1 &&
      hole <= finished.length + 1 &&
      Math.max(hole, finished.length) <= holesIn(mode) &&
      played <= line.length &&
      (hole <= finished.length || !isHoleOver(game))
    );
  } catch {
    return false;
  }
}

export const SAVED_GAMES: Schema<SavedGames> = {
  games: [(game) => hasGameShape(game) && isPlayable(game as SavedGame)],
};

/** A daily begun on its own date has this id on every page, and only such a one marks the streak. */
export const dailyId = (date: string): string => `daily/${date}`;

export const isOnItsDay = ({ id, seed }: GameRecord): boolean => id === dailyId(seed);

export const isUnderWay = (game: GameRecord): boolean =>
  game.finished.length < holesIn(game.mode) || !isHoleOver(game);

/** A deal that the player never touched does not keep them from the page's own. */
const isBegun = (game: GameRecord): boolean =>
  (!!game.line || game.paid || game.hole > 1) && isUnderWay(game);

const isSameGame = (game: SavedGame, slot: string, choices: Choices): boolean =>
  game.slot === slot && gameKey(game) === gameKey(choices);

/** Adds a game in place of its earlier self, and drops old ones. */
export function withGame(games: SavedGame[], saved: SavedGame): SavedGame[] {
  const others = games.filter(
    (game) => game.id !== saved.id && (isOnItsDay(game) || !isSameGame(game, saved.slot, saved)),
  );
  return [saved, ...others].filter((game, index) => {
    const age = saved.savedAt - game.savedAt;
    // Dropping a recent daily would let it count twice.
    return (index < MOST_GAMES && age < LONGEST_KEPT) || (isOnItsDay(game) && age < 3 * DAY);
  });
}

/** The saved game with exactly these choices, seed included. */
export const findSameGame = (
  games: SavedGame[],
  slot: string,
  choices: Choices,
): SavedGame | undefined =>
  games.find((game) => choices.mode === 'daily' && game.id === dailyId(choices.seed ?? '')) ??
  games.find((game) => isSameGame(game, slot, choices));

/** What the title screen offers to continue: the last game, or else a round or daily left for it. */
export const findUnderWay = (games: SavedGame[], slot: string): SavedGame | undefined =>
  games
    .filter((game) => game.slot === slot)
    .find((game, index) => (index === 0 || game.mode !== 'single') && isUnderWay(game));

/** What an element with these attributes shows when its page loads. */
export function findOnLoad(
  games: SavedGame[],
  slot: string,
  choices: Choices,
  today: string,
): SavedGame | undefined {
  const last = games.find((game) => game.slot === slot);
  if (choices.mode === 'daily' && !choices.seed) {
    return games.find(
      (game) =>
        game.id === dailyId(today) ||
        (game.id === dailyId(addDays(today, -1)) && game.played > 0 && !game.finished.length) ||
        (game === last && localDate(game.savedAt) === today && isBegun(game)),
    );
  }
  if (last && (isBegun(last) || (!choices.seed && last.mode === choices.mode))) return last;
  return findSameGame(games, slot, choices) ?? findUnderWay(games, slot);
}
