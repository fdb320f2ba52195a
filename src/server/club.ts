import { Board } from './board.js';
import { Daily } from './daily.js';
import { ProgressFiles } from './progress-files.js';
import { RateLimit } from './rate-limit.js';
import { ScoreFile } from './score-file.js';
import type { Settings } from './settings.js';

/** Progress is saved every two seconds during play, perhaps from several tabs. */
const SAVES_A_MINUTE = 120;

/** All that a running server holds. */
export interface Club {
  settings: Settings;
  daily: Daily;
  board: Board;
  progress: ProgressFiles;
  posts: RateLimit;
  saves: RateLimit;
}

export async function openClub(settings: Settings): Promise<Club> {
  const daily = new Daily(settings.daily);
  const board = new Board(daily, new ScoreFile(settings.scoresFile), settings.scoresADay);
  await board.load();
  return {
    ...{ settings, daily, board },
    progress: new ProgressFiles(settings.progressFolder),
    posts: new RateLimit(settings.postsAMinute),
    saves: new RateLimit(SAVES_A_MINUTE),
  };
}
