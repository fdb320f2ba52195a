// Every screen but the table. None of their code is needed before the first table is drawn.
import { boardAction } from '../board/keys.js';
import type { KeyAction, KeyPress } from '../input/keyboard.js';
import { isAnswered } from '../state/puzzle.js';
import { sceneOf as reviewScene } from '../state/review.js';
import type { Screen, ScreenOf } from '../state/screen.js';
import type { Actions, View } from '../state/view.js';
import { answerScreen } from './answer/answer.js';
import { archiveScreen } from './archive/archive.js';
import { helpScreen } from './help/help.js';
import { puzzleScreen } from './puzzle/puzzle.js';
import { reviewAction } from './review/keys.js';
import { reviewScreen } from './review/review.js';
import { settingsScreen } from './settings/settings.js';
import { statisticsScreen } from './statistics/statistics.js';
import { backdrop, titleScreen } from './title/title.js';

interface ScreenEntry<Shown extends Screen = Screen> {
  draw(view: View, actions: Actions, screen: Shown): unknown;
  /** What stands behind it, and stays from one such screen to the next. */
  backdrop?: () => unknown;
  /** What a key does, other than Escape and M. */
  keys?(press: KeyPress, view: View, actions: Actions, screen: Shown): KeyAction | undefined;
  /** Something that differs whenever the screen shows other controls. */
  scene?(screen: Shown): unknown;
}

type Name = Exclude<Screen['name'], 'blank' | 'table'>;

const SCREENS: { [Each in Name]: ScreenEntry<ScreenOf<Each>> } = {
  title: {
    draw: titleScreen,
    backdrop,
    scene: ({ discarding, isChoosing }) => [discarding, isChoosing],
  },
  settings: { draw: settingsScreen, backdrop, scene: ({ isConfirming }) => isConfirming },
  statistics: { draw: statisticsScreen, backdrop, scene: ({ isConfirming }) => isConfirming },
  help: { draw: helpScreen, backdrop },
  archive: { draw: archiveScreen, backdrop },
  answer: {
    draw: (view, actions, { contest }) =>
      view.table && answerScreen(view, actions, contest, view.table),
    backdrop,
  },
  review: {
    draw: reviewScreen,
    keys: (press, { words }, actions, { review }) =>
      reviewAction(press, review, actions.stepReview, words.say('direction') === 'rtl'),
    scene: ({ review }) => reviewScene(review),
  },
  puzzle: {
    draw: (view, actions, { puzzle }) => puzzleScreen(view, actions, puzzle),
    keys: (press, _, actions, { puzzle }) =>
      isAnswered(puzzle) ? undefined : boardAction(press, actions.answer),
    scene: ({ puzzle }) => isAnswered(puzzle),
  },
};

export const screenEntry = ({ name }: Screen): ScreenEntry | undefined =>
  name === 'blank' || name === 'table' ? undefined : SCREENS[name];
