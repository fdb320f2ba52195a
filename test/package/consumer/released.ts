// Written against the types of the first release. It must go on compiling, unchanged.
import {
  dailyDeal,
  deal,
  GolfSolitaire,
  isClearable,
  scoreHole,
  solve,
  verifyReplay,
} from 'golf-solitaire';
import type {
  Card,
  Deal,
  DealOptions,
  Deals,
  GameState,
  GolfError,
  GolfSolitaireEventMap,
  Hint,
  Hole,
  HoleResult,
  Message,
  Messages,
  Mode,
  Move,
  NewGameOptions,
  ResultName,
  RoundResult,
  Rule,
  Scores,
  Scoring,
  Solution,
  VerifiedReplay,
} from 'golf-solitaire';

// prettier-ignore
const WELSH: Messages = {
  direction: '', title: '', round: '', single: '', daily: '', rule: '', 'king-stop': '',
  standard: '', 'ace-on-king': '', wrap: '', 'king-stop-about': '', 'standard-about': '',
  'ace-on-king-about': '', 'wrap-about': '', scoring: '', golf: '', points: '', casino: '',
  menu: '', options: '', continue: '', close: '', cancel: '', undo: '', redo: '', restart: '',
  hint: '', sound: '', tryAgain: '', newDeal: '', newRound: '', nextHole: '', review: '',
  share: '', dealNumber: '', open: '', badDealNumber: '', deal: '', holeOf: '', dailyOf: '',
  parOf: '', attempt: '', chainOf: '', balanceOf: '', hole: '', par: '', strokes: '', score: '',
  toPar: '', total: '', cardsLeft: '', longestChain: '', time: '', balance: '', scorecard: '',
  ace: '', jack: '', queen: '', king: '', clubs: '', diamonds: '', hearts: '', spades: '',
  column: '', columnFits: '', columnBlocked: '', columnEmpty: '', under: '', stock: '',
  waste: '', took: '', undone: '', fitting: '', nothingFits: '', cardInColumn: '', takeMove: '',
  flipMove: '', 'hint-clear': '', 'hint-chain': '', 'hint-flip': '', 'result-hole-in-one': '',
  'result-albatross': '', 'result-eagle': '', 'result-birdie': '', 'result-par': '',
  'result-bogey': '', 'result-double-bogey': '', 'result-triple-bogey': '', casinoWon: '',
  casinoEven: '', casinoLost: '', roundOver: '', cardPoints: '', timePenalty: '',
  speedBonus: '', stockBonus: '', firstStands: '', clearExisted: '', nextDaily: '',
  newDaily: '', playDaily: '', streak: '', bestStreak: '', copied: '', copyThis: '',
  reviewing: '', reviewSummary: '', reviewNote: '', moves: '', moveOf: '', moveBest: '',
  moveCost: '', moveSlip: '', better: '', bestLine: '', previous: '', next: '', watch: '',
  pause: '', playOn: '', settings: '', fromNextDeal: '', winnableOnly: '', fourColour: '',
  leftHanded: '', glow: '', resetBalance: '', records: '', bestHole: '', bestRound: '',
  holesPlayed: '', clears: '', history: '', ended: '', notWon: '', noHistory: '', export: '',
  import: '', reset: '', confirmReset: '', erase: '', imported: '', importTooLarge: '',
  importForeign: '', importDamaged: '', importNewer: '', storageBlocked: '', storageDamaged: '',
  storageNewer: '', badLink: '', help: '', helpRules: '', helpScoring: '', controls: '',
  helpControls: '', tips: '', helpTips: '',
};
const reworded: Partial<Messages> = { hint: { one: 'Tip', other: 'Tips' } };
export const word: Message = WELSH.hint;
GolfSolitaire.addMessages('cy', WELSH);
GolfSolitaire.addMessages('en', reworded);

const game = new GolfSolitaire();
const options: NewGameOptions = {
  mode: 'round',
  rule: 'wrap',
  seed: 7,
  scoring: 'points',
  deals: 'winnable',
};
Object.assign(game, {
  sound: false,
  disable: 'undo',
  shareUrl: null,
} satisfies Partial<GolfSolitaire>);
await game.newGame(options);
await game.nextHole();
export const hint: Hint | null = await game.hint();
export const done: boolean[] = [game.move('flip'), game.undo(), game.redo()];

const state: GameState = game.state!;
export const terms: [Mode, Rule, Scoring, Deals, string, Card] = [
  state.mode,
  state.rule,
  state.scoring,
  state.deals,
  state.seed,
  state.waste,
];
export const fitting = state.columns.filter((_, index) => state.playable.includes(index));

type Detail<Type extends keyof GolfSolitaireEventMap> = GolfSolitaireEventMap[Type]['detail'];
export const nameOf = (detail: Detail<'hole-complete'>): ResultName => detail.result;
export const holesOf = (detail: RoundResult): HoleResult[] => detail.results;
export const BLAME: Record<GolfError['code'], string> = {
  attribute: 'page',
  link: 'friend',
  import: 'file',
  storage: 'browser',
};
game.addEventListener('hole-complete', ({ detail }): VerifiedReplay => verifyReplay(detail.replay));

const dealOptions: DealOptions = { hole: 2, winnable: 'wrap' };
const cards: Deal = isClearable(deal(617), 'wrap')
  ? deal('x', dealOptions)
  : dailyDeal('2027-03-14');
const solution: Solution = solve(cards, 'wrap', ['flip', 0] satisfies Move[]);
const hole: Hole = { deal: cards, rule: 'wrap', moves: solution.moves, seconds: 60 };
export const scores: Scores = scoreHole(hole);
