import type { Rule } from '../../engine/rules.js';
import type { Scoring } from '../../play/setup/setup.js';
import type { Review } from './review.js';

/** Which screen is up, with all that it remembers while it is. `back` is where Close leads. */
export type Screen =
  /** Nothing has been asked for yet. */
  | { name: 'blank' }
  /** The result is part of it: it covers the table once the hole is over, unless `result` holds it off. */
  | {
      name: 'table';
      result?: 'waiting' | 'aside';
      /** Whether a move led here, so that a result must let its card land. */
      isAfterMove?: boolean;
      shareText?: string;
    }
  /** `discarding` is the id of the game that the player is being asked about. */
  | { name: 'title'; isChoosing?: boolean; showsAllGames?: boolean; discarding?: string }
  | { name: 'settings'; back: Screen; isConfirming?: boolean }
  | { name: 'help'; back: Screen }
  | {
      name: 'statistics';
      back: Screen;
      games?: 'daily' | 'all';
      rule?: Rule;
      scoring?: Scoring;
      recentRows?: number;
      isConfirming?: boolean;
    }
  /** `date` is the day that the keyboard is on. Its month is the one shown. */
  | { name: 'archive'; back: Screen; date?: string }
  | { name: 'review'; back: Screen; review: Review };

export type ScreenOf<Name extends Screen['name']> = Extract<Screen, { name: Name }>;

/** As `screen-change` reports it. */
export type ScreenName = Exclude<Screen['name'], 'blank'> | 'result';

/** Where Close and Escape lead from a screen, if anywhere. */
export function screenBefore(screen: Screen, hasGame: boolean): Screen | undefined {
  if ('back' in screen) return screen.back.name === 'table' ? { name: 'table' } : screen.back;
  return screen.name === 'title' && hasGame ? { name: 'table' } : undefined;
}
