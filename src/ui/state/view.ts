// All that a screen is given: what to draw, and what the player can do about it.
import type { Verdict } from '../../caddie/verdict.js';
import type { Move } from '../../engine/position.js';
import type { Daily } from '../../play/daily/daily.js';
import type { Game } from '../../play/game/game.js';
import type { FinishedFact, Journal, Settings } from '../../play/journal/facts.js';
import type { Challenge } from '../../play/links/challenge.js';
import type { Feature, Theme } from '../../play/setup/options.js';
import type { Choices, Selection } from '../../play/setup/setup.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import type { Command } from '../../play/game/steps.js';
import type { Level } from '../../solver/rating.js';
import type { LaterCode } from '../later/arrival.js';
import type { Named } from '../messages/names.js';
import type { Words } from '../messages/words.js';
import type { Counsel } from './counsel.js';
import type { PuzzleChange } from './puzzle.js';
import type { Step } from './review-steps.js';
import type { Screen } from './screen.js';
import type { Extras, Question } from './extras.js';
import type { Help, Helper, Lateness } from './state.js';
import type { Why } from './why.js';

export type Tip = 'tipTake' | 'tipFlip' | 'tipScore';

export interface View {
  words: Words;
  screen: Screen;
  /** The game on the table, if one is dealt. */
  table?: Snapshot;
  journal: Journal;
  daily: Daily;
  settings: Settings;
  selection: Selection;
  theme: Theme;
  /** Whether that is the player's theme, and not the page's. */
  isPlayerTheme: boolean;
  /** Whether the page leaves the player no choice of theme. */
  isThemeFixed?: boolean;
  soundOn: boolean;
  /** Whether the page has named its deal. */
  isPinned: boolean;
  /** The page's seed as it was typed. */
  typedSeed?: string;
  /** Undefined where the browser, or the page, does not allow it. */
  isFullscreen?: boolean;
  counsel?: Counsel;
  why?: Why;
  /** Whether the caddie has been asked, and is taking a moment. */
  isThinking: boolean;
  /** The last move that was refused. */
  refusal?: { move: Move };
  tip?: Tip;
  /** How hard the deal on the table is, where that is shown and known. */
  rating?: Level;
  /** For the live region. */
  announcement: string;
  /** Something that the player must know, until they close it. */
  notice?: string;
  /** Set while the player is kept waiting for the later code. */
  lateness?: Lateness;
  extras: Extras[];
  /** A script's question, which covers the screen. */
  question?: Question;
  /** While the player is being asked whether they meant to use some help. */
  helpWarning?: Extras['helpWarning'] & { about: Help };
  /** Whether the daily on the table is no longer today's. */
  isNewDailyReady: boolean;
  /** Whether to say so over a game in play. */
  offersNewDaily: boolean;
  allows: (feature: Feature) => boolean;
  /** "Hole 3 of 9", "Deal 617" or "Harbour Golf No. 12". */
  nameOf: (game: Named) => string;
  /** The games that the menu can go back to. */
  offers: () => Game[];
  /** Undefined until it has been worked out. `advice/wanted.ts` says which ones are. */
  verdictOn: (replay: string) => Verdict | undefined;
}

/** What the player can do at a table in play. */
export interface TableActions {
  show: (screen: Screen) => void;
  back: () => void;
  /** A move by the player, who is told if it is refused. */
  play: (move: Move) => void;
  command: (command: Command) => void;
  start: (choices: Choices) => void;
  resume: (id: string) => void;
  discard: (id: string) => void;
  /** Goes back to a game, at its hole's first result if a later attempt is on its table. */
  showResult: (id: string) => void;
  nextHole: () => void;
  ask: (from: Helper) => void;
  answerWarning: (isMeant: boolean) => void;
  /** Closes whatever the table is saying: a hint, advice, a refusal or a tip. */
  hush: () => void;
  closeNotice: () => void;
  /** Another try at code that could not be loaded. */
  loadAgain: () => void;
  choose: (changes: Settings) => void;
  toggleSound: () => void;
  toggleFullscreen: () => void;
  /** These and the rest, which only the later code can make. */
  all: (later: LaterCode) => Actions;
}

export interface Actions extends TableActions {
  openDealNumber: (typed: string) => void;
  /** Shows a moment of the answer to "Why?", or closes it. `spoken` is for a screen reader. */
  showWhy: (why?: Why, spoken?: string) => void;
  /** Reviews a hole from the journal, or else the attempt on the table. It may open on a move to try. */
  review: (hole?: FinishedFact, practised?: number) => void;
  /** Reviews a rival's moves, beside the player's own. */
  watch: (rival: Challenge, hole: number) => void;
  /** Moves about the review that is open. */
  stepReview: (step: Step) => void;
  copyReplay: (replay: string) => void;
  /** Plays a move in the puzzle that is open. */
  answer: (move: Move) => void;
  stepPuzzle: (change: PuzzleChange) => void;
  askName: () => void;
  /** `name` is what stands in the result's field for it, if that is showing. */
  share: (name?: string) => void;
  sharePicture: (name?: string) => void;
  resetBalance: () => void;
  eraseRecords: () => void;
  exportFile: () => void;
  importFile: (file: Blob) => void;
}
