export const COLOURS = [
  'felt',
  'accent',
  'card-face',
  'card-back',
  'clubs',
  'diamonds',
  'hearts',
  'spades',
  'surface',
  'text',
  'sky',
] as const;

export const ACCEPTED_COLOURS = 'a colour such as #2f8150, navy or rgb(47, 129, 80)';

/** No room for `url()`, nor for `var()`, with which `CSS.supports` passes anything. */
const PLAIN_COLOUR = /^(#[\da-f]+|[a-z]+|(rgb|hsl)a?\([\d\s.,%/deg-]+\))$/i;

export function readColour(text: string): string | undefined {
  const colour = /^[\da-f]+$/i.test(text) ? `#${text}` : text;
  return PLAIN_COLOUR.test(colour) && CSS.supports('color', colour) ? colour : undefined;
}
