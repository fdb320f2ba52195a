// Keeps the owner's choices over a reload.

const KEY = 'golf-solitaire-builder';

type Control = HTMLInputElement | HTMLSelectElement;

const controls = () => [...document.querySelectorAll<Control>('form input, form select')];

const isTicked = (control: Control): control is HTMLInputElement =>
  control.type === 'radio' || control.type === 'checkbox';

const keyOf = (control: Control): string =>
  control.id || (isTicked(control) ? `${control.name}=${control.value}` : control.name);

function restore(control: Control, kept: unknown): void {
  if (isTicked(control)) {
    if (typeof kept === 'boolean') control.checked = kept;
  } else if (typeof kept === 'string') {
    control.value = kept;
  }
}

export function recallChoices(): void {
  try {
    const kept: Record<string, unknown> = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    for (const control of controls()) restore(control, kept[keyOf(control)]);
  } catch {
    // With no storage, or damaged storage, the builder starts afresh.
  }
}

export function rememberChoices(): void {
  const choices = controls().map((control) => [
    keyOf(control),
    isTicked(control) ? control.checked : control.value,
  ]);
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(choices)));
  } catch {
    // The choices last until the page is left.
  }
}
