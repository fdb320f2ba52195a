import type { TemplateResult } from 'lit';
import type { App } from './app.js';
import { FocusKeeper } from './input/focus-keeper.js';
import { shortcutListener } from './input/keyboard.js';
import { later, prefetchLater } from './later/arrival.js';
import { shortcut } from './screens/shortcuts.js';
import { TapGuard } from './input/tap-guard.js';
import { mainButtonIn } from './state/extras.js';
import type { ScreenName } from './state/screen.js';
import { frame, type FrameInput } from './screens/frame.js';
import { ScrollKeeper } from './input/scroll-keeper.js';
import { Styles } from './styles/adopt.js';
import type { TableActions, View } from './state/view.js';
import { tableActionsOf } from './table-actions.js';

function screenNameOf({ screen, table }: View): ScreenName | undefined {
  if (screen.name === 'table' && table?.game.over && screen.result !== 'waiting') return 'result';
  return screen.name === 'blank' ? undefined : screen.name;
}

/** Whether there is more to draw than a table in play. */
function needsLater(view: View): boolean {
  const screen = screenNameOf(view);
  return !!((screen && screen !== 'table') || view.counsel || view.helpWarning || view.question);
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
    !!view.why,
    screen.name === 'table' && [
      id,
      hole,
      attempt,
      table?.game.over,
      screen.result === 'aside',
      screen.isFirst,
      screen.isUnfolded,
      screen.isNaming,
    ],
    later?.screenEntry(screen)?.scene?.(screen),
    !!notice || offersNewDaily,
    view.lateness,
    screen.name === 'table' && table?.game.over && !!mainButtonIn(view.extras),
  ].join();
}

/** Draws the app's view, and hears the player. */
export class Presenter {
  readonly #app: App;
  readonly #actions: TableActions;
  readonly #input: FrameInput;
  readonly #styles: Styles;
  #drawn?: View;
  #reported?: ScreenName;

  constructor(app: App) {
    const actions = tableActionsOf(app);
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
    this.#input.guard.scene = sceneOf(view);
    if (later && needsLater(view)) this.#styles.addOtherScreens(later.STYLES);
    return frame(view, this.#actions, this.#input);
  }

  hostUpdated(): void {
    const [app, view] = [this.#app, this.#drawn as View];
    app.serve(view);
    const screen = screenNameOf(view);
    const isIncomplete = !later && (needsLater(view) || !!app.attributes.latest.replay);
    // After a failure, the next try is the player's to ask for.
    if (isIncomplete && !view.lateness) app.laterWait.hurry();
    if (screen) prefetchLater();
    if (!screen || isIncomplete || screen === this.#reported) return;
    this.#reported = screen;
    app.events.send([['screen-change', { screen }]]);
  }
}
