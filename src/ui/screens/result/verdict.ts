import { html, type TemplateResult } from 'lit';
import { sum } from '../../../caddie/sight.js';
import type { HoleResult } from '../../../play/game/reports.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { toTenth } from '../../messages/counsel.js';
import type { Verdict, View } from '../../state/view.js';

function comparison({ words }: View, holes: HoleResult[], verdicts: Verdict[]): TemplateResult {
  const { say } = words;
  const you = sum(holes.map(({ strokes }) => strokes));
  const caddie = sum(verdicts.map((verdict) => verdict.caddie));
  // A round's figure is the sum of those that its holes showed.
  const lost = toTenth(sum(verdicts.map((verdict) => toTenth(verdict.lost))));
  const scores = scoringOf(holes[0]).isStrokes ? 'youAndCaddie' : 'youAndCaddieStrokes';
  return html`<b>${say(scores, { you, caddie })}</b>
    ${lost ? say('givenAway', { n: lost }) : say('noneGivenAway')}`;
}

/** What the caddie makes of these holes. Its room is kept from the start, so that nothing moves. */
export function verdictOn(view: View, holes: HoleResult[]): TemplateResult | undefined {
  if (!view.allows('review')) return undefined;
  const verdicts = holes.flatMap(({ replay }) => view.verdictOn(replay) ?? []);
  const isReady = verdicts.length === holes.length;
  return html`<p class="verdict" aria-live="polite" aria-busy=${!isReady}>
    ${isReady ? comparison(view, holes, verdicts) : view.words.say('judging')}
  </p>`;
}
