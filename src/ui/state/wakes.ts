import { MINUTE } from '../../shared/dates.js';
import { kindOf } from '../../play/setup/kinds.js';
import { scoringOf } from '../../play/setup/scorings.js';
import { showsResult } from './screen.js';
import type { Change } from './steps.js';
import type { View } from './view.js';

const LINE_STEP_MS = 650;

/** A change that comes by itself. */
export interface Wake {
  /** Absent: as soon as the screen has been painted. */
  ms?: number;
  change: Change;
  /** The wait goes on, through other changes, for as long as this is the same. */
  since?: object;
}

/** When what is on screen next depends on the time, if it does. */
export function nextWake(
  { screen, table, daily, why }: View,
  isClockRunning: boolean,
): Wake | undefined {
  const look = (ms: number): Wake => ({ ms, change: { type: 'look' } });
  if (why?.isPlaying) {
    const [at, { ms }] = [why.at + 1, why.scenes[why.at]];
    const next = { ...why, at, isPlaying: at < why.scenes.length - 1 };
    return { ms, change: { type: 'why', why: next }, since: why };
  }
  if (screen.name === 'review') {
    const { place, lines } = screen.review;
    if (place.pane !== 'line' || !place.isPlaying || !lines[place.index]) return undefined;
    return { ms: LINE_STEP_MS, change: { type: 'review', change: { type: 'tick' } }, since: place };
  }
  if (screen.name === 'table' && screen.result === 'waiting') {
    return { change: { type: 'landing' }, since: screen };
  }
  const log = table?.game.log;
  if (log && isClockRunning && scoringOf(log).isTimed) return look(1000 - (log.ms % 1000));
  if (screen.name !== 'title' && screen.name !== 'archive' && !kindOf(log).isDated)
    return undefined;
  const showsCountdown = showsResult(screen, table?.game);
  return look(showsCountdown ? daily.msUntilNext % MINUTE || MINUTE : daily.msUntilNext);
}
