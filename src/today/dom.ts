// The teaser's markup never changes shape, so it does without Lit's templates, a sixth of its weight.

function filled<Made extends Element>(
  element: Made,
  attributes: Record<string, string>,
  children: Element[],
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const div = (look: string, ...children: Element[]): HTMLElement =>
  filled(document.createElement('div'), { class: look }, children);

const shape = (tag: string, attributes: Record<string, string>, children: Element[]): Element =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const path = (look: string, d: string): Element => shape('path', { class: look, d }, []);

/** A picture that is wider than its box keeps its lower right corner. */
export const picture = (look: string, size: string, ...paths: Element[]): Element =>
  shape(
    'svg',
    {
      class: look,
      viewBox: `0 0 ${size}`,
      preserveAspectRatio: 'xMaxYMax slice',
      'aria-hidden': 'true',
    },
    paths,
  );
