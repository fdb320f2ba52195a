/** The events that tell the course of a game, whose order is fixed. */
export const GAME_EVENTS = [
  'hole-start',
  'score-change',
  'hole-complete',
  'round-complete',
  'golf-error',
];

/** Every event that the element fires. */
export const EVENTS = [
  ...GAME_EVENTS,
  'first-move',
  'data-change',
  'golf-share',
  'screen-change',
  'puzzle-answer',
];
