// The rule for names that look alike. WordPress's plugin follows the same steps, with the same table.
import LOOK_ALIKES from '../../../src/shared/look-alikes.json';

/** Characters that leave no mark. The last two are a blank Braille cell and a blank note head. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;

const PLAIN_FORMS = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([plain, others]) =>
    [...others].map((other) => [other, plain]),
  ),
);

/** These look like other Latin letters than their capitals do. */
const SMALL_GREEK: Record<string, string> = { η: 'n', ν: 'v', υ: 'u' };

export const tidySpaces = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, '');

/** Stored with each player, so a change here needs a migration. */
export function nameKey(name: string): string {
  let text = tidySpaces(withoutInvisibles(name).normalize('NFKD'));
  if (/[a-z]/i.test(text)) text = text.replace(/[ηνυ]/g, (letter) => SMALL_GREEK[letter]);
  // Down, up and down again, so that ẞ, ß and SS all meet.
  return [...text.toLowerCase().toUpperCase().toLowerCase()]
    .map((character) => PLAIN_FORMS.get(character) ?? character)
    .join('')
    .replaceAll('rn', 'm');
}
