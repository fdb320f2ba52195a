import { __, make } from './page.js';

export function showReplay(replay: string, title: string): void {
  const dialog = make(
    'dialog',
    { class: 'golf-replay', 'aria-label': title },
    make(
      'form',
      { method: 'dialog' },
      make('h2', {}, title),
      make('button', { class: 'button' }, __('Close', 'golf-solitaire')),
    ),
    make('golf-solitaire', { replay, disable: 'storage share fullscreen sound' }),
  ) as HTMLDialogElement;
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
