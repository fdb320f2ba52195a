import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { legalMoves } from '../../../engine/position.js';
import { board, type BoardView } from '../../board/board.js';
import { describeChoice } from '../../messages/counsel.js';
import { describeRefusal, ranksThatFit } from '../../messages/narration.js';
import type { Words } from '../../messages/words.js';
import { choiceTried, isAnswered, isGood, type Puzzle } from '../../state/puzzle.js';
import type { Actions, View } from '../../state/view.js';
import { questionInPuzzle } from '../../state/why-questions.js';
import { button, heading } from '../../widgets/controls.js';
import { counter } from '../table/counter.js';
import { gradeTag } from '../review/pane.js';
import { caddieSays, whyButton } from '../why/ask.js';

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
  const isRefused = tried && !legalMoves(position).includes(tried.move);
  return {
    marks: {
      onMove: actions.answer,
      refused: isRefused ? tried : undefined,
      played: isRefused ? undefined : tried?.move,
    },
    caption: choice
      ? `${describeChoice(words, choice)} ${words.say('tryAnother')}`
      : prompt(words, puzzle),
  };
}

/** The cards stay where they were, since the reason is about them. */
function answer(words: Words, puzzle: Puzzle): Part {
  const { say } = words;
  const [best] = puzzle.plan![0].choices;
  const choice = choiceTried(puzzle);
  const other = choice === best ? undefined : choice;
  return {
    marks: { suggested: best.move, played: other?.move },
    caption: html`${when(choice && isGood(choice), () => gradeTag('best', say(other ? 'foundGood' : 'foundBest')))}
    ${other && describeChoice(words, other)} ${caddieSays(words, questionInPuzzle(puzzle)!)}`,
  };
}

/** The counter is always there, since the reader has not seen the cards that have gone. */
export function puzzleScreen(view: View, actions: Actions, puzzle: Puzzle): TemplateResult {
  const { words } = view;
  const { say } = words;
  const { position } = puzzle;
  const isDone = isAnswered(puzzle);
  const { marks, caption } = isDone ? answer(words, puzzle) : question(words, puzzle, actions);
  const onward = (): void => actions.stepPuzzle({ type: isDone ? 'again' : 'reveal' });
  return html`<div class="review puzzle" data-pane="practice">
    <header>${heading(say('puzzle'))} <small>${say(position.rule)}</small></header>
    ${board({ words, position, ...marks, afterWaste: whyButton(view, actions) })}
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
