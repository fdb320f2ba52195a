// What the review says of one move.
import { wasteOf } from '../../../engine/position.js';
import { strokesOf } from '../../../engine/scoring.js';
import { costShown, toTenth } from '../../messages/counsel.js';
import type { Words } from '../../messages/words.js';
import { partingOf, type Review } from '../../state/review.js';

type Comment = (words: Words, review: Review, index: number) => string;

/** What heads a hole that is not the player's. */
export const nameWhose = ({ say }: Words, { whose, positions }: Review): string | undefined =>
  whose === null ? say('deal', { deal: `${positions[0].deal.number}` }) : whose;

export function describeScore(words: Words, review: Review): string {
  const name = nameWhose(words, review);
  const n = strokesOf(review.positions[review.moves.length]);
  return name === undefined ? words.say('youScored', { n }) : words.say('theirScore', { name, n });
}

/** At the first move where a rival went another way, the one that the player made. */
export const describeOwn: Comment = ({ say, move }, review, index) =>
  review.own && index === partingOf(review)
    ? say('youPlayed', { move: move(review.positions[index], review.own.moves[index]) })
    : '';

export const nameMove: Comment = ({ say, move }, { positions, moves }, index) =>
  index < moves.length
    ? say('moveOf', { n: index + 1, move: move(positions[index], moves[index]) })
    : say('finalPosition');

export const describeCost: Comment = ({ say }, { judged }, index) => {
  const { cost, advice } = judged[index];
  if (!cost) return say(advice.choices.length > 1 ? 'moveBest' : 'reason-only-move');
  const n = costShown(cost);
  return n ? say('moveCost', { n }) : say('moveCostLittle');
};

export const describeLuck: Comment = ({ say, card }, { judged, positions }, index) => {
  const { move, luck } = judged[index];
  const n = toTenth(Math.abs(luck));
  if (move !== 'flip' || !n) return '';
  const turned = card(wasteOf(positions[index + 1]));
  return say(luck < 0 ? 'luckyCard' : 'unluckyCard', { card: turned, n });
};

export const describeJudged: Comment = (words, review, index) =>
  [nameMove, describeCost, describeLuck].map((comment) => comment(words, review, index)).join(' ');
