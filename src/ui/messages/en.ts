import { CADDIE } from './en/caddie.js';
import { CHALLENGE } from './en/challenge.js';
import { DATA } from './en/data.js';
import { GAME } from './en/game.js';
import { HELP } from './en/help.js';
import { RESULT } from './en/result.js';
import { REVIEW } from './en/review.js';
import { STATISTICS } from './en/statistics.js';

/**
 * Every word that a player sees or hears. `{name}` is filled in; `n` picks among plural forms.
 * The parts are searched in turn: copying them into one object would hold up the start.
 */
export const ENGLISH_PARTS = [
  GAME,
  CADDIE,
  REVIEW,
  STATISTICS,
  DATA,
  HELP,
  CHALLENGE,
  RESULT,
] as const;
