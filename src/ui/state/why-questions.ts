// What "Why?" would be asking, on each screen that offers it.
import type { Choice } from '../../caddie/advice.js';
import { lineFrom } from '../../caddie/explain.js';
import { lineOf } from '../../caddie/lines.js';
import { sightOf } from '../../caddie/sight.js';
import { choiceTried, isAnswered, type Puzzle } from './puzzle.js';
import type { Review } from './review.js';
import type { View } from './view.js';
import type { WhyQuestion } from './why.js';

const trying = (question: WhyQuestion, tried: Choice): WhyQuestion => ({
  ...question,
  played: lineFrom(sightOf(question.position), question.plan, tried),
});

/** In practice there is nothing to ask until a move has been tried, or the answer shown. */
export function questionInReview(review: Review): WhyQuestion | undefined {
  const { place, positions, moves, whose } = review;
  if (place.pane !== 'move' && place.pane !== 'practice') return undefined;
  const judged = review.judged.at(place.index);
  if (!judged) return undefined;
  const { advice, move, plan = [advice] } = judged;
  const question = { position: positions[place.index], plan };
  if (place.pane === 'practice' && !place.outcome) {
    const tried = advice.choices.find((choice) => choice.move === place.tried?.move);
    if (tried?.move !== move) return tried && trying(question, tried);
  }
  const played = move === advice.choices[0].move ? undefined : lineOf(moves.slice(place.index));
  return { ...question, played, isAnothers: whose !== undefined };
}

export function questionInPuzzle(puzzle: Puzzle): WhyQuestion | undefined {
  const { position, plan } = puzzle;
  const tried = choiceTried(puzzle);
  if (!plan || !(tried ?? isAnswered(puzzle))) return undefined;
  return tried && tried !== plan[0].choices[0]
    ? trying({ position, plan }, tried)
    : { position, plan };
}

function questionOnScreen({ screen, table, counsel }: View): WhyQuestion | undefined {
  if (screen.name === 'review') return questionInReview(screen.review);
  if (screen.name === 'puzzle') return questionInPuzzle(screen.puzzle);
  const plan = counsel?.from === 'caddie' ? counsel.plan : undefined;
  return plan && table && { position: table.game.position, plan };
}

/** Undefined where there is no advice, or no other move to compare it with. */
export function questionIn(view: View): WhyQuestion | undefined {
  const question = questionOnScreen(view);
  return question && question.plan[0].choices.length > 1 ? question : undefined;
}
