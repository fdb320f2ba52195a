/** An element that index.html is known to have. */
export function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`index.html has no ${selector}.`);
  return found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The help under a field says what it takes, and turns red while the field is marked. */
export function markInvalid(field: HTMLInputElement, isInvalid: boolean): void {
  field.setCustomValidity(isInvalid ? 'This cannot work.' : '');
  field.setAttribute('aria-invalid', `${isInvalid}`);
}
