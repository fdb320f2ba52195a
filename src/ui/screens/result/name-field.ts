import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { cleanName, LONGEST_NAME } from '../../../shared/player-name.js';
import { firstExtra, mainButtonIn, type ResultButton } from '../../state/extras.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';

export const canShare = ({ allows }: View, { state }: Snapshot): boolean =>
  allows('share') && state.results.length === state.holes;

const fieldBeside = ({ currentTarget }: Event): HTMLInputElement | undefined =>
  (currentTarget as Element).closest('.result')?.querySelector('input') ?? undefined;

export const typedName = (event: Event): string | undefined => fieldBeside(event)?.value;

/** A script's main button takes the name from the field, as Share does. */
export function pressWithName(event: Event, { press }: ResultButton, actions: Actions): void {
  const field = fieldBeside(event);
  if (field?.reportValidity() === false) return;
  const playerName = field && cleanName(field.value);
  if (field) actions.choose({ playerName });
  press(playerName);
}

/**
 * It is offered until the first Share, which takes what it holds, and is then folded away. A script's
 * main button can call for it too.
 */
export function nameField(
  view: View,
  actions: Actions,
  { isUnfolded }: ScreenOf<'table'>,
  table: Snapshot,
): unknown {
  const { words, settings, extras } = view;
  const main = mainButtonIn(extras);
  const isForLinks =
    canShare(view, table) && view.allows('challenge') && !firstExtra(extras, 'playerName');
  const { label, hint } = main?.nameField ?? {
    label: words.say('yourName'),
    hint: words.say('nameInLink'),
  };
  // Keeping it as the focus left for Share would fold the field, and move Share from under the press.
  const keep = (event: Event): unknown =>
    isUnfolded && actions.choose({ playerName: typedName(event) });
  const enter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (main) pressWithName(event, main, actions);
    else actions.share(typedName(event));
  };
  return when(
    main?.nameField ?? (isForLinks && (settings.playerName === undefined || isUnfolded)),
    () =>
      html`<label class="signature ${isUnfolded ? '' : 'asking'}">
        <input
          type="text"
          dir="auto"
          maxlength=${LONGEST_NAME}
          autocomplete="off"
          enterkeyhint="send"
          placeholder=${label}
          aria-label=${label}
          aria-describedby="name-hint"
          ?required=${!!main?.nameField}
          .value=${settings.playerName ?? ''}
          @change=${keep}
          @keydown=${enter}
        />
        <small id="name-hint" dir="auto">${hint}</small>
      </label>`,
  );
}
