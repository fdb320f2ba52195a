// What the host page is told, and how it follows from a game.
import type { Card } from '../../engine/cards.js';
import { shuffle } from '../../engine/deal.js';
import { playableColumns, wasteOf, type Column, type Move } from '../../engine/position.js';
import { readMoves, writeReplay } from '../../engine/replay.js';
import type { Rule } from '../../engine/rules.js';
import { scoreHole, type ResultName } from '../../engine/scoring.js';
import type { Daily } from '../daily/daily.js';
import { resultsOf, scoresOf, scoreUnder, secondsOf, type Game } from './game.js';
import type { Ending, Journal } from '../journal/facts.js';
import { unpackMoves } from '../journal/packing.js';
import type { Challenge } from '../links/challenge.js';
import { balanceOf, standingOf } from '../journal/totals.js';
import { setupOf, type Deals, type Scoring, type Setup } from '../setup/setup.js';
import type { Allowed } from './steps.js';
import { kindOf } from '../setup/kinds.js';

/** A player whose link has been opened for this game. */
export interface Rival {
  name: string | null;
  /** On this hole. */
  strokes: number;
  /** Whether they used an undo, a hint or the caddie on it. */
  helped: boolean;
}

interface HoleReport extends Setup {
  /** The daily's number, counted from `first-date`. */
  edition: number | null;
  /** The number of the deal on the table. */
  deal: number;
  /** Counts from 1. */
  hole: number;
  /** Strokes, points or the casino net, as `scoring` picks. */
  score: number;
  strokes: number;
  /** The casino balance. */
  balance: number;
  cardsLeft: number;
  stockLeft: number;
  longestChain: number;
  seconds: number;
  /** Only attempt 1 counts in records, rounds and the balance. */
  attempt: number;
  undos: number;
  /** Hints, and advice from the caddie. */
  hints: number;
  /** In the order that they came. */
  rivals: Rival[];
}

/** A snapshot of the game. */
export interface GameState extends HoleReport {
  holes: 1 | 9;
  /** A column's free card is last. */
  columns: Card[][];
  waste: Card;
  /** The columns whose free card fits. Each is a move, and `includes` takes any number. */
  playable: Column[] & number[];
  chain: number;
  /** Those that stand on this hole. */
  moves: Move[];
  over: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** This game's first attempts so far. */
  results: HoleResult[];
}

export interface HoleResult extends HoleReport {
  par: number;
  toPar: number;
  result: ResultName;
  cleared: boolean;
  /** For `verifyReplay`. */
  replay: string;
}

export interface Totals {
  strokes: number;
  par: number;
  toPar: number;
  score: number;
}

export interface RoundResult extends Totals {
  rule: Rule;
  scoring: Scoring;
  deals: Deals;
  seed: string;
  results: HoleResult[];
}

/** A player's totals under all rules, with the streak of this element's daily. */
export interface PlayerRecords {
  holes: number;
  clears: number;
  balance: number;
  streak: number;
  bestStreak: number;
}

export interface GolfError {
  /** Only the club's elements, and a game from the loader, send `network`. */
  code: 'attribute' | 'link' | 'import' | 'storage' | 'network';
  message: string;
}

/** The events that play gives rise to. */
export interface PlayEventDetails {
  'hole-start': GameState;
  'first-move': GameState;
  'score-change': GameState;
  'hole-complete': HoleResult;
  'round-complete': RoundResult;
  'data-change': PlayerRecords;
}

export type EventOf<Details> = {
  [Type in keyof Details]: [type: Type, detail: Details[Type]];
}[keyof Details];

export type PlayEvent = EventOf<PlayEventDetails>;

export function totalsOf(results: HoleResult[]): Totals {
  const sum = (field: keyof Totals): number =>
    results.reduce((total, result) => total + result[field], 0);
  return { strokes: sum('strokes'), par: sum('par'), toPar: sum('toPar'), score: sum('score') };
}

export const editionOf = (game: Setup, daily: Daily): number | null =>
  daily.owns(game) ? daily.edition(game.seed) : null;

type Ended = Setup & { hole: number; ending: Ending };
type Replayed = Omit<HoleResult, keyof Setup | 'edition' | 'hole' | 'attempt' | 'rivals'>;

/** A round reports all its holes after every move, and need not play them through each time. */
const replayed = new WeakMap<Ending, Replayed>();

function replay({ rule, ending }: Ended): Replayed {
  const { deal, seconds, score, undos, hints, balance } = ending;
  const hole = { deal: shuffle(deal), rule, moves: readMoves(unpackMoves(ending.moves)), seconds };
  const { strokes, par, toPar, result, cleared, cardsLeft, stockLeft, longestChain } =
    scoreHole(hole);
  return {
    ...{ deal, score, strokes, par, toPar, result: result as ResultName, cleared, cardsLeft },
    ...{ stockLeft, longestChain, seconds, undos, hints, balance, replay: writeReplay(hole) },
  };
}

const rivalsOn = (hole: number, rivals: Challenge[]): Rival[] =>
  rivals.map(({ name, holes }) => {
    const { strokes, helped } = holes[hole - 1];
    return { name, strokes, helped };
  });

export function holeResult(
  ended: Ended,
  daily: Daily,
  rivals: Challenge[] = [],
  attempt = 1,
): HoleResult {
  const scores = replayed.get(ended.ending) ?? replay(ended);
  replayed.set(ended.ending, scores);
  return {
    ...setupOf(ended),
    edition: editionOf(ended, daily),
    hole: ended.hole,
    attempt,
    rivals: rivalsOn(ended.hole, rivals),
    ...scores,
  };
}

export function gameState(
  game: Game,
  daily: Daily,
  balance: number,
  may: Allowed,
  rivals: Challenge[],
): GameState {
  const { log, position, over } = game;
  const scores = scoresOf(game);
  return {
    ...setupOf(log),
    edition: editionOf(log, daily),
    deal: log.deal,
    hole: log.hole,
    holes: kindOf(log).holes,
    columns: position.columns.map((cards) => [...cards]),
    waste: wasteOf(position),
    stockLeft: position.stockLeft,
    cardsLeft: position.cardsLeft,
    playable: playableColumns(position),
    chain: position.chain,
    moves: [...game.moves],
    rivals: rivalsOn(log.hole, rivals),
    longestChain: scores.longestChain,
    score: scoreUnder(log.scoring, scores),
    strokes: scores.strokes,
    seconds: secondsOf(game),
    attempt: log.attempt,
    undos: log.undos,
    hints: log.hints,
    over,
    results: resultsOf(game).map((fact) => holeResult(fact, daily, rivals)),
    balance,
    canUndo: may.undo,
    canRedo: may.redo,
  };
}

export const roundResult = ({ rule, scoring, deals, seed, results }: GameState): RoundResult => ({
  ...{ rule, scoring, deals, seed, results },
  ...totalsOf(results),
});

export function playerRecords(journal: Journal, daily: Daily): PlayerRecords {
  const { holes, clears } = standingOf(journal);
  const { current, best } = daily.streak(journal);
  return { holes, clears, balance: balanceOf(journal), streak: current, bestStreak: best };
}
