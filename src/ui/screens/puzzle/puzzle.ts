import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { legalMoves } from '../../../engine/position.js';
import { board, type BoardView } from '../../board/board.js';
import { badgeOf } from '../../messages/counsel.js';
import { describeRefusal, ranksThatFit } from '../../messages/narration.js';
import type { Words } from '../../messages/words.js';
import { choiceTried, isAnswered, isGood, type Puzzle } from '../../state/puzzle.js';
import type { Actions, View } from '../../state/view.js';
import { button, heading } from '../../widgets/controls.js';
import { counter } from '../table/counter.js';
import { explained } from '../review/explained.js';
import { gradeTag } from '../review/pane.js';

interface Part {
  marks: Partial<BoardView>;
  caption: unknown;
}

function prompt(words: Words, { position, tried, isShown }: Puzzle): string {
  const { say } = words;
  const legal = legalMoves(position);
  if (tried && !legal.includes(tried.move)) return describeRefusal(words, position, tried.move);
  if (tried ?? isShown) return say('thinking');
  if (legal.length === 1) return say('puzzleForced', { move: words.move(position, legal[0]) });
  return say(position.stockLeft ? 'puzzleAsk' : 'puzzleLast', ranksThatFit(words, position));
}

function question(words: Words, puzzle: Puzzle, actions: Actions): Part {
  const { position, tried } = puzzle;
  const choice = choiceTried(puzzle);
  const badge = choice && badgeOf(words, choice);
  const isRefused = tried && !legalMoves(position).includes(tried.move);
  return {
    marks: {
      onMove: actions.answer,
      refused: isRefused ? tried : undefined,
      played: isRefused ? undefined : tried?.move,
      badges: badge && new Map([[choice.move, badge]]),
    },
    caption: badge ? `${badge.spoken} ${words.say('tryAnother')}` : prompt(words, puzzle),
  };
}

/** The cards stay where they were, since the reason is about them. */
function answer(words: Words, puzzle: Puzzle): Part {
  const { say } = words;
  const { position } = puzzle;
  const plan = puzzle.plan!;
  const choice = choiceTried(puzzle);
  const other = choice === plan[0].choices[0] ? undefined : choice;
  const played = other?.givesUp ? [other.move, ...other.chain.slice(1)] : undefined;
  const { marks, caption } = explained(words, position, plan, played);
  return {
    marks: { ...marks, played: other?.move },
    caption: html`${when(choice && isGood(choice), () => gradeTag('best', say(other ? 'foundGood' : 'foundBest')))}
    ${other && badgeOf(words, other).spoken} ${caption}`,
  };
}

/** The counter is always there, since the reader has not seen the cards that have gone. */
export function puzzleScreen({ words }: View, actions: Actions, puzzle: Puzzle): TemplateResult {
  const { say } = words;
  const { position } = puzzle;
  const isDone = isAnswered(puzzle);
  const { marks, caption } = isDone ? answer(words, puzzle) : question(words, puzzle, actions);
  const onward = (): void => actions.stepPuzzle({ type: isDone ? 'again' : 'reveal' });
  return html`<div class="review puzzle" data-pane="practice">
    <header>${heading(say('puzzle'))} <small>${say(position.rule)}</small></header>
    ${board({ words, position, ...marks })}
    <div class="panel">
      ${counter(words, position)}<small class="legend" aria-hidden="true"
        >${say('puzzleDots')}</small
      >
      <div class="scroll" tabindex="0" role="group" aria-label=${say('puzzle')}>
        <p class="caption" aria-live="polite">${caption}</p>
      </div>
      <div class="actions">${button(say(isDone ? 'tryAgain' : 'showMe'), onward)}</div>
    </div>
  </div>`;
}
