// The hole to show in an article, from a replay or from a friend's challenge link.
import { legalMoves } from '../src/engine/position.js';
import { writeReplay } from '../src/engine/replay.js';
import { decodeChallenge } from '../src/play/links/challenge.js';
import { readPastedReplay } from '../src/play/setup/shown-replay.js';
import type { Choices } from './choices.js';

export interface ChosenReplay {
  /** How many holes there are to choose from. */
  holes: number;
  attributes?: { replay: string; at?: string };
  faults?: { replay?: string; at?: string };
}

/** The link may come with the rest of its message, and mail programs escape it again. */
const CHALLENGE = /golf-vs(?:=|%(?:25)*3D)([a-z\d]*)/i;

const CHALLENGE_FAULTS = {
  challengeDamaged: 'This challenge link is cut short or changed. Copy all of it.',
  challengeNewer: 'This challenge link is from a newer version of the game.',
  challengeTooLong: 'This challenge link is longer than any that the game makes.',
};

const NO_MOVES = 'This link has the cards, but nobody’s moves. Share from a finished hole.';
const NO_REPLAY =
  'Paste a challenge link, or a replay from the game’s review. A replay starts with g1-.';

export const hasChallenge = (text: string): boolean => CHALLENGE.test(text);

export const isReplay = (text: string): boolean => 'moves' in readPastedReplay(text);

/** The replays in a text, or why it has none. */
function replaysIn(text: string): string[] | string {
  const code = CHALLENGE.exec(text)?.[1];
  if (code === undefined) return text.includes('golf-seed') ? NO_MOVES : [text];
  const challenge = decodeChallenge(code);
  if (typeof challenge === 'string') return CHALLENGE_FAULTS[challenge];
  return challenge.holes.map(({ replay }) => replay);
}

export function replayOf(choices: Choices): ChosenReplay {
  const replays = replaysIn(choices.replay);
  if (typeof replays === 'string') return { holes: 0, faults: { replay: replays } };
  const holes = replays.length;
  const read = readPastedReplay(replays[Number(choices.hole) - 1] ?? replays[0]);
  if (!('moves' in read)) {
    const { illegalMove } = read;
    const fault = illegalMove ? `Move ${illegalMove} of this replay is not legal.` : NO_REPLAY;
    return { holes, faults: { replay: fault } };
  }

  const { positions, moves, seconds } = read;
  const [{ deal, rule }] = positions;
  const upTo = (count?: number) =>
    writeReplay({ deal, rule, seconds, moves: moves.slice(0, count) });
  const at = choices.at.trim();
  // To be a puzzle, a finished hole must be cut before its last move.
  const mustCut = !!choices.puzzle && !legalMoves(positions[moves.length]).length;
  const last = moves.length - Number(mustCut);
  if ((at || mustCut) && !(/^\d+$/.test(at) && Number(at) <= last)) {
    const faults = { at: `Give a number of moves from 0 to ${last}.` };
    return { holes, attributes: { replay: upTo() }, faults };
  }
  const isCut = choices.puzzle && at;
  return { holes, attributes: isCut ? { replay: upTo(Number(at)) } : { replay: upTo(), at } };
}
