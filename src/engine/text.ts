export const LONGEST_TEXT = 100_000;

/** Normalising sorts each run of combining marks, in time that grows with its square. */
const MOST_MARKS = 10_000;
const NOT_MARKS = /[^\p{M}\uff9e\uff9f]+/gu;

export const ACCEPTED_SIZE = `at most ${LONGEST_TEXT} characters and ${MOST_MARKS} combining marks`;

/** Whether text is small enough to tidy. Every reader asks this, or a stricter question, first. */
export const isReadable = (text: string): boolean =>
  text.length <= MOST_MARKS ||
  (text.length <= LONGEST_TEXT && text.replace(NOT_MARKS, '').length <= MOST_MARKS);

/** Text without the padding at its ends. A pattern ending in `+$` would take quadratic time. */
export function trimEnds(text: string, isPadding: (character: string) => boolean): string {
  let start = 0;
  let end = text.length;
  while (start < end && isPadding(text[start])) start++;
  while (end > start && isPadding(text[end - 1])) end--;
  return text.slice(start, end);
}

const PADDING = ` "'‘’“”„«»′`;

/**
 * Text without the differences that typing brings: case, width, spacing and enclosing quotes.
 * Frozen, as seeds pass through it.
 */
export const tidyText = (text: string): string =>
  trimEnds(
    text.normalize('NFKC').toLowerCase().normalize('NFKC').replace(/\s+/g, ' '),
    (character) => PADDING.includes(character),
  );
