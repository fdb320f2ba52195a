// The `replay` and `at` attributes, as editors paste and type them.
import { complaint, type Complain } from '../../engine/errors.js';
import {
  advance,
  legalMoves,
  positionsOf,
  type Move,
  type Position,
} from '../../engine/position.js';
import { readReplay } from '../../engine/replay.js';
import type { Hole } from '../../engine/scoring.js';
import { tidyText } from '../../engine/text.js';

/** A replay has at most 77 characters. The rest is room for what is pasted round them. */
const LONGEST_PASTE = 1000;

/** A hole, finished or not, with the opening position and then the one after each move. */
export interface PlayedHole {
  positions: Position[];
  moves: Move[];
  seconds: number;
}

/** Why a text is no replay. With neither field, it does not have the form of one. */
export interface ReplayFault {
  illegalMove?: number;
  /** A share link is what an author is likeliest to have at hand. */
  isLink?: boolean;
}

export interface ShownReplay extends PlayedHole {
  /** How many moves have been played when it opens. */
  at?: number;
}

const isAbsent = (raw: unknown): boolean =>
  raw === undefined || raw === null || (typeof raw === 'string' && !raw.trim());

function holeIn(text: unknown): Hole | undefined {
  if (typeof text !== 'string' || text.length > LONGEST_PASTE) return undefined;
  // No replay has any punctuation but its dashes.
  const plain = tidyText(text)
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?!-)[\s\p{Cf}\p{P}`]/gu, '');
  return readReplay(plain);
}

/** Spaces, line breaks, punctuation, capitals and the kind of dash do not matter. */
export function readPastedReplay(text: unknown): PlayedHole | ReplayFault {
  const hole = holeIn(text);
  if (!hole) return typeof text === 'string' && /golf-(seed|vs)/.test(text) ? { isLink: true } : {};
  const { deal, rule, moves, seconds } = hole;
  const positions = positionsOf(deal, rule, []);
  for (const move of moves) {
    const position = positions[positions.length - 1];
    if (!legalMoves(position).includes(move)) return { illegalMove: positions.length };
    positions.push(advance(position, move));
  }
  return { positions, moves, seconds };
}

function readAt(raw: unknown, last: number, complain: Complain): number | undefined {
  if (isAbsent(raw)) return undefined;
  const isShort =
    typeof raw === 'number' || (typeof raw === 'string' && raw.length < LONGEST_PASTE);
  const text = isShort ? tidyText(`${raw}`) : '';
  if (/^\d+$/.test(text) && Number(text) <= last) return Number(text);
  complain(complaint('at', raw, `a number of moves from 0 to ${last}`));
  return undefined;
}

export function readShownReplay(
  { replay, at }: { replay?: unknown; at?: unknown },
  complain: Complain,
): ShownReplay | ReplayFault | undefined {
  if (isAbsent(replay)) return undefined;
  const read = readPastedReplay(replay);
  if ('moves' in read) return { ...read, at: readAt(at, read.moves.length, complain) };
  const accepted = read.illegalMove
    ? `legal moves, but move ${read.illegalMove} is not`
    : 'the form g1-rule-deal-seconds-moves';
  complain(complaint('replay', replay, accepted));
  return read;
}
