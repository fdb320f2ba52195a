import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { LONGEST_NAME } from '../../../shared/player-name.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';

export const canShare = ({ allows }: View, { state }: Snapshot): boolean =>
  allows('share') && state.results.length === state.holes;

export const typedName = ({ currentTarget }: Event): string | undefined =>
  (currentTarget as Element).closest('.result')?.querySelector('input')?.value;

/** It is offered until the first Share, which takes what it holds. After that it is folded away. */
export function nameField(
  { words: { say }, settings }: View,
  actions: Actions,
  { isUnfolded }: ScreenOf<'table'>,
): unknown {
  // Keeping it as the focus left for Share would fold the field, and move Share from under the press.
  const keep = (event: Event): unknown =>
    isUnfolded && actions.choose({ playerName: typedName(event) });
  return when(
    settings.playerName === undefined || isUnfolded,
    () =>
      html`<label class="signature ${isUnfolded ? '' : 'asking'}">
        <input
          type="text"
          dir="auto"
          maxlength=${LONGEST_NAME}
          autocomplete="off"
          enterkeyhint="send"
          placeholder=${say('yourName')}
          .value=${settings.playerName ?? ''}
          @change=${keep}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && actions.share(typedName(event))}
        />
        <small>${say('nameInLink')}</small>
      </label>`,
  );
}
