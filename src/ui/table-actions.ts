import { legalMoves, type Move } from '../engine/position.js';
import { chooseSettings } from '../play/game/player.js';
import type { App } from './app.js';
import { announceRefusal } from './messages/narration.js';
import { toggleFullscreen } from './page/fullscreen.js';
import { TIP_ABOUT } from './state/counsel.js';
import { firstExtra } from './state/extras.js';
import type { Help } from './state/state.js';
import { warningOf } from './state/view-of.js';
import type { Actions, TableActions } from './state/view.js';

function play(app: App, move: Move): void {
  const { table, tip, counsel, settings } = app.view();
  if (!table) return;
  const { position } = table.game;
  if (!legalMoves(position).includes(move)) {
    app.feedback.refused();
    return app.dispatch({ type: 'refused', move }, (words) =>
      announceRefusal(words, position, move),
    );
  }
  // Flipping past the first tip is no sign of having understood it.
  const isTipSeen = tip && (tip !== 'tipTake' || move !== 'flip');
  const seen = counsel ? TIP_ABOUT[counsel.from] : isTipSeen && tip;
  app.session.play(move, seen && !settings[seen] ? { [seen]: true } : undefined);
}

function useHelp(app: App, help: Help): void {
  if (help === 'undo' || help === 'restart') app.session.dispatch({ type: help });
  else app.laterWait.run(() => void app.help.ask(help));
}

/** Help that would cost the player something, as a script has said, waits for them to confirm it. */
function pressHelp(app: App, help: Help): void {
  const { table, extras } = app.view();
  const isPossible = help === 'undo' || help === 'restart' ? table?.may[help] : !app.state.help;
  if (isPossible && !table?.game.over && firstExtra(extras, 'helpWarning')) {
    app.dispatch({ type: 'remember', changes: { warnedAbout: help } });
  } else useHelp(app, help);
}

function answerWarning(app: App, isMeant: boolean): void {
  const help = app.state.warnedAbout;
  app.dispatch({ type: 'remember', changes: { warnedAbout: undefined } });
  if (help && isMeant) useHelp(app, help);
}

function hush(app: App): void {
  const { tip, counsel, refusal } = app.view();
  if (tip && !counsel && !refusal) chooseSettings(app.session, { [tip]: true });
  app.dispatch({ type: 'hushed' });
}

function closeNotice({ state, session, dispatch }: App): void {
  if (state.notice) return dispatch({ type: 'notice' });
  const closedWarning = warningOf(state, session.store.failure);
  const changes = closedWarning
    ? { closedWarning }
    : { declinedDaily: session.context.daily.today };
  dispatch({ type: 'remember', changes });
}

/** The rest are in actions.ts, which may come later. */
export function tableActionsOf(app: App): TableActions {
  const { host, session, opener, dispatch, laterWait } = app;
  let all: Actions | undefined;
  const actions: TableActions = {
    show: (screen) => laterWait.run(() => dispatch({ type: 'show', screen })),
    back: () => dispatch({ type: 'back' }),
    play: (move) => play(app, move),
    command: (command) =>
      command.type === 'undo' || command.type === 'restart'
        ? pressHelp(app, command.type)
        : session.dispatch(command),
    start: (choices) => void opener.start(choices),
    resume: (id) => opener.resume(id),
    discard: (id) => opener.discard(id),
    showResult: (id) => opener.resume(id, true),
    nextHole: () => void opener.nextHole(),
    ask: (from) => pressHelp(app, from),
    answerWarning: (isMeant) => answerWarning(app, isMeant),
    hush: () => hush(app),
    closeNotice: () => closeNotice(app),
    choose: (changes) => chooseSettings(session, changes),
    toggleSound: () => {
      chooseSettings(session, { sound: !app.view().soundOn });
      app.feedback.unlockSound();
    },
    toggleFullscreen: () => toggleFullscreen(host),
    loadAgain: laterWait.hurry,
    all: (later) => (all ??= { ...actions, ...later.laterActionsOf(app) }),
  };
  return actions;
}
