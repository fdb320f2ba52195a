export const ACCEPTED_FONTS = 'font names with commas between, such as Georgia, serif';

const NAME = /^[\p{L}\p{M}\p{N} ._-]+$/u;

function readFamily(text: string): string | undefined {
  const name = text.trim().replace(/^["'‘“]|["'’”]$/g, '');
  if (!NAME.test(name)) return undefined;
  // A generic family such as sans-serif must not be quoted, and Source Sans 3 must.
  return /^-?[a-z][a-z-]*$/i.test(name) ? name : `'${name}'`;
}

/** A value for `font-family` that can hold nothing but names. */
export function readFont(text: string): string | undefined {
  const families = text.split(',').map(readFamily);
  const font = families.join(', ');
  return !families.includes(undefined) && CSS.supports('font-family', font) ? font : undefined;
}
