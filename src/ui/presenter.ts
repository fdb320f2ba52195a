import type { TemplateResult } from 'lit';
import { actionsOf } from './actions.js';
import type { App } from './app.js';
import { FocusKeeper } from './input/focus-keeper.js';
import { shortcutListener } from './input/keyboard.js';
import { shortcut } from './screens/shortcuts.js';
import { TapGuard } from './input/tap-guard.js';
import { mainButtonIn } from './state/extras.js';
import { isAnswered } from './state/puzzle.js';
import { sceneOf as reviewScene } from './state/review.js';
import type { ScreenName } from './state/screen.js';
import { frame, type FrameInput } from './screens/frame.js';
import { ScrollKeeper } from './input/scroll-keeper.js';
import { Styles } from './styles/adopt.js';
import type { Actions, View } from './state/view.js';

function screenNameOf({ screen, table }: View): ScreenName | undefined {
  if (screen.name === 'table' && table?.game.over && screen.result !== 'waiting') return 'result';
  return screen.name === 'blank' ? undefined : screen.name;
}

/** Text that differs whenever other controls lie under the player's finger. */
function sceneOf(view: View): string {
  const question = view.helpWarning ?? view.question;
  // It covers the rest, which may change beneath it.
  if (question) return question.text;
  const { screen, table, notice, offersNewDaily } = view;
  const { id, hole, attempt } = table?.game.log ?? {};
  return [
    screen.name,
    'isConfirming' in screen && screen.isConfirming,
    'discarding' in screen && screen.discarding,
    'isChoosing' in screen && screen.isChoosing,
    screen.name === 'table' && [
      id,
      hole,
      attempt,
      table?.game.over,
      screen.result === 'aside',
      screen.isFirst,
      screen.isUnfolded,
    ],
    screen.name === 'review' && reviewScene(screen.review),
    screen.name === 'puzzle' && isAnswered(screen.puzzle),
    !!notice || offersNewDaily,
    screen.name === 'table' && table?.game.over && !!mainButtonIn(view.extras),
  ].join();
}

/** Draws the app's view, and hears the player. */
export class Presenter {
  readonly #app: App;
  readonly #actions: Actions;
  readonly #input: FrameInput;
  readonly #styles: Styles;
  #drawn?: View;
  #reported?: ScreenName;

  constructor(app: App) {
    const actions = actionsOf(app);
    /** Any real press inside the element, the end of a drag included. */
    const gesture = ({ isTrusted }: Event): void => {
      if (!isTrusted) return;
      app.session.playerActed();
      app.feedback.unlockSound();
    };
    this.#app = app;
    this.#actions = actions;
    this.#styles = new Styles(app.host);
    this.#input = {
      keys: shortcutListener((press) => shortcut(press, app.view(), actions), gesture),
      guard: new TapGuard(),
      gesture: { handleEvent: gesture, capture: true },
      takeKeys: { handleEvent: new FocusKeeper(app.host).takeKeys, capture: true },
    };
    new ScrollKeeper(app.host, () => app.state.screen);
    app.host.addController(this);
  }

  render(): TemplateResult {
    const view = (this.#drawn = this.#app.view());
    const screen = screenNameOf(view);
    this.#input.guard.scene = sceneOf(view);
    const isPlainTable = screen === 'table' && !view.settings.counter;
    if ((screen && !isPlainTable) || view.helpWarning || view.question)
      this.#styles.addOtherScreens();
    return frame(view, this.#actions, this.#input);
  }

  hostUpdated(): void {
    this.#app.serve(this.#drawn);
    const screen = this.#drawn && screenNameOf(this.#drawn);
    if (!screen || screen === this.#reported) return;
    this.#reported = screen;
    this.#app.events.send([['screen-change', { screen }]]);
  }
}
