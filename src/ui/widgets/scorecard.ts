import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULES } from '../../engine/rules.js';
import { HOLES_IN_ROUND } from '../../engine/seeds.js';
import { totalsOf, type HoleResult } from '../../play/game/reports.js';
import { scoringOf } from '../../play/setup/scorings.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import type { Challenge } from '../../play/links/challenge.js';
import { standingName } from '../messages/rivals.js';
import type { Words } from '../messages/words.js';
import { totalOf } from '../state/standings.js';
import type { Actions, View } from '../state/view.js';

/** A longer name does not fit beside its scores on a phone, and goes above them. */
const NAME_BESIDE = 4;

/** One circle or square for one stroke under or over par, and two for more. */
export function markOf({ cleared, toPar }: Pick<HoleResult, 'cleared' | 'toPar'>): string {
  if (cleared) return 'hole-in-one';
  return `${toPar < 0 ? 'circle' : toPar > 0 ? 'square' : ''} ${Math.abs(toPar) > 1 ? 'double' : ''}`;
}

/** Thousands of points do not fit across a ninth of a phone, so these holes go five to a row. */
function pointsCard({ say, number }: Words, results: HoleResult[]): TemplateResult {
  const cells = [...Array(HOLES_IN_ROUND).keys()]
    .map((hole) => [number(hole + 1), results[hole] && number(results[hole].score)])
    .concat([[say('total'), number(totalsOf(results).score)]]);
  return html`<table class="scorecard points" part="scorecard" aria-label=${say('scorecard')}>
    ${[cells.slice(0, 5), cells.slice(5)].map(
      (row) =>
        html`<tbody>
          <tr>
            ${row.map(([label]) => html`<th scope="col">${label}</th>`)}
          </tr>
          <tr>
            ${row.map(([, points]) => html`<td>${points}</td>`)}
          </tr>
        </tbody>`,
    )}
  </table>`;
}

export function scorecard(
  view: View,
  actions: Actions,
  { state, rivals }: Snapshot,
): TemplateResult {
  const { words } = view;
  const { results } = state;
  const { say, number, signed } = words;
  const { rule, scoring } = results[0];
  // Rivals are compared in strokes, however each scored their own game.
  const { isTimed, isStaked } = scoringOf({ scoring: rivals.length ? 'golf' : scoring });
  if (isTimed) return pointsCard(words, results);
  const { par } = RULES[rule];
  const totals = totalsOf(results);
  const holes = [...Array(HOLES_IN_ROUND).keys()];
  const row = (
    label: string,
    cell: (hole: number) => unknown,
    total: string,
    look = '',
  ): TemplateResult =>
    html`<tr class=${look}>
      <th scope="row"><span>${label}</span></th>
      ${holes.map((hole) => html`<td>${cell(hole)}</td>`)}
      <td>${total}</td>
    </tr>`;
  const played = (cell: (result: HoleResult) => unknown) => (hole: number) =>
    results[hole] && cell(results[hole]);
  const strokes = (result: HoleResult): TemplateResult =>
    html`<b class="mark ${markOf(result)}">${number(result.strokes)}</b>
      <span class="unseen">${words.golfName(result)}</span>`;
  const runningTotal = ({ hole }: HoleResult): string =>
    signed(totalsOf(results.slice(0, hole)).toPar);
  const rivalRow = (rival: Challenge): TemplateResult => {
    // Only as far as the player has got, so that the totals compare.
    const soFar = rival.holes.slice(0, results.length);
    const helped = soFar.some(({ helped }) => helped);
    const name = standingName(words, { rival, helped }, rivals);
    const cell = (index: number): unknown => {
      if (!soFar[index]) return undefined;
      const strokes = number(soFar[index].strokes);
      if (!view.allows('review')) return strokes;
      const label = `${strokes} · ${say('watchMoves', { name, game: view.nameOf(results[index]) })}`;
      return html`<button aria-label=${label} @click=${() => actions.watch(rival, index + 1)}>
        ${strokes}
      </button>`;
    };
    return row(
      name,
      cell,
      number(totalOf(soFar)),
      name.length > NAME_BESIDE ? 'rival named-above' : 'rival',
    );
  };
  const cardsLeft = results.reduce((sum, result) => sum + result.cardsLeft, 0);

  return html`<table class="scorecard" part="scorecard" aria-label=${say('scorecard')}>
    <tr>
      <th scope="col">${say('hole')}</th>
      ${holes.map((hole) => html`<th scope="col">${number(hole + 1)}</th>`)}
      <th scope="col">${say('total')}</th>
    </tr>
    ${
      isStaked
        ? row(
            say('cardsLeft'),
            played((result) => number(result.cardsLeft)),
            number(cardsLeft),
          )
        : [
            row(say('par'), () => number(par), number(par * HOLES_IN_ROUND), 'par'),
            row(
              say(rivals.length ? 'you' : 'strokes'),
              played(strokes),
              number(totals.strokes),
              'strokes',
            ),
            row(say('toPar'), played(runningTotal), signed(totals.toPar), 'par narrow'),
            rivals.map(rivalRow),
          ]
    }
    ${when(isStaked, () =>
      row(
        words.scoreName(scoring),
        played(({ score }) => words.score(score, scoring)),
        words.score(totals.score, scoring),
        'narrow',
      ),
    )}
  </table>`;
}
