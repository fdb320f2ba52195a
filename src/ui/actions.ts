import type { Choice } from '../caddie/advice.js';
import { sightOf } from '../caddie/sight.js';
import { legalMoves, type Move } from '../engine/position.js';
import { LAST_DEAL } from '../engine/seeds.js';
import { gameOf, resultsOf, secondsOf } from '../play/game/game.js';
import { eraseRecords, resetBalance } from '../play/game/player.js';
import type { FinishedFact } from '../play/journal/facts.js';
import { logAtEnd } from '../play/journal/lookup.js';
import type { Challenge } from '../play/links/challenge.js';
import { readDealNumber } from '../play/setup/deal-number.js';
import { readPastedReplay } from '../play/setup/shown-replay.js';
import { writeDataFile } from '../play/storage/data-file.js';
import { weighOnce } from './advice/weighing.js';
import type { App } from './app.js';
import { describeFailure, describeImport, importFile } from './data/player-data.js';
import { download } from './data/files.js';
import { rivalName } from './messages/rivals.js';
import { askName, copyReplay, share, sharePicture } from './sharing/share.js';
import { isGood } from './state/puzzle.js';
import { practising, reviewOf } from './state/review-steps.js';
import type { Actions, TableActions } from './state/view.js';

/** A typed number always opens that deal. A player who wanted a winnable one is told if it is not. */
async function openDealNumber(app: App, typed: string): Promise<void> {
  const deal = readDealNumber(typed);
  if (!deal) return app.notify(({ say }) => say('badDealNumber', { n: LAST_DEAL }));
  const { rule, scoring, deals, difficulty } = app.view().selection;
  await app.opener.start({ rule, scoring, seed: `${deal}` });
  if (deals === 'any' && difficulty === 'any') return;
  app.dispatch({ type: 'remember', changes: { doubtedDeal: deal } });
}

function review(app: App, hole?: FinishedFact, practised?: number): void {
  const game = hole ? gameOf(logAtEnd(hole), []) : app.view().table?.game;
  if (!game) return;
  const review = {
    ...reviewOf({ ...game, seconds: secondsOf(game) }),
    isHinted: game.log.hints > game.log.advice,
    place: practising(practised),
  };
  app.dispatch({ type: 'show', screen: { name: 'review', review, back: app.state.screen } });
}

function watch(app: App, rival: Challenge, hole: number): void {
  const { words, table, screen: back } = app.view();
  const played = readPastedReplay(rival.holes[hole - 1].replay);
  if (!table || !('moves' in played)) return;
  const { positions, moves } = gameOf(logAtEnd(resultsOf(table.game)[hole - 1]), []);
  const whose = rivalName(words, rival, table.rivals);
  const review = { ...reviewOf(played), whose, own: { positions, moves, judged: [] } };
  app.dispatch({ type: 'show', screen: { name: 'review', review, back } });
}

async function answer(app: App, move: Move): Promise<void> {
  const { screen } = app.state;
  if (screen.name !== 'puzzle') return;
  const { position } = screen.puzzle;
  app.dispatch({ type: 'puzzle', change: { type: 'try', move } });
  if (!legalMoves(position).includes(move)) return;
  const advice = await app.searches.ask('caddie', weighOnce(sightOf(position)));
  const choice = advice.choices.find((legal) => legal.move === move) as Choice;
  app.events.send([['puzzle-answer', { move, cost: choice.givesUp, correct: isGood(choice) }]]);
}

async function importChosenFile(app: App, file: Blob): Promise<void> {
  const outcome = await importFile(app, file);
  if (typeof outcome === 'string') {
    return app.reportError('import', (words) => describeFailure(words, outcome));
  }
  app.notify((words) => describeImport(words, outcome));
  app.events.send([['data-change', outcome.after]]);
}

/** What the player can do on the screens that come later than the table. */
export function laterActionsOf(app: App): Omit<Actions, keyof TableActions> {
  const { session, dispatch } = app;
  return {
    openDealNumber: (typed) => void openDealNumber(app, typed),
    review: (hole, practised) => review(app, hole, practised),
    watch: (rival, hole) => watch(app, rival, hole),
    showWhy: (why, spoken) => dispatch({ type: 'why', why }, spoken ? () => spoken : undefined),
    stepReview: (change) => dispatch({ type: 'review', change }),
    copyReplay: (replay) => void copyReplay(app, replay),
    answer: (move) => void answer(app, move),
    stepPuzzle: (change) => dispatch({ type: 'puzzle', change }),
    askName: () => askName(app),
    share: (name) => void share(app, name),
    sharePicture: (name) => void sharePicture(app, name),
    resetBalance: () => {
      resetBalance(session);
      dispatch({ type: 'look' }, ({ say }) => say('balanceOf', { n: session.records.balance }));
    },
    eraseRecords: () => {
      session.store.verdicts.clear();
      eraseRecords(session);
    },
    exportFile: () =>
      download(
        new Blob([writeDataFile(session.store.read())], { type: 'application/json' }),
        `golf-solitaire-${session.context.daily.today}.json`,
      ),
    importFile: (file) => void importChosenFile(app, file),
  };
}
