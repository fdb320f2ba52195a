// What a stored fact must be like. Anything with moves in it is played through.
import { FLIPS, TABLE_CARDS } from '../../engine/deal.js';
import { RULE_NAMES } from '../../engine/rules.js';
import { HOLES_IN_ROUND, LAST_DEAL } from '../../engine/seeds.js';
import { endingOf, gameOf } from '../game/game.js';
import type { CarriedBalance, HistoryItem, Tally } from '../journal/carried.js';
import { COUNTINGS, dailyId, isFinished, STREAK_MARKS } from '../journal/facts.js';
import type { BalanceReset, Ending, HoleFact, SavedGame } from '../journal/facts.js';
import type { SettingFact, Settings } from '../journal/facts.js';
import { logAtEnd } from '../journal/lookup.js';
import { THEMES } from '../setup/options.js';
import { DEAL_KINDS, DIFFICULTIES, MODES, PLAIN_DIFFICULTIES, SCORINGS } from '../setup/setup.js';
import type { Setup } from '../setup/setup.js';
import { between, isBoolean, isCount, isMoney, isText, isTime } from './schema.js';
import { isDate } from '../../shared/dates.js';
import { isLaterValue, listOf, oneOf, orNull, shaped, type Check } from './schema.js';
import { kindOf } from '../setup/kinds.js';
import { scoringOf } from '../setup/scorings.js';

const isRule = oneOf(RULE_NAMES);
const isScoring = oneOf(SCORINGS);
const isHole = between(1, HOLES_IN_ROUND);
const isDealNumber = between(1, LAST_DEAL);
const isStrokes = between(-FLIPS, TABLE_CARDS);
/** A replay has room for ten digits of seconds. */
const isSeconds = between(0, 1e9);

export const SETTINGS: Record<keyof Settings, Check> = {
  rule: isRule,
  scoring: isScoring,
  deals: oneOf(DEAL_KINDS),
  difficulty: oneOf(PLAIN_DIFFICULTIES),
  sound: isBoolean,
  theme: oneOf(THEMES),
  fourColour: isBoolean,
  leftHanded: isBoolean,
  glow: isBoolean,
  counter: isBoolean,
  tipTake: isBoolean,
  tipFlip: isBoolean,
  tipScore: isBoolean,
  tipHint: isBoolean,
  tipCaddie: isBoolean,
  playerName: isText,
};

/** Any other setting is a note or a later release's, and is kept: a new one needs no new format. */
export const isSetting = shaped<SettingFact>(
  { name: isText, value: () => true, at: isTime },
  ({ name, value }) =>
    (Object.hasOwn(SETTINGS, name) ? SETTINGS[name as keyof Settings] : isLaterValue)(value),
);

const SETUP: Record<keyof Setup, Check> = {
  mode: oneOf(MODES),
  rule: isRule,
  scoring: isScoring,
  deals: oneOf(DEAL_KINDS),
  seed: isText,
  difficulty: oneOf(DIFFICULTIES),
  series: orNull(isText),
};

/** A hole's row is parted at its dots, and leaves out only a daily's own id. */
const canBeWritten = (id: string, setup: Setup): boolean =>
  /^[^.]+$/.test(id) || id === dailyId(setup);

const fitsItsMode = (game: Setup & { hole: number }): boolean =>
  game.hole <= kindOf(game).holes && (!kindOf(game).isDated || isDate(game.seed));

/** A later release's fields are kept. Games stored earlier lack them, so theirs must be optional. */
export const isSavedGame = shaped<SavedGame>(
  {
    ...SETUP,
    id: isText,
    slot: isText,
    home: isText,
    savedAt: isTime,
    isOver: isBoolean,
    hole: isHole,
    deal: isDealNumber,
    dealtAt: isTime,
    dealtOn: isText,
    attempt: between(1, 1e8),
    turn: isCount,
    line: isText,
    played: isCount,
    beforeRestart: isCount,
    ms: between(0, 1e12),
    undos: isCount,
    hints: isCount,
    advice: isCount,
  },
  (game) =>
    fitsItsMode(game) &&
    canBeWritten(game.id, game) &&
    Math.max(game.played, game.beforeRestart) <=
      gameOf({ ...game, played: game.line.length }, []).moves.length,
  isLaterValue,
);

const isEnding = shaped<Ending>({
  deal: isDealNumber,
  moves: isText,
  seconds: isSeconds,
  strokes: isStrokes,
  score: isMoney,
  undos: isCount,
  hints: isCount,
  advice: isCount,
  balance: isMoney,
  mark: oneOf(STREAK_MARKS),
});

function endsAsItSays(fact: HoleFact): boolean {
  if (!isFinished(fact)) return scoringOf(fact).isStaked;
  const game = gameOf(logAtEnd(fact), []);
  const { moves, strokes, score } = endingOf(game, 0);
  const { ending } = fact;
  return (
    game.over && moves === ending.moves && strokes === ending.strokes && score === ending.score
  );
}

export const isHoleFact = shaped<HoleFact>(
  {
    ...SETUP,
    game: isText,
    hole: isHole,
    at: isTime,
    counting: oneOf(COUNTINGS),
    ending: (ending) => ending === undefined || isEnding(ending),
  },
  (fact) => fitsItsMode(fact) && canBeWritten(fact.game, fact) && endsAsItSays(fact),
);

export const isBalanceReset = shaped<BalanceReset>({ at: isTime, carried: isMoney });

export const isTally = shaped<Tally>(
  {
    source: isText,
    rule: isRule,
    holes: isCount,
    clears: isCount,
    bestHole: orNull(isStrokes),
    bestRound: orNull(between(-FLIPS * HOLES_IN_ROUND, TABLE_CARDS * HOLES_IN_ROUND)),
  },
  ({ holes, clears }) => clears <= holes,
);

/** The most that 35 cards in one chain, with every bonus, can earn. */
const MOST_POINTS = 45_000;

const SCORES = {
  golf: isStrokes,
  points: between(-1e10, MOST_POINTS),
  casino: oneOf([-52, 0, 52]),
};

export const isHistoryItem = shaped<HistoryItem>(
  {
    id: isText,
    rule: isRule,
    scoring: isScoring,
    score: isMoney,
    won: isBoolean,
    seconds: isSeconds,
    endedAt: isTime,
  },
  ({ scoring, score }) => SCORES[scoring](score),
);

export const isCarriedBalance = shaped<CarriedBalance>({
  sources: listOf(isText),
  amount: isMoney,
  changedAt: isTime,
});
