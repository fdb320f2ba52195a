// A result's one line of comparison: with the best rival, or else with the caddie.
import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { sum } from '../../../caddie/sight.js';
import type { Verdict } from '../../../caddie/verdict.js';
import type { Challenge } from '../../../play/links/challenge.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { toTenth } from '../../messages/counsel.js';
import { describeOutcome, rivalName, standingName } from '../../messages/rivals.js';
import { isRoundPlayed, standingsOf, totalOf, type Standing } from '../../state/standings.js';
import type { Actions, View } from '../../state/view.js';
import { button } from '../../widgets/controls.js';
import type { Ended } from './result-figures.js';

/** A longer name is cut short, since on a phone it would break in mid-word. */
const HEADLINE_NAME = 14;

/** The sum of the figures that the holes showed, once the caddie has judged them all. */
function verdictOver(
  { verdictOn }: View,
  replays: string[],
): Pick<Verdict, 'lost' | 'caddie'> | undefined {
  const verdicts = replays.flatMap((replay) => verdictOn(replay) ?? []);
  if (verdicts.length < replays.length) return undefined;
  const lost = toTenth(sum(verdicts.map(({ lost }) => toTenth(lost))));
  return { lost, caddie: sum(verdicts.map(({ caddie }) => caddie)) };
}

/** Its room is kept from the start, so that nothing moves when the caddie has judged. */
const line = (known: unknown, judged: unknown, isBusy: boolean, way: unknown): TemplateResult =>
  html`<div class="comparison ${known ? 'rivalled' : ''}">
    <p class="verdict" aria-busy=${isBusy}>${known} <span aria-live="polite">${judged}</span></p>
    ${way}
  </div>`;

/** Under the score of a second try at a round's last hole, it must be said that the round is meant. */
const scopeOf = ({ words }: View, table: Ended): string =>
  isRoundPlayed(table) && table.state.attempt > 1 ? `${words.say('round')} · ` : '';

function withCaddie(view: View, actions: Actions, table: Ended): TemplateResult {
  const { say } = view.words;
  const holes = isRoundPlayed(table) ? table.state.results : [table.result];
  const verdict = verdictOver(
    view,
    holes.map(({ replay }) => replay),
  );
  const scores = scoringOf(table.state).isStrokes ? 'youAndCaddie' : 'youAndCaddieStrokes';
  const outcome = (you: number, caddie: number): TemplateResult => {
    const key = you === caddie ? 'tiedCaddie' : you < caddie ? 'beatCaddie' : 'caddieWon';
    return html`<b>${say(key, { n: Math.abs(you - caddie) })}</b>
      ${scopeOf(view, table)}${say(scores, { you, caddie })}`;
  };
  const text = verdict ? outcome(totalOf(holes), verdict.caddie) : say('judging');
  return line('', text, !verdict, button(say('review'), actions.review));
}

/** Who chose better, which need not be who won. */
function describeChoices(
  view: View,
  you: Standing,
  best: Standing,
  name: string,
): string | undefined {
  const { say } = view.words;
  const [mine, theirs] = [you, best].map(({ replays }) => verdictOver(view, replays)?.lost);
  if (mine === undefined || theirs === undefined) return undefined;
  if (mine === theirs) return say('choseAlike');
  if (mine < theirs)
    return say(you.strokes > best.strokes ? 'butYouChoseBetter' : 'youChoseBetter');
  return say(you.strokes < best.strokes ? 'butRivalChoseBetter' : 'rivalChoseBetter', { name });
}

function withRival(
  view: View,
  actions: Actions,
  table: Ended,
  standings: Standing[],
): TemplateResult {
  const { words } = view;
  const { rivals, state } = table;
  const [you, best] = standings;
  const rival = best.rival as Challenge;
  const mayReview = view.allows('review');
  const choices = mayReview
    ? describeChoices(view, you, best, rivalName(words, rival, rivals, HEADLINE_NAME))
    : '';
  const scores = [you, best].map(
    (one) =>
      `${standingName(words, one, rivals, HEADLINE_NAME)}:\u00a0${words.number(one.strokes)}`,
  );
  const unit = scoringOf(state).isStrokes ? '' : `${words.say('strokes')} · `;
  const about = scopeOf(view, table) + unit;
  // A round's scorecard has both totals, so they are repeated only to say what they are of.
  const totals = (about || state.holes === 1) && about + scores.join(' · ');
  return line(
    html`<b>${describeOutcome(words, standings, rivals, HEADLINE_NAME)}</b>
      ${when(totals, () => html`<span>${totals}</span>`)}`,
    choices,
    choices === undefined,
    when(mayReview, () => button(words.say('watchRival'), () => actions.watch(rival, state.hole))),
  );
}

/** A group chat's players, the best first. */
function ranking(
  view: View,
  actions: Actions,
  table: Ended,
  standings: Standing[],
): TemplateResult {
  const { words } = view;
  const { say, number } = words;
  const row = (standing: Standing): TemplateResult => {
    const { rival, strokes } = standing;
    const name = standingName(words, standing, table.rivals);
    const label = say('watchMoves', { name, game: view.nameOf(table.state) });
    const watch = (rival: Challenge): TemplateResult =>
      html`<button aria-label=${label} @click=${() => actions.watch(rival, table.state.hole)}>
        ${name}
      </button>`;
    return html`<tr aria-current=${!rival}>
      <td>${number(1 + standings.filter((other) => other.strokes < strokes).length)}</td>
      <th scope="row">${rival && view.allows('review') ? watch(rival) : name}</th>
      <td>${number(strokes)}</td>
    </tr>`;
  };
  return html`<table class="standings" aria-label="${say('standings')} · ${say('strokes')}">
    ${[...standings].sort((a, b) => a.strokes - b.strokes).map(row)}
  </table>`;
}

export function comparison(view: View, actions: Actions, table: Ended): unknown {
  const { rivals, state } = table;
  if (!rivals.length) return when(view.allows('review'), () => withCaddie(view, actions, table));
  const standings = standingsOf(table);
  // A round's scorecard has a row for each already.
  const isGroup = rivals.length > 1 && state.holes === 1;
  return [
    withRival(view, actions, table, standings),
    when(isGroup, () => ranking(view, actions, table, standings)),
  ];
}
