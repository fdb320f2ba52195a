import { html, svg, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RESULT_NAMES, type ResultName } from '../../../engine/scoring.js';
import type { FinishedFact } from '../../../play/journal/facts.js';
import { holeResult } from '../../../play/game/reports.js';
import { golfScore, type Statistics } from '../../../play/journal/statistics.js';
import type { Words } from '../../messages/words.js';
import { TREND_HOLES } from '../../state/statistics.js';
import type { View } from '../../state/view.js';
import { note } from '../../widgets/controls.js';
import { calmName } from '../../widgets/marks.js';

/** The first score over par that golf has no name for. */
const UNNAMED_OVER_PAR = 4;
/** In percent. The rest of its row is for the count and "Latest". */
const LONGEST_BAR = 58;

/** How many holes had each golf name. It is a table, and so is its own text form. */
export function histogram(words: Words, statistics: Statistics): TemplateResult {
  const { say, number } = words;
  const { rule, results, recent, holes, charted } = statistics;
  const latest = recent[0] && golfScore(recent[0].rule, recent[0].ending.strokes).result;
  // Under a low par, three under is already a clear.
  const bestUncleared = RESULT_NAMES.indexOf(golfScore(rule, 1).result);
  const names = RESULT_NAMES.filter((name, at) => !at || at >= bestUncleared || results[name]);
  const most = Math.max(1, ...names.map((name) => results[name] ?? 0));
  const label = (result: ResultName): string =>
    result === 'over-par'
      ? say('overParOrMore', { n: UNNAMED_OVER_PAR })
      : calmName(words, { result, toPar: 0 });
  const row = (name: ResultName, count = results[name] ?? 0): TemplateResult =>
    html`<tr class=${name === latest ? 'latest' : ''}>
      <th scope="row">${label(name)}</th>
      <td>
        <svg width="${(LONGEST_BAR * count) / most}%" aria-hidden="true"></svg>
        <b>${number(count)}</b>
        ${when(name === latest, () => html`<small>${say('latest')}</small>`)}
      </td>
    </tr>`;
  return html`<table class="histogram" aria-label=${say('histogram')}>
      ${names.map((name) => row(name))}
    </table>
    ${note(holes > charted && say('notCharted', { n: holes - charted }))}`;
}

const WIDTH = 300;
const FLOOR = 62;
const RISE = 44;

/** `losses` are the latest first, and fill in from that end as they are worked out. */
function trendLine({ say, tenths }: Words, losses: (number | undefined)[]): TemplateResult {
  const most = Math.max(1, ...losses.map((lost) => lost ?? 0));
  const points = losses.flatMap((lost, age) => {
    const fromEnd = (WIDTH * (age + 0.5)) / losses.length;
    const x = say('direction') === 'rtl' ? fromEnd : WIDTH - fromEnd;
    return lost === undefined ? [] : [{ x, y: FLOOR - (RISE * lost) / most, lost, age }];
  });
  const list = points.map(({ lost }) => tenths(lost)).reverse();
  return html`<svg
    class="trend"
    viewBox="0 0 ${WIDTH} ${FLOOR + 6}"
    role="img"
    aria-label=${list.length ? say('trendList', { list: list.join('; ') }) : say('trend')}
  >
    <path d="M0 ${FLOOR}H${WIDTH}" />
    <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    ${points.map(
      ({ x, y, lost, age }) =>
        svg`<circle class=${age ? '' : 'latest'} cx=${x} cy=${y} r=${age ? 2.5 : 4.5} />
          <text x=${x} y=${y - 8}>${tenths(lost)}</text>`,
    )}
  </svg>`;
}

/** The strokes that the player's choices cost in each recent hole. */
export function trend({ words, daily, verdictOn }: View, recent: FinishedFact[]): TemplateResult {
  const { say, tenths } = words;
  const losses = recent
    .slice(0, TREND_HOLES)
    .map((fact) => verdictOn(holeResult(fact, daily).replay)?.lost);
  const n = losses.length;
  const mean = losses.reduce((sum: number, lost) => sum + (lost ?? 0), 0) / n;
  const caption = losses.includes(undefined)
    ? say('trendWaiting')
    : say('trendMean', { strokes: tenths(mean), n });
  return html`<h3>${say('trend')}</h3>
    ${when(n > 1, () => trendLine(words, losses))} ${note(caption)}`;
}
