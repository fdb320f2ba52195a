import type { Rule } from '../../engine/rules.js';
import type { Game } from '../../play/game/game.js';
import type { Contest, Opening } from '../../play/opening/opening.js';
import type { Scoring } from '../../play/setup/setup.js';
import type { Puzzle } from './puzzle.js';
import type { Review } from './review.js';

/** Which screen is up, with all that it remembers while it is. `back` is where Close leads. */
export type Screen =
  /** Nothing has been asked for yet. */
  | { name: 'blank' }
  /** The result is part of it: it covers the table once the hole is over, unless `result` holds it off. */
  | {
      name: 'table';
      result?: 'waiting' | 'aside';
      /** Whether the hole's first attempt is shown, in place of a later one. */
      isFirst?: boolean;
      /** Whether the result shows all that it has. */
      isUnfolded?: boolean;
      /** Whether the result is asking for the name to share under. */
      isNaming?: boolean;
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
      rule?: Rule | 'all';
      scoring?: Scoring;
      recentRows?: number;
      isConfirming?: boolean;
    }
  /** `date` is the day that the keyboard is on. Its month is the one shown. */
  | { name: 'archive'; back: Screen; date?: string }
  /** That of a replay in a page has no way back. */
  | { name: 'review'; back?: Screen; review: Review }
  /** Who won the challenge that a link answers. */
  | { name: 'answer'; contest: Contest }
  | { name: 'puzzle'; puzzle: Puzzle };

export type ScreenOf<Name extends Screen['name']> = Extract<Screen, { name: Name }>;

/** As `screen-change` reports it. */
export type ScreenName = Exclude<Screen['name'], 'blank'> | 'result';

/** Where Close and Escape lead from a screen, if anywhere. */
export function screenBefore(screen: Screen, hasGame: boolean): Screen | undefined {
  if (screen.name === 'title' && screen.discarding) return { ...screen, discarding: undefined };
  const back = 'back' in screen ? screen.back : undefined;
  if (back?.name === 'table')
    return { name: 'table', isFirst: back.isFirst, isUnfolded: back.isUnfolded };
  const leadsToPlay =
    screen.name === 'title' ||
    screen.name === 'answer' ||
    (screen.name === 'table' && screen.isFirst);
  return back ?? (leadsToPlay && hasGame ? { name: 'table' } : undefined);
}

/** Whether the game in play is what the player sees, so that its clock runs. */
export const isAtTable = (screen: Screen): boolean => screen.name === 'table' && !screen.isFirst;

export const showsResult = (screen: Screen, game?: Game): boolean =>
  screen.name === 'table' && (!!screen.isFirst || (!!game?.over && screen.result !== 'aside'));

/** Whether the page's `replay` is what is shown. */
export const isReplay = (screen: Screen): boolean =>
  screen.name === 'puzzle' || (screen.name === 'review' && !screen.back);

/** Undefined for a game, whose deal has brought up the table already. */
export function screenOf({ shows, contest }: Opening): Screen | undefined {
  if (contest) return { name: 'answer', contest };
  if (shows === 'first-result') return { name: 'table', isFirst: true };
  return shows === 'game' ? undefined : { name: shows === 'title' ? 'title' : 'blank' };
}
