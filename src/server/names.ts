import { LONGEST_NAME, Rejection } from '../club/protocol.js';

/** Characters that leave no mark. The last two are a blank Braille cell and a blank note head. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Controls, halves of characters, and the overrides that make one name read as another. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202d\u202e]/u;

const tidySpaces = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The same for names that differ only in letter case, width, spacing or invisible characters. */
export const nameKey = (name: string): string =>
  // Down, up and down again, so that ẞ, ß and SS all meet.
  tidySpaces(
    name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase().toUpperCase().toLowerCase(),
  );

export function readName(name: unknown): string {
  const text = typeof name === 'string' ? name.trim() : '';
  if (!text || [...text].length > LONGEST_NAME || FORBIDDEN.test(text)) {
    throw new Rejection('name', `A name is one line of 1 to ${LONGEST_NAME} characters.`);
  }
  if (!VISIBLE.test(nameKey(text)))
    throw new Rejection('name', 'A name needs something that shows.');
  return tidySpaces(text);
}
