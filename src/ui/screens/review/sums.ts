import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { sum } from '../../../caddie/sight.js';
import { strokesOf } from '../../../engine/scoring.js';
import { toTenth } from '../../messages/counsel.js';
import type { Words } from '../../messages/words.js';
import { isJudged, type Review } from '../../state/review.js';

const UNKNOWN = '…';

export interface Sums {
  expected?: number;
  lost?: number;
  luck?: number;
  strokes: number;
}

/** Those known so far, in tenths. Luck is what is left over, so they add up as they are shown. */
export function sumsOf(review: Review): Sums {
  const { judged, positions, moves } = review;
  const strokes = strokesOf(positions[moves.length]);
  if (!judged.length) return { strokes };
  const expected = toTenth(judged[0].before);
  if (!isJudged(review)) return { strokes, expected };
  const lost = toTenth(sum(judged.map(({ cost }) => cost)));
  return { strokes, expected, lost, luck: toTenth(strokes - expected - lost) };
}

/** The score, taken apart into the table, the player's choices and the stock. */
export function sums({ say, tenths, number }: Words, review: Review): TemplateResult {
  const { expected, lost, luck, strokes } = sumsOf(review);
  const best = review.lines[0]?.strokes;
  const isHardStock = best !== undefined && expected !== undefined && best > expected;
  const signed = (value?: number): string =>
    value === undefined ? UNKNOWN : tenths(value, 'exceptZero');
  const row = (label: string, figure: string, about?: string): TemplateResult =>
    html`<div>
      <dt>${label} ${when(about, () => html`<small>${about}</small>`)}</dt>
      <dd><bdi>${figure}</bdi></dd>
    </div>`;
  const isOwn = review.whose === undefined;
  const promised = expected === undefined ? UNKNOWN : tenths(expected);
  return html`<div class="sums" aria-busy=${!isJudged(review)}>
    <h3>${say('sumHeading')}</h3>
    <dl>
      ${row(say('sumAverage'), promised, say('sumAverageAbout'))}
      ${row(say(isOwn ? 'sumChoices' : 'theirChoices'), signed(lost), say('sumChoicesAbout'))}
      ${row(say(luck ? (luck > 0 ? 'sumUnlucky' : 'sumLucky') : 'graphFlips'), signed(luck))}
      ${row(say(isOwn ? 'sumScore' : 'strokes'), number(strokes))}
    </dl>
    <p class="note">
      ${say(isHardStock ? 'bestHardStock' : 'bestThisStock', { n: best ?? UNKNOWN })}
    </p>
  </div>`;
}
