import { html, type TemplateResult } from 'lit';
import { firstExtra } from '../../state/extras.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, confirmation } from '../../widgets/controls.js';

const browse = ({ currentTarget }: Event): void =>
  (currentTarget as Element).parentNode?.querySelector('input')?.click();

/** Export, Import and Reset. */
export function dataTools(
  view: View,
  actions: Actions,
  screen: ScreenOf<'statistics'>,
): TemplateResult {
  const { say } = view.words;
  const ask = (isConfirming: boolean): void => actions.show({ ...screen, isConfirming });
  const reset = firstExtra(view.extras, 'reset') ?? {
    question: say('confirmReset'),
    erase: actions.eraseRecords,
  };
  const erase = (): void => {
    reset.erase();
    ask(false);
  };
  const load = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) actions.importFile(input.files[0]);
    // Or choosing the same file again would not count as a change.
    input.value = '';
  };
  if (screen.isConfirming) {
    return confirmation(view, reset.question, [say('erase'), erase], () => ask(false));
  }
  return html`<div class="actions">
    ${button(say('export'), actions.exportFile)}
    <button class="button" @click=${browse}>${say('import')}</button>
    ${button(say('reset'), () => ask(true))}
    <input type="file" hidden @change=${load} />
  </div>`;
}
