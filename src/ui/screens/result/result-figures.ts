import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { pointsBreakdown, type PointsBreakdown } from '../../../engine/scoring.js';
import { MINUTE } from '../../../shared/dates.js';
import type { HoleResult } from '../../../play/game/reports.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { describeResult } from '../../messages/narration.js';
import { isRoundTotal } from '../../state/standings.js';
import type { View } from '../../state/view.js';
import { figures, note, type Figure } from '../../widgets/controls.js';

export type Ended = Required<Snapshot>;

/** How many figures show before the result is unfolded. */
const ON_THE_CARD = 3;
const DAYS_IN_WEEK = 7;

/** Those that bring a player back come first. */
function holeFigures({ words, daily, journal }: View, result: HoleResult): Figure[] {
  const { say, number, duration } = words;
  const { isStaked, isStrokes } = scoringOf(result);
  const list: Figure[] = [];
  if (daily.owns(result)) {
    const { current, best } = daily.streak(journal);
    list.push([say('streak', { n: current }), number(current)], [say('bestStreak'), number(best)]);
  }
  list.push([say('longestChain'), number(result.longestChain)]);
  if (isStrokes) list.push([say('par'), number(result.par)]);
  if (isStaked)
    list.push(
      [say('balance'), number(result.balance)],
      [say('cardsLeft', { n: result.cardsLeft }), number(result.cardsLeft)],
    );
  return [...list, [say('time'), duration(result.seconds)]];
}

function roundFigures({ words }: View, { state: { results, scoring, balance } }: Ended): Figure[] {
  const { say, number, duration } = words;
  const clears = results.filter(({ cleared }) => cleared).length;
  const list: Figure[] = [
    [say('clears', { n: clears }), number(clears)],
    [say('longestChain'), number(Math.max(...results.map(({ longestChain }) => longestChain)))],
  ];
  if (scoringOf({ scoring }).isStaked) list.push([say('balance'), number(balance)]);
  return [...list, [say('time'), duration(results.reduce((sum, { seconds }) => sum + seconds, 0))]];
}

const bonuses = ({ words }: View, { game, result }: Ended): TemplateResult =>
  figures(
    Object.entries<number>({ ...pointsBreakdown(game.positions, result.seconds) }).map(
      ([part, points]) => [words.say(part as keyof PointsBreakdown), words.signed(points)],
    ),
    'ledger',
  );

function nextDaily({ words, daily, isNewDailyReady }: View): string {
  if (isNewDailyReady) return words.say('newDaily');
  const minutes = Math.ceil(daily.msUntilNext / MINUTE);
  return words.say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A ball for each day of the streak's latest week, and the time until the next can be earned. */
function comeBack(view: View, result: HoleResult): TemplateResult {
  const { daily, journal } = view;
  const streak = daily.streak(journal).current;
  const earned = streak && ((streak - 1) % DAYS_IN_WEEK) + 1;
  const days = [...Array(DAYS_IN_WEEK).keys()].map(
    (day) => html`<i class=${day < earned ? 'earned' : ''}></i>`,
  );
  return html`<p class="come-back">
    ${when(daily.owns(result), () => html`<span class="streak-days">${days}</span>`)}
    <span>${nextDaily(view)}</span>
  </p>`;
}

function details(view: View, table: Ended): unknown {
  const { words } = view;
  const { result } = table;
  if (isRoundTotal(table))
    return note(words.labelled(view.nameOf(result), describeResult(words, result)));
  return [
    when(scoringOf(result).isTimed, () => bonuses(view, table)),
    note(result.deals === 'winnable' && !result.cleared && words.say('clearExisted')),
  ];
}

export function resultFigures(view: View, table: Ended, isUnfolded = false): TemplateResult {
  const { result } = table;
  const all = isRoundTotal(table) ? roundFigures(view, table) : holeFigures(view, result);
  return html`${figures(isUnfolded ? all : all.slice(0, ON_THE_CARD))}
  ${when(kindOf(result).isDated, () => comeBack(view, result))}
  ${when(isUnfolded, () => details(view, table))}`;
}
