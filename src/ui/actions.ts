import { legalMoves, type Move } from '../engine/position.js';
import { LAST_DEAL } from '../engine/seeds.js';
import { gameOf } from '../play/game/game.js';
import { logAtEnd } from '../play/journal/lookup.js';
import { writeShareLink } from '../play/links/share-link.js';
import { readDealNumber } from '../play/setup/deal-number.js';
import { kindOf } from '../play/setup/kinds.js';
import { writeDataFile } from '../play/storage/data-file.js';
import type { App } from './app.js';
import { describeFailure, describeImport, importFile } from './data/player-data.js';
import { download } from './host/files.js';
import { toggleFullscreen } from './host/fullscreen.js';
import { afterPaint } from './host/scheduler.js';
import { addressesOf, asOneText, shareText } from './host/share.js';
import { announceRefusal } from './messages/narration.js';
import { shareTextOf } from './messages/share-text.js';
import { reviewOf } from './state/review-steps.js';
import type { Screen } from './state/screen.js';
import { warningOf } from './state/view-of.js';
import type { Actions } from './state/view.js';

function play(app: App, move: Move): void {
  const { session, dispatch } = app;
  const { table, tip, counsel } = app.view();
  if (!table) return;
  const { position } = table.game;
  if (!legalMoves(position).includes(move)) {
    app.feedback.refused();
    return dispatch({ type: 'refused', move }, (words) => announceRefusal(words, position, move));
  }
  if (!session.dispatch({ type: 'move', move })) return;
  if (tip && !counsel) session.choose({ [tip]: true });
  if (!session.game?.over || app.state.screen.name !== 'table') return;
  // Drawing the result takes longer than a press should, so the last card sets off without it.
  dispatch({ type: 'show', screen: { name: 'table', result: 'waiting' } });
  void afterPaint().then(() => dispatch({ type: 'landing' }));
}

function hush(app: App): void {
  const { tip, counsel, refusal } = app.view();
  if (tip && !counsel && !refusal) app.session.choose({ [tip]: true });
  app.dispatch({ type: 'hushed' });
}

function closeNotice({ state, storage, launcher, dispatch }: App): void {
  if (state.notice) return dispatch({ type: 'notice' });
  const closedWarning = warningOf(state, storage.store.failure);
  const changes = closedWarning
    ? { closedWarning }
    : { declinedDaily: launcher.context.daily.today };
  dispatch({ type: 'remember', changes });
}

/** A typed number always opens that deal. A player who wanted a winnable one is told if it is not. */
async function openDealNumber(app: App, typed: string): Promise<void> {
  const deal = readDealNumber(typed);
  if (!deal) return app.notify(({ say }) => say('badDealNumber', { n: LAST_DEAL }));
  const { rule, scoring, deals, difficulty } = app.view().selection;
  await app.launcher.open({ choices: { rule, scoring, seed: `${deal}` }, intent: 'new' });
  if (deals === 'any' && difficulty === 'any') return;
  app.dispatch({ type: 'remember', changes: { doubtedDeal: deal } });
}

async function share(app: App): Promise<void> {
  const { host, page } = app;
  const view = app.view();
  if (!view.table) return;
  const { log } = view.table.game;
  const addresses = addressesOf(host.ownerDocument, app.launcher.options.shareUrl);
  // A link to this page would open its own daily, and not one that was begun on another.
  const isElsewhere = kindOf(log).isDated && !view.daily.owns(log);
  const url = isElsewhere
    ? ''
    : writeShareLink(addresses, log, { id: page.isFirst ? undefined : host.id });
  const message = app.events.offerShare({ text: shareTextOf(view, view.table), url });
  const outcome = message && (await shareText(host.ownerDocument.defaultView ?? window, message));
  if (outcome === 'copied') app.notify(({ say }) => say('copied'));
  if (message && outcome === 'manual' && app.state.screen.name === 'table') {
    app.dispatch({ type: 'show', screen: { name: 'table', shareText: asOneText(message) } });
  }
}

async function importChosenFile(app: App, file: Blob): Promise<void> {
  const outcome = await importFile(app, file);
  if (typeof outcome === 'string') {
    return app.reportError('import', (words) => describeFailure(words, outcome));
  }
  app.notify((words) => describeImport(words, outcome));
  app.events.send([['data-change', outcome.after]]);
}

/** What each of the player's actions does. */
export function actionsOf(app: App): Actions {
  const { host, session, launcher, dispatch } = app;
  const show = (screen: Screen): void => dispatch({ type: 'show', screen });
  return {
    show,
    back: () => dispatch({ type: 'back' }),
    play: (move) => play(app, move),
    command: (command) => session.dispatch(command),
    start: (choices) => void launcher.open({ choices, intent: 'new' }),
    resume: (id) => session.resume(id),
    discard: (id) => session.discard(id),
    nextHole: () => void session.nextHole(),
    openDealNumber: (typed) => void openDealNumber(app, typed),
    ask: (from) => void app.ask(from),
    hush: () => hush(app),
    closeNotice: () => closeNotice(app),
    review: (hole) => {
      const game = hole ? gameOf(logAtEnd(hole), []) : session.game;
      if (game) show({ name: 'review', review: reviewOf(game), back: app.state.screen });
    },
    stepReview: (change) => dispatch({ type: 'review', change }),
    share: () => void share(app),
    choose: (changes) => session.choose(changes),
    toggleSound: () => {
      session.choose({ sound: !app.view().soundOn });
      app.feedback.unlockSound();
    },
    toggleFullscreen: () => toggleFullscreen(host),
    resetBalance: () => {
      session.resetBalance();
      dispatch({ type: 'look' }, ({ say }) => say('balanceOf', { n: session.records.balance }));
    },
    eraseRecords: () => {
      app.storage.verdicts.clear();
      session.eraseRecords();
    },
    exportFile: () =>
      download(
        writeDataFile(session.journal),
        `golf-solitaire-${launcher.context.daily.today}.json`,
      ),
    importFile: (file) => void importChosenFile(app, file),
  };
}
