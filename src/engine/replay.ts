import { shuffle } from './deal.js';
import { refuse } from './errors.js';
import type { Move } from './position.js';
import { RULE_NAMES, RULES, type Rule } from './rules.js';
import { scoreHole, type Hole, type Scores } from './scoring.js';
import { LAST_DEAL } from './seeds.js';
import { LONGEST_TEXT } from './text.js';

export interface VerifiedReplay extends Scores {
  deal: number;
  rule: Rule;
  moves: Move[];
  seconds: number;
}

/** Version, rule, deal, seconds, moves. Each hole has one spelling, so replays compare as text. */
const REPLAY = /^g1-([a-z])-([1-9]\d{0,9})-(0|[1-9]\d{0,9})-([0-6f]*)$/;

/** One character a move: the column's digit, or `f`. */
export const writeMoves = (moves: Move[]): string => moves.map((move) => `${move}`[0]).join('');

function checkLength(name: string, text: string): void {
  if (text.length > LONGEST_TEXT) refuse(name, text, `at most ${LONGEST_TEXT} characters`);
}

export function readMoves(text: string): Move[] {
  checkLength('moves', text);
  return [...text].map((letter) => (letter === 'f' ? 'flip' : (parseInt(letter) as Move)));
}

export const writeReplay = ({ deal, rule, moves, seconds }: Hole): string =>
  ['g1', RULES[rule].code, deal.number, seconds, writeMoves(moves)].join('-');

/** The hole that a replay spells, whose moves may not be legal; or undefined if it is malformed. */
export function readReplay(replay: string): Hole | undefined {
  const parts = REPLAY.exec(replay);
  const rule = RULE_NAMES.find((name) => RULES[name].code === parts?.[1]);
  if (!parts || !rule || Number(parts[2]) > LAST_DEAL) return undefined;
  const [deal, seconds] = [shuffle(Number(parts[2])), Number(parts[3])];
  return { deal, rule, moves: readMoves(parts[4]), seconds };
}

/** Plays a replay through again and scores it. Throws if it is malformed, illegal or unfinished. */
export function verifyReplay(replay: string): VerifiedReplay {
  if (typeof replay === 'string') checkLength('replay', replay);
  const hole = typeof replay === 'string' ? readReplay(replay.trim()) : undefined;
  if (!hole) return refuse('replay', replay, 'the version 1 form, g1-rule-deal-seconds-moves');
  const scores = scoreHole(hole);
  if (!scores.over) refuse('replay', replay, 'a finished hole, but this one is unfinished');
  const { deal, ...played } = hole;
  return { ...scores, ...played, deal: deal.number };
}
