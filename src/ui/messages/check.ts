import type { Translation } from '../../shared/messages/catalogue.js';
import { TODAY } from '../../shared/messages/en/today.js';
import { warnOfMistakes } from '../../shared/messages/mistakes.js';
import { ENGLISH_PARTS } from './en.js';

/** It needs all the English, so it is later code. It stands in for `<golf-today>`, which must be small. */
export function checkTranslation(translation: Translation): void {
  warnOfMistakes(translation, ENGLISH_PARTS);
  warnOfMistakes(translation, [TODAY], 'today.');
}
