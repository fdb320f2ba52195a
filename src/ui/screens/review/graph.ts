import { html, svg, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { isMarked } from '../../../caddie/analysis.js';
import { strokesOf } from '../../../engine/scoring.js';
import type { Words } from '../../messages/words.js';
import { describeJudged, nameMove } from './commentary.js';
import type { PaneView } from './pane.js';
import { indexOf, isJudged, isMistake, type Review } from '../../state/review.js';

/** A move is a few pixels wide, so a tap this near a marked one is meant for it. */
const SNAP_PX = 12;
/** Any flatter, and a slip would look like a disaster. */
const LEAST_RANGE = 4;

/** The player's line and a rival's share one scale, so they lie together until they part. */
const stepsIn = ({ moves, own }: Review): number => Math.max(moves.length, own?.moves.length ?? 0);

/** The move under a tap `along` a graph of this width. A move's mark is at the end of its step. */
export function moveAt(review: Review, along: number, width: number): number {
  const { judged } = review;
  const step = width / stepsIn(review);
  const distance = (index: number): number => Math.abs((index + 1) * step - along);
  const [nearest] = [...judged.keys()]
    .filter((index) => isMarked(judged[index]) && distance(index) <= SNAP_PX)
    .sort((a, b) => distance(a) - distance(b));
  return nearest ?? Math.floor(along / step);
}

function rangeOf({ judged: shown, own }: Review): [low: number, high: number] {
  const values = [...shown, ...(own?.judged ?? [])].flatMap(({ before, cost, after }) => [
    before,
    before + cost,
    after,
  ]);
  const low = Math.floor(Math.min(...values));
  return [low, Math.max(low + LEAST_RANGE, Math.ceil(Math.max(...values)))];
}

/** In hundredths of the graph's box. A flip's step is its choice, if that cost, and then its luck. */
function curves(review: Review): TemplateResult {
  const { judged, own } = review;
  const [low, high] = rangeOf(review);
  const x = (index: number): number => (index / stepsIn(review)) * 100;
  const y = (strokes: number): number => ((high - strokes) / (high - low)) * 100;
  const ownLine = own?.judged.map(({ after }, index) => `L${x(index + 1)} ${y(after)}`).join('');
  const paths = {
    own: `M0 ${y(judged[0].before)}${ownLine ?? ''}`,
    steady: '',
    choices: '',
    flips: '',
  };
  const marks = judged.map((move, index) => {
    const { before, cost, after } = move;
    const isChance = move.move === 'flip' || !!move.luck;
    const turn = index + (isChance ? (cost ? 0.5 : 0) : 1);
    const chosen = `${x(turn)} ${y(before + cost)}`;
    if (turn > index) paths[cost ? 'choices' : 'steady'] += `M${x(index)} ${y(before)}L${chosen}`;
    if (isChance) paths.flips += `M${chosen}L${x(index + 1)} ${y(after)}`;
    const radius = isMistake(move) ? 4.5 : 3;
    return when(
      isMarked(move),
      () =>
        svg`<circle class=${move.grade} cx="${x(turn)}%" cy="${y(before + cost)}%" r=${radius} />`,
    );
  });
  return svg`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="start" d="M0 ${y(judged[0].before)}H100" />
      ${Object.entries(paths).map(([look, path]) => svg`<path class=${look} d=${path} />`)}
    </svg>${marks}`;
}

function describePoint({ say, tenths }: Words, review: Review, name: string): string {
  const { judged, moves } = review;
  const index = indexOf(review);
  const strokes = index < moves.length ? judged[index]?.before : undefined;
  return strokes === undefined
    ? name
    : `${name} ${say('expectedNow', { strokes: tenths(strokes) })}`;
}

/** The graph's text form: each move that it marks, and each flip that moved it a stroke. */
const turningPoints = (words: Words, review: Review): TemplateResult[] =>
  review.judged.flatMap((move, index) =>
    isMarked(move) || Math.abs(move.luck) >= 1
      ? html`<li>${describeJudged(words, review, index)}</li>`
      : [],
  );

const key = (look: string, label: string): TemplateResult =>
  html`<span
    ><svg viewBox="0 0 22 10"><path class=${look} d="M2 5h18" /></svg>${label}</span
  >`;

/** Expected strokes through the hole. It is a slider over the moves. */
export function graph({ words, review, take }: PaneView): TemplateResult {
  const { say, number } = words;
  const { judged, moves, place } = review;
  const index = indexOf(review);
  const axis = judged.length ? rangeOf(review).reverse() : [];
  const pick = ({ currentTarget, clientX, detail }: MouseEvent): void => {
    const { left, right, width } = (currentTarget as Element)
      .querySelector('svg')!
      .getBoundingClientRect();
    const along = say('direction') === 'rtl' ? right - clientX : clientX - left;
    // A screen reader's click has no place.
    take({ type: 'pick', index: detail ? moveAt(review, along, width) : index });
  };
  const share = (count: number): string => `${(count / stepsIn(review)) * 100}%`;
  const cursor = (): TemplateResult =>
    svg`<rect x=${share(index)} y="-4" width=${index < moves.length ? share(1) : 4} height="100%" />`;
  return html`<figure class="chart" aria-busy=${!isJudged(review)}>
    <figcaption>${say('graph')}</figcaption>
    <div
      class="graph"
      role="slider"
      tabindex="0"
      aria-label=${say('graph')}
      aria-valuemin="1"
      aria-valuemax=${moves.length + 1}
      aria-valuenow=${index + 1}
      aria-valuetext=${describePoint(words, review, nameMove(words, review, index))}
      @click=${pick}
    >
      <span class="axis">${axis.map((strokes) => html`<bdi>${number(strokes)}</bdi>`)}</span>
      <svg aria-hidden="true">
        ${when(place.pane === 'move', cursor)}${when(judged.length, () => curves(review))}
      </svg>
    </div>
    <p class="key" aria-hidden="true">
      ${when(review.own, () => [key('steady', review.whose ?? ''), key('own', say('you'))])}
      ${key('choices', say(review.whose === undefined ? 'graphChoices' : 'theirLine'))}${key('flips', say('graphFlips'))}
    </p>
    ${when(
      place.pane === 'summary',
      () =>
        html`<ul class="unseen">
          ${turningPoints(words, review)}
          ${when(review.own, ({ positions, moves }) => html`<li>${say('youScored', { n: strokesOf(positions[moves.length]) })}</li>`)}
        </ul>`,
    )}
  </figure>`;
}
