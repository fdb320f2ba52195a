// The answer to "Why?": two ways played out on a copy of the table, as a list of scenes.
import type { Choice } from '../../caddie/advice.js';
import { demonstrate, type Demonstration, type Way } from '../../caddie/demonstration.js';
import { choiceOf, explain, firstMoveOf, lineFrom } from '../../caddie/explain.js';
import type { Plan } from '../../caddie/lines.js';
import { sightOf } from '../../caddie/sight.js';
import { DECK, rankOf, type Card } from '../../engine/cards.js';
import { advance, type Column, type Position } from '../../engine/position.js';

/** Why is the caddie's move best here? */
export interface WhyQuestion {
  position: Position;
  plan: Plan;
  /** The line that someone chose instead, which begins with another move. */
  played?: Column[];
  /** Whether that was a rival, or the player of a replay in a page. */
  isAnothers?: boolean;
}

export interface Scene {
  /** 0 for the caddie's, and 1 for the other. */
  way: number;
  /** How many of its moves have been made. */
  along: number;
  isEnding: boolean;
  position: Position;
  /** How long it stays, while the answer plays. */
  ms: number;
}

export interface Why {
  readonly question: WhyQuestion;
  /** The move that the other way begins with. */
  readonly choice: Choice;
  readonly otherName: 'otherWay' | 'yourWay' | 'playedWay';
  readonly shown: Demonstration;
  readonly scenes: Scene[];
  readonly at: number;
  readonly isPlaying: boolean;
}

const TAKE_MS = 480;
/** Long enough to read a way's name, or the note on a supposed flip. */
const LABEL_MS = 1000;
const ENDING_MS = 1900;

/** A supposed flip is played by the first card of its rank that is not in sight, and drawn with no suit. */
function afterSupposing(position: Position, rank: number): Position {
  const { columns, pile, stockLeft } = position;
  const seen = [...columns.flat(), ...pile];
  const standIn = DECK.find((card) => rankOf(card) === rank && !seen.includes(card))!;
  return { ...position, pile: [...pile, standIn], stockLeft: stockLeft - 1, chain: 0 };
}

function scenesOf(start: Position, { moves, steps }: Way, way: number): Scene[] {
  const positions = [start];
  moves.forEach((move, at) =>
    positions.push(
      move === 'flip'
        ? afterSupposing(positions[at], steps[at] as number)
        : advance(positions[at], move),
    ),
  );
  return positions.map((position, along) => {
    const isEnding = along === moves.length;
    const hasLabel = !along || moves[along - 1] === 'flip';
    return {
      way,
      along,
      isEnding,
      position,
      ms: isEnding ? ENDING_MS : hasLabel ? LABEL_MS : TAKE_MS,
    };
  });
}

/** Compares the caddie's way with the one that begins with `asked`, or else the likeliest. */
export function answerTo(question: WhyQuestion, asked?: Choice): Why {
  const { position, plan, played, isAnothers } = question;
  const isPlayed = played && (!asked || asked.move === firstMoveOf(played));
  const sight = sightOf(position);
  const explanation = explain(
    sight,
    plan,
    isPlayed ? played : asked && lineFrom(sight, plan, asked),
  );
  const shown = demonstrate(sight, explanation);
  return {
    question,
    choice: choiceOf(plan, explanation.other!),
    otherName:
      played?.join() === explanation.other!.join()
        ? isAnothers
          ? 'playedWay'
          : 'yourWay'
        : 'otherWay',
    shown,
    scenes: shown.ways.flatMap((way, index) => scenesOf(position, way, index)),
    at: 0,
    isPlaying: true,
  };
}

/** The cards in a scene that stand in for supposed flips. */
export function standInsOf({ question, shown }: Why, { way, position }: Scene): Card[] {
  const played = position.pile.slice(question.position.pile.length);
  return played.filter((_, at) => shown.ways[way].moves[at] === 'flip');
}

export const stoppedAt = (why: Why, at: number): Why => ({
  ...why,
  at: Math.max(0, Math.min(at, why.scenes.length - 1)),
  isPlaying: false,
});

export const atEndingOf = (why: Why, way: number): Why =>
  stoppedAt(
    why,
    why.scenes.findIndex((scene) => scene.way === way && scene.isEnding),
  );

/** The end of the way that is under way, or from there the end of the other. */
export function atNextEnding(why: Why): Why {
  const { way, isEnding } = why.scenes[why.at];
  return atEndingOf(why, isEnding ? 1 - way : way);
}
