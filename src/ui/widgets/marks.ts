import { html, type TemplateResult } from 'lit';
import type { GolfScore } from '../../play/journal/statistics.js';
import type { Words } from '../messages/words.js';
import { markOf } from './scorecard.js';

/** Strokes in their scorecard mark. */
export const markedStrokes = ({ number }: Words, score: GolfScore): TemplateResult =>
  html`<b class="mark ${markOf(score)}">${number(score.strokes)}</b>`;

/** A golf name for a list, where "Birdie!" is no longer news. */
export const calmName = (words: Words, score: Pick<GolfScore, 'result' | 'toPar'>): string =>
  words
    .golfName(score)
    .replace(/[¡!！]/g, '')
    .trim();
