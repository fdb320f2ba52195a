import type { TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { kindOf } from '../../play/setup/kinds.js';
import type { TableActions, View } from '../state/view.js';
import { button } from './controls.js';

/** Another game like the one on the table, if the page lets the player have one. */
export function newDealButton(view: View, actions: TableActions, look?: string): unknown {
  const { isDated, next: mode } = kindOf(view.table?.state);
  return when(view.allows('menu') || !(isDated || view.isPinned), () =>
    button(
      view.words.say(kindOf({ mode }).holes > 1 ? 'newRound' : 'newDeal'),
      () => actions.start({ ...view.selection, mode }),
      look,
    ),
  );
}

/** Opens today's daily, or a date's. Its rule and difficulty are not the player's to choose. */
export const openDaily = ({ selection }: View, actions: TableActions, date?: string): void =>
  actions.start({ mode: 'daily', scoring: selection.scoring, ...(date && { seed: date }) });

export const todaysDailyButton = (
  view: View,
  actions: TableActions,
  look?: string,
): TemplateResult => button(view.words.say('playDaily'), () => openDaily(view, actions), look);

/** Whether the player can get to the daily on this page. */
export const hasDaily = ({ allows, table }: View): boolean =>
  allows('menu') || kindOf(table?.state).isDated;

/** Whether the page leaves the player free to open other days. */
export const hasArchive = ({ allows, isPinned, table }: View): boolean =>
  allows('archive') && (allows('menu') || (kindOf(table?.state).isDated && !isPinned));
