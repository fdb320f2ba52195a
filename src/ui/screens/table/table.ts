import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { fairway } from '../../art/fairway.js';
import { ICONS } from '../../art/icons.js';
import { board } from '../../board/board.js';
import { later } from '../../later/arrival.js';
import { suggestedBy } from '../../state/counsel.js';
import type { ScreenOf } from '../../state/screen.js';
import type { TableActions, View } from '../../state/view.js';
import { bar } from './bar.js';
import { iconButton } from '../../widgets/controls.js';
import { counter } from './counter.js';

function undoTools({ words }: View, actions: TableActions, { may }: Snapshot): TemplateResult[] {
  return (['undo', 'redo', 'restart'] as const).map((type) =>
    iconButton(words.say(type), ICONS[type], () => actions.command({ type }), {
      enabled: may[type],
      ...(type === 'undo' && { look: 'large', part: type, isCaptioned: true }),
    }),
  );
}

const helpTools = ({ words, allows, table }: View, actions: TableActions): TemplateResult[] =>
  (['hint', 'caddie'] as const).filter(allows).map((from) =>
    iconButton(words.say(from), ICONS[from], () => actions.ask(from), {
      enabled: !table?.game.over,
      look: 'large',
      part: from,
      isCaptioned: true,
    }),
  );

export function tableScreen(
  view: View,
  actions: TableActions,
  screen: ScreenOf<'table'>,
  table: Snapshot,
): TemplateResult {
  const { words, counsel, refusal } = view;
  const { game, state } = table;
  const showsResult = game.over && !screen.result && !!later;
  return html`<div
    class="table ${showsResult ? 'covered' : ''}"
    ?data-cleared=${!state.cardsLeft}
    data-tip=${(!counsel && !refusal && view.tip) || nothing}
  >
    ${bar(view, actions, table)}
    ${board({
      words,
      position: game.position,
      onMove: screen.result === 'aside' ? undefined : actions.play,
      isCovered: showsResult,
      suggested: counsel && suggestedBy(counsel),
      refused: refusal,
      beforeStock: html`<div class="tools undo-tools">
        ${when(view.allows('undo'), () => undoTools(view, actions, table))}
      </div>`,
      afterWaste: html`<div class="tools">${helpTools(view, actions)}</div>
        ${fairway(game.position, words.number(state.hole))}`,
    })}
    ${when(view.settings.counter && view.allows('caddie'), () => counter(words, game.position))}
    ${view.extras.map(({ footnote }) => footnote && html`<p class="footnote" dir="auto">${footnote}</p>`)}
    ${when(showsResult, () => later?.resultSheet(view, actions.all(later), screen, table as Required<Snapshot>))}
  </div>`;
}
