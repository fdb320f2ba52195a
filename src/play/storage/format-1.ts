// Reads what the first release wrote.
import { verifyReplay, writeMoves } from '../../engine/replay.js';
import { gameOf, scoreUnder } from '../game/game.js';
import { dailyId, oneTryId } from '../journal/facts.js';
import type { HoleFact, Journal, SavedGame, SettingFact, Settings } from '../journal/facts.js';
import { journalOf } from '../journal/merge.js';
import { packMoves } from '../journal/packing.js';
import type { Setup } from '../setup/setup.js';
import { isHoleFact, isSavedGame, SETTINGS } from './checks.js';
import { salvageTotals } from './format-2.js';
import { isObject, type Salvage } from './schema.js';

type FormerGame = Omit<Setup, 'difficulty' | 'series'> &
  Pick<SavedGame, 'id' | 'slot' | 'savedAt' | 'hole' | 'deal' | 'attempt'> &
  Pick<SavedGame, 'line' | 'played' | 'ms' | 'undos' | 'hints'> & {
    paid: boolean;
    finished: { replay: string; undos: number; hints: number; balance: number }[];
  };

function idOf({ id, slot, mode }: FormerGame, setup: Setup, dealtOn: string): string {
  // One that was dealt ahead of its day left that day's daily still to be played.
  if (mode === 'daily') return id === dailyId(setup) || setup.seed < dealtOn ? dailyId(setup) : id;
  // A single deal was named after its slot only where it could not be tried again.
  return mode === 'single' && id === slot ? oneTryId(setup) : id;
}

/** Throws if the game is unsound. */
function convert(former: FormerGame): { game: SavedGame; holes: HoleFact[] } {
  const { mode, rule, scoring, deals, seed, slot, savedAt, hole, played, undos, hints } = former;
  const setup: Setup = { mode, rule, scoring, deals, seed, difficulty: 'any', series: null };
  const dealtOn =
    former.id === dailyId(setup) ? seed : new Date(savedAt).toISOString().slice(0, 10);
  const id = idOf(former, setup, dealtOn);
  const log = {
    ...setup,
    ...{
      id,
      hole,
      deal: former.deal,
      dealtAt: savedAt,
      dealtOn,
      attempt: former.attempt,
      line: former.line,
      played,
    },
    ...{
      turn: played + hints + 2 * undos,
      beforeRestart: 0,
      ms: former.ms,
      undos,
      hints,
      advice: 0,
    },
  };
  const game = { ...log, slot, home: '', savedAt, isOver: gameOf(log, []).over };
  const about = { ...setup, game: id, at: savedAt };
  const holes = former.finished.map(({ replay, ...rest }, index): HoleFact => {
    const scores = verifyReplay(replay);
    const { deal, seconds, strokes } = scores;
    const moves = packMoves(writeMoves(scores.moves));
    const played = { deal, moves, seconds, strokes, score: scoreUnder(scoring, scores) };
    const ending = { ...played, ...rest, advice: 0, mark: 'none' } as const;
    return { ...about, hole: index + 1, counting: 'carried', ending };
  });
  const isWhole = holes.length >= hole - (game.isOver ? 0 : 1);
  if (former.paid && holes.length < hole) {
    // A daily that was paid for and then opened under another scoring is still a casino game.
    game.scoring = 'casino';
    holes.push({ ...about, scoring: 'casino', hole, counting: 'stake-carried', ending: undefined });
  }
  if (!isWhole || !isSavedGame(game) || !holes.every(isHoleFact)) throw new RangeError();
  return { game, holes };
}

function readGames(salvage: Salvage): Journal {
  const converted = salvage.list<FormerGame>(salvage.fields.games, isObject).flatMap((former) => {
    try {
      return convert(former);
    } catch {
      salvage.isDamaged = true;
      return [];
    }
  });
  return journalOf({
    games: converted.map(({ game }) => game),
    holes: converted.flatMap(({ holes }) => holes),
  });
}

/** Format 1 did not say when a setting was chosen, so any choice made since outranks it. */
const UNDATED = 0;

function readSettings(salvage: Salvage): Journal {
  const settings = (Object.keys(SETTINGS) as (keyof Settings)[]).flatMap((name) => {
    const value = salvage.value<SettingFact['value']>(salvage.fields[name], SETTINGS[name]);
    return value === undefined ? [] : { name, value, at: UNDATED };
  });
  return journalOf({ settings });
}

/** The stored records, or an exported file. */
export function readRecords(salvage: Salvage): Journal {
  const { fields } = salvage;
  const { tallies } = salvageTotals(salvage, fields, []);
  const sources = [...new Set(tallies.map(({ source }) => source))];
  const balance = salvage.value<object>(fields.balance, isObject);
  return journalOf({
    carried: salvageTotals(salvage, fields, balance ? [{ sources, ...balance }] : []),
  });
}

/** How to read each of format 1's keys. */
export const FORMAT_1 = new Map([
  ['golf-solitaire:settings', readSettings],
  ['golf-solitaire:games', readGames],
  ['golf-solitaire:records', readRecords],
]);
