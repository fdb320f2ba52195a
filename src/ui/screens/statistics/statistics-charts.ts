import { html, svg, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RESULT_NAMES, type ResultName } from '../../../engine/scoring.js';
import { golfScore, type Statistics } from '../../../play/journal/statistics.js';
import type { Words } from '../../messages/words.js';
import { note } from '../../widgets/controls.js';
import { calmName } from '../../widgets/marks.js';

/** The first score over par that golf has no name for. */
const UNNAMED_OVER_PAR = 4;
/** In percent. The rest of its row is for the count and "Latest". */
const LONGEST_BAR = 58;

/** How many holes had each golf name. It is a table, and so is its own text form. */
export function histogram(words: Words, statistics: Statistics): TemplateResult {
  const { say, number } = words;
  const { rules, results, recent, holes, charted } = statistics;
  const latest = recent[0] && golfScore(recent[0].rule, recent[0].ending.strokes).result;
  // Under a low par, three under is already a clear.
  const bestUncleared = Math.min(
    ...rules.map((rule) => RESULT_NAMES.indexOf(golfScore(rule, 1).result)),
  );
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
const FLOOR = 58;
const RISE = 40;
/** Any flatter, and chance would look like progress. */
const LEAST_RANGE = 10;

/** `handicaps` are the latest first, and fill in from that end as they are worked out. */
export function trendLine(
  { say, number }: Words,
  handicaps: (number | undefined)[],
): TemplateResult {
  const known = handicaps.filter((handicap) => handicap !== undefined);
  const low = Math.min(...known);
  const range = Math.max(LEAST_RANGE, Math.max(...known) - low);
  const points = known.map((handicap, age) => {
    const fromEnd = (WIDTH * (age + 0.5)) / handicaps.length;
    const x = say('direction') === 'rtl' ? fromEnd : WIDTH - fromEnd;
    return { x, y: FLOOR - (RISE * (handicap - low)) / range, handicap, age };
  });
  const list = known.map((handicap) => number(handicap)).reverse();
  return html`<svg
    class="trend"
    viewBox="0 0 ${WIDTH} ${FLOOR + 6}"
    role="img"
    aria-label=${list.length ? say('trendList', { list: list.join('; ') }) : say('handicap')}
  >
    <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    ${points.map(
      ({ x, y, handicap, age }) =>
        svg`<circle class=${age ? '' : 'latest'} cx=${x} cy=${y} r=${age ? 2.5 : 4.5} />
          <text x=${x} y=${y - 8}>${number(handicap)}</text>`,
    )}
  </svg>`;
}
