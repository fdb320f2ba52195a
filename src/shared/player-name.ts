export const LONGEST_NAME = 24;

/** No name needs more, and tidying takes time. */
const LONGEST_READ = 1000;

/** Controls, direction marks and blanks that pass for letters. Joiners and emoji's selector stay. */
const UNSEEN = /(?![\u200c\u200d]|\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{DI}\u2800]/gu;

/** A tower of accents would be drawn over the lines round it. */
const MARKS_BEYOND_THREE = /(\p{M}{3})\p{M}+/gu;

/** Any text as one visible line of up to 24 characters, or as nothing. */
export function cleanName(text: string): string {
  const line = text
    .slice(0, LONGEST_READ)
    .replace(/\s/g, ' ')
    .replace(UNSEEN, '')
    .normalize()
    .replace(MARKS_BEYOND_THREE, '$1')
    .replace(/ +/g, ' ');
  const name = [...line.trim()].slice(0, LONGEST_NAME).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}
