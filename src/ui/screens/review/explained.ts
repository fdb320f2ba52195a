import { html, type TemplateResult } from 'lit';
import { explain } from '../../../caddie/explain.js';
import { lineOf, type Plan } from '../../../caddie/lines.js';
import { sightOf } from '../../../caddie/sight.js';
import type { Move, Position } from '../../../engine/position.js';
import type { BoardView } from '../../board/board.js';
import { badgesOf } from '../../messages/counsel.js';
import { describeExplanation, listLines } from '../../messages/explanation.js';
import type { Words } from '../../messages/words.js';

export interface Explained {
  marks: Pick<BoardView, 'suggested' | 'played' | 'badges' | 'lines'>;
  caption: TemplateResult;
}

/**
 * The caddie's line in a position, with what each other move costs, and why it beats the moves
 * `played` from there, which must begin with a worse one. Without them it takes the most tempting.
 */
export function explained(
  words: Words,
  position: Position,
  plan: Plan,
  played?: Move[],
): Explained {
  const [advice] = plan;
  const lines = explain(sightOf(position), plan, played && lineOf(played));
  return {
    marks: {
      suggested: advice.choices[0].move,
      played: played?.[0],
      badges: badgesOf(words, advice),
      lines,
    },
    caption: html`${words.say('caddieSays', { advice: describeExplanation(words, position, lines) })}
      <span class="unseen">${listLines(words, position, lines)}</span>`,
  };
}
