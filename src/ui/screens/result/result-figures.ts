import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { pointsBreakdown } from '../../../engine/scoring.js';
import { MINUTE } from '../../../shared/dates.js';
import type { HoleResult } from '../../../play/game/reports.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import type { MessageKey } from '../../messages/catalogue.js';
import { describeResult } from '../../messages/narration.js';
import type { View } from '../../state/view.js';
import { figures, note, type Figure } from '../../widgets/controls.js';

export type Ended = Required<Snapshot>;

function holeFigures({ words, daily, journal }: View, result: HoleResult): Figure[] {
  const { say, number, duration } = words;
  const first = {
    golf: [say('par'), number(result.par)],
    points: undefined,
    casino: [say('cardsLeft'), number(result.cardsLeft)],
  }[result.scoring] as Figure | undefined;
  const list: Figure[] = [
    ...(first ? [first] : []),
    [say('longestChain'), number(result.longestChain)],
    [say('time'), duration(result.seconds)],
  ];
  if (scoringOf(result).isStaked) list.push([say('balance'), number(result.balance)]);
  if (daily.owns(result)) {
    const { current, best } = daily.streak(journal);
    list.push([say('streak'), number(current)], [say('bestStreak'), number(best)]);
  }
  return list;
}

function roundFigures({ words }: View, { state: { results, scoring, balance } }: Ended): Figure[] {
  const { say, number, duration } = words;
  const list: Figure[] = [
    [say('clears'), number(results.filter(({ cleared }) => cleared).length)],
    [say('longestChain'), number(Math.max(...results.map(({ longestChain }) => longestChain)))],
    [say('time'), duration(results.reduce((sum, { seconds }) => sum + seconds, 0))],
  ];
  return scoringOf({ scoring }).isStaked ? [...list, [say('balance'), number(balance)]] : list;
}

const bonuses = ({ words }: View, { game, result }: Ended): TemplateResult =>
  figures(
    Object.entries<number>({ ...pointsBreakdown(game.positions, result.seconds) }).map(
      ([part, points]) => [words.say(part as MessageKey), words.signed(points)],
    ),
    'ledger',
  );

function nextDaily({ words, daily, isNewDailyReady }: View): string {
  if (isNewDailyReady) return words.say('newDaily');
  const minutes = Math.ceil(daily.msUntilNext / MINUTE);
  return words.say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** What a hole's result shows once it is unfolded. */
export function holeDetails(view: View, table: Ended): TemplateResult {
  const { result } = table;
  const notes = [
    result.deals === 'winnable' && !result.cleared && view.words.say('clearExisted'),
    kindOf(result).isDated && nextDaily(view),
  ];
  return html`${figures(holeFigures(view, result))}
  ${when(scoringOf(result).isTimed, () => bonuses(view, table))} ${notes.map(note)}`;
}

/** The same for a round's. */
export const roundDetails = (view: View, table: Ended): TemplateResult =>
  html`${figures(roundFigures(view, table))}
  ${note(`${view.nameOf(table.result)}: ${describeResult(view.words, table.result)}`)}`;
