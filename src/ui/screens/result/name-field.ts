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

/** Whether a link would carry a name that the player chooses here. */
const isNameForLinks = (view: View, table: Snapshot): boolean =>
  canShare(view, table) && view.allows('challenge') && !firstExtra(view.extras, 'playerName');

const isNameMissing = (view: View, table: Snapshot): boolean =>
  isNameForLinks(view, table) && view.settings.playerName === undefined;

const isAskingName = (view: View, screen: ScreenOf<'table'>, table: Snapshot): boolean =>
  !!screen.isNaming && isNameForLinks(view, table) && !mainButtonIn(view.extras)?.nameField;

/** The first Share asks for a name. Whatever the answer, it is not asked for again. */
export function pressShare(event: Event, view: View, actions: Actions, table: Snapshot): void {
  const name = typedName(event);
  if (name === undefined && isNameMissing(view, table)) actions.askName();
  else actions.share(name);
}

/** Whose name a share would carry. It may be that of someone else who played on this device. */
export function sender(
  view: View,
  actions: Actions,
  screen: ScreenOf<'table'>,
  table: Snapshot,
): unknown {
  const { say } = view.words;
  const name = view.settings.playerName;
  const isSent = canShare(view, table) && view.allows('challenge');
  if (!name || !isSent || mainButtonIn(view.extras)?.nameField) return undefined;
  const { isNaming = false } = screen;
  const toggle = (): void => actions.show({ ...screen, isNaming: !isNaming });
  return html`<p class="sender">
    <span>${say('sharingAs', { name })}</span>
    ${when(isNameForLinks(view, table), () => html`<button aria-expanded=${isNaming} @click=${toggle}>${say('changeName')}</button>`)}
  </p>`;
}

/** It shows when the first Share or a script's main button needs a name, and when the player wants to change one. */
export function nameField(
  view: View,
  actions: Actions,
  screen: ScreenOf<'table'>,
  table: Snapshot,
): unknown {
  const { words, settings, extras } = view;
  const main = mainButtonIn(extras);
  const isAsking = isAskingName(view, screen, table);
  const isChanging =
    (isAsking || screen.isUnfolded) &&
    isNameForLinks(view, table) &&
    settings.playerName !== undefined;
  const { label, hint } = main?.nameField ?? {
    label: words.say('yourName'),
    hint: words.say('nameInLink'),
  };
  // Keeping it as the focus left for Share would fold the field, and move Share from under the press.
  const keep = (event: Event): unknown =>
    isChanging && actions.choose({ playerName: typedName(event) });
  const enter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (main && (main.nameField || !isAsking)) pressWithName(event, main, actions);
    else actions.share(typedName(event));
  };
  return when(
    main?.nameField ?? (isAsking || isChanging),
    () =>
      html`<label class="signature ${isAsking ? 'asking' : isChanging ? '' : 'needed'}">
        ${when(isAsking, () => html`<b>${words.say('askName')}</b>`)}
        <input
          type="text"
          dir="auto"
          maxlength=${LONGEST_NAME}
          autocomplete="off"
          enterkeyhint="send"
          placeholder=${label}
          aria-label=${label}
          aria-describedby="name-hint"
          ?data-landing=${isAsking}
          ?required=${!!main?.nameField}
          .value=${settings.playerName ?? ''}
          @change=${keep}
          @keydown=${enter}
        />
        <small id="name-hint" dir="auto">${hint}</small>
      </label>`,
  );
}
