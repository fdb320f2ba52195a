import { shuffle } from '../engine/deal.js';
import { legalMoves, positionAfter, type Move } from '../engine/position.js';
import { LAST_DEAL } from '../engine/seeds.js';
import { gameOf } from '../play/game/game.js';
import { logAtEnd } from '../play/journal/lookup.js';
import { readDealNumber } from '../play/setup/deal-number.js';
import { writeShareLink } from '../play/links/share-link.js';
import { writeDataFile } from '../play/storage/data-file.js';
import { canClear } from '../solver/search.js';
import type { App } from './app.js';
import { download } from './host/files.js';
import { toggleFullscreen } from './host/fullscreen.js';
import { afterPaint, runTask } from './host/scheduler.js';
import { asOneText, realAddress, shareText } from './host/share.js';
import { announceRefusal, describeRefusal } from './messages/narration.js';
import { shareTextOf } from './messages/share-text.js';
import { screenBefore } from './state/navigation.js';
import { describeFailure, describeImport, importFile } from './data/player-data.js';
import { HoleReview } from './advice/hole-review.js';
import type { Screen } from './state/screen.js';
import type { Actions } from './state/view.js';

/** Drawing the result takes longer than a press should, so the last card sets off without it. */
async function holdResult({ navigation }: App): Promise<void> {
  const waiting: Screen = { name: 'table', result: 'waiting' };
  navigation.show(waiting);
  await afterPaint();
  if (navigation.screen === waiting) navigation.show({ name: 'table', isAfterMove: true });
}

function play(app: App, move: Move): void {
  const { session, notices } = app;
  const position = session.game?.position;
  if (!position) return;
  if (!legalMoves(position).includes(move)) {
    app.refusal = { move, text: describeRefusal(app.page.words, position, move) };
    app.feedback.refused();
    return notices.announce(announceRefusal(app.page.words, position, move));
  }
  const [tip, counsel] = [app.tip, app.advisor.shown];
  if (!session.dispatch({ type: 'move', move })) return;
  if (tip && !counsel) session.choose({ [tip]: true });
  if (session.game?.over && app.navigation.screen.name === 'table') void holdResult(app);
}

function hush(app: App): void {
  const { tip, counsel, refusal } = app.view();
  if (tip && !counsel && !refusal) app.session.choose({ [tip]: true });
  app.refusal = undefined;
  app.advisor.drop();
  app.host.requestUpdate();
}

/** A typed number always opens that deal. A player who wanted a winnable one is told if it is not. */
async function openDealNumber(app: App, typed: string): Promise<void> {
  const { words, selection } = app.view();
  const deal = readDealNumber(typed);
  if (!deal) return app.notices.notify(words.say('badDealNumber', { n: LAST_DEAL }));
  const { rule, scoring, deals, difficulty } = selection;
  await app.launch({ choices: { rule, scoring, seed: `${deal}` }, intent: 'new' });
  if (deals === 'any' && difficulty === 'any') return;
  const search = canClear(positionAfter(shuffle(deal), rule, []));
  const isClearable = await runTask(search, new AbortController().signal);
  if (!isClearable && app.session.game?.log.deal === deal) {
    app.notices.notify(words.say('cannotClear', { deal: `${deal}` }));
  }
}

async function share(app: App): Promise<void> {
  const { host, page, navigation } = app;
  const view = app.view();
  if (!view.table) return;
  const address = app.launcher.options.shareUrl ?? realAddress(host.ownerDocument);
  const { log } = view.table.game;
  // A series' difficulty is its site's to say, so a link need not carry it.
  const linked = log.series ? { ...log, difficulty: 'any' as const } : log;
  const url = writeShareLink(address, linked, page.isFirst ? undefined : host.id);
  const message = app.events.offerShare({ text: shareTextOf(view, view.table), url });
  const outcome = message && (await shareText(host.ownerDocument.defaultView ?? window, message));
  if (outcome === 'copied') app.notices.notify(view.words.say('copied'));
  if (message && outcome === 'manual' && navigation.screen.name === 'table') {
    navigation.show({ name: 'table', shareText: asOneText(message) });
  }
}

async function importChosenFile(app: App, file: Blob): Promise<void> {
  const outcome = await importFile(app.session, file, () => app.launcher.request);
  const { words } = app.page;
  if (typeof outcome === 'string')
    return app.reportError('import', describeFailure(words, outcome));
  app.notices.notify(describeImport(words, outcome));
  app.events.send([['data-change', outcome.after]]);
}

/** What each of the player's actions does. */
export function actionsOf(app: App): Actions {
  const { host, session, navigation, notices, storage } = app;
  const today = (): string => app.launcher.context.daily.today;
  return {
    show: (screen) => navigation.show(screen),
    back: () =>
      navigation.show(screenBefore(navigation.screen, !!session.game) ?? navigation.screen),
    play: (move) => play(app, move),
    command: (command) => session.dispatch(command),
    start: (choices) => void app.launch({ choices, intent: 'new' }),
    resume: (id) => session.resume(id),
    nextHole: () => void session.nextHole(),
    openDealNumber: (typed) => void openDealNumber(app, typed),
    ask: (from) => void app.ask(from),
    hush: () => hush(app),
    closeNotice: () => {
      if (notices.passing) notices.notify();
      else if (storage.warning) storage.closeWarning();
      else app.declinedDaily = today();
      host.requestUpdate();
    },
    review: (hole) => {
      const game = hole ? gameOf(logAtEnd(hole), []) : session.game;
      const review = game && new HoleReview(game, () => host.requestUpdate());
      if (review) navigation.show({ name: 'review', review, back: navigation.screen });
    },
    share: () => void share(app),
    choose: (changes) => session.choose(changes),
    toggleSound: () => {
      session.choose({ sound: !app.soundOn });
      app.feedback.unlockSound();
    },
    toggleFullscreen: () => toggleFullscreen(host),
    resetBalance: () => {
      session.resetBalance();
      notices.announce(app.page.words.say('balanceOf', { n: session.records.balance }));
    },
    eraseRecords: () => {
      storage.verdicts.clear();
      session.eraseRecords();
    },
    exportFile: () => download(writeDataFile(session.journal), `golf-solitaire-${today()}.json`),
    importFile: (file) => void importChosenFile(app, file),
  };
}
