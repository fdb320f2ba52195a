/** WordPress's translation functions. Its tools find the texts by these names. */
interface Translation {
  __: (text: string, domain: string) => string;
  _n: (one: string, many: string, count: number, domain: string) => string;
  sprintf: (format: string, ...values: (string | number)[]) => string;
}

export const { __, _n, sprintf } = (window as unknown as { wp: { i18n: Translation } }).wp.i18n;

/** An element with attributes and children. A string among the children stays text. */
export function make(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
