// Every way in which what the screens show can change, as pure functions.
import type { Move } from '../../engine/position.js';
import type { Cause } from '../../play/game/changes.js';
import type { Game } from '../../play/game/game.js';
import type { Opening } from '../../play/opening/opening.js';
import type { Feature } from '../../play/setup/options.js';
import type { LATER_STEPS } from './later-steps.js';
import type { PuzzleChange } from './puzzle.js';
import type { ReviewChange } from './review-steps.js';
import { screenBefore, screenOf, type Screen } from './screen.js';
import type { Counsel } from './counsel.js';
import { checkedExtras, type Extras } from './extras.js';
import type { Helper, Phrase, State } from './state.js';
import type { Why } from './why.js';

type Remembered =
  'closedWarning' | 'declinedDaily' | 'doubtedDeal' | 'lateness' | 'rating' | 'warnedAbout';

export type Change =
  | { type: 'show'; screen: Screen }
  | { type: 'back' }
  /** The game or the journal has changed. */
  | { type: 'played'; cause: Cause; isByHand?: boolean }
  | { type: 'opened'; opening: Opening }
  /** `owner` is a subscriber, or the element for the page's own. */
  | { type: 'extras'; owner: object; extras?: Extras | null }
  /** A hole's last card has set off, so its result may be drawn. */
  | { type: 'landing' }
  | { type: 'refused'; move: Move }
  | { type: 'asked'; from: Helper }
  | { type: 'slow' }
  | { type: 'counselled'; counsel: Counsel }
  | { type: 'hushed' }
  /** Opens, moves on or closes the answer to "Why?". */
  | { type: 'why'; why?: Why }
  | { type: 'notice'; notice?: Phrase }
  | { type: 'announce'; text: string }
  | { type: 'remember'; changes: Pick<State, Remembered> }
  | { type: 'review'; change: ReviewChange }
  | { type: 'puzzle'; change: PuzzleChange }
  /** Only the situation has changed. */
  | { type: 'look' };

/** What a step must know of the world outside the state. */
export interface Situation {
  game?: Game;
  playerHasActed: boolean;
  disabled: readonly Feature[];
  later?: typeof LATER_STEPS;
}

const hushed = (state: State): State => ({
  ...state,
  help: undefined,
  refusal: undefined,
  warnedAbout: undefined,
});

/** The player has moved a card or left a screen. A notice from the page's load outlasts its deal. */
const movedOn = (state: State, { playerHasActed }: Situation): State => ({
  ...hushed(state),
  lateness: undefined,
  notice: playerHasActed ? undefined : state.notice,
});

const showing = (state: State, screen: Screen, situation: Situation): State => ({
  ...(screen.name === state.screen.name ? state : movedOn(state, situation)),
  screen,
});

/** A move by hand keeps the caddie's line while it is followed, and lets a hole's last card land. */
function playedByHand(state: State, situation: Situation): State {
  const { game, later } = situation;
  const counsel = game && later?.counselAfter(game, state.help?.counsel);
  return {
    ...movedOn(state, situation),
    help: counsel && { from: counsel.from, counsel },
    // Drawing the result takes longer than a press should, so the last card sets off without it.
    screen: game?.over
      ? { name: 'table', result: 'waiting' }
      : { name: 'table', isAfterMove: true },
  };
}

function played(state: State, cause: Cause, situation: Situation): State {
  if (cause === 'data') return state;
  if (cause !== 'follow') {
    return {
      ...movedOn(state, situation),
      screen: { name: 'table', isAfterMove: cause !== 'deal' },
    };
  }
  // Another window's move never takes this one's player out of a menu.
  const { screen } = state;
  const isAboutGame = screen.name === 'table' || screen.name === 'answer';
  return { ...hushed(state), screen: isAboutGame ? { name: 'table' } : screen };
}

function withExtras(state: State, owner: object, given?: Extras | null): State {
  const extras = new Map(state.extras);
  if (given) extras.set(owner, checkedExtras(given));
  else extras.delete(owner);
  return { ...state, extras };
}

function changed(state: State, change: Change, situation: Situation): State {
  const { screen, help, announcement } = state;
  const { later } = situation;
  switch (change.type) {
    case 'show':
      return showing(state, change.screen, situation);
    case 'back':
      return showing(state, screenBefore(screen, !!situation.game) ?? screen, situation);
    case 'played':
      return change.isByHand
        ? playedByHand(state, situation)
        : played(state, change.cause, situation);
    case 'opened': {
      // The element starts again, and will repeat any notice that still holds.
      const notice = change.opening.shows === 'nothing' ? undefined : state.notice;
      const { replay } = change.opening;
      const opened = replay ? later?.screenOfReplay(replay) : screenOf(change.opening);
      return showing({ ...state, notice }, opened ?? screen, situation);
    }
    case 'extras':
      return withExtras(state, change.owner, change.extras);
    case 'landing':
      return screen.name === 'table' && screen.result === 'waiting'
        ? { ...state, screen: { name: 'table', isAfterMove: true } }
        : state;
    case 'refused':
      return { ...state, refusal: { move: change.move } };
    case 'asked':
      return { ...state, help: { ...help, from: change.from } };
    case 'slow':
      return { ...state, help: help && { ...help, isSlow: help.counsel?.from !== 'caddie' } };
    case 'counselled': {
      const { counsel } = change;
      return { ...state, help: { from: counsel.from, counsel }, refusal: undefined };
    }
    case 'hushed':
      return hushed(state);
    case 'why':
      return { ...state, why: change.why };
    case 'notice':
      return { ...state, notice: change.notice };
    case 'announce':
      // A live region says nothing unless its text differs.
      return {
        ...state,
        announcement: change.text + (change.text === announcement ? '\u00a0' : ''),
      };
    case 'remember':
      return { ...state, ...change.changes };
    case 'review':
      return screen.name === 'review' && later
        ? {
            ...state,
            screen: { ...screen, review: later.reviewAfter(screen.review, change.change) },
          }
        : state;
    case 'puzzle':
      return screen.name === 'puzzle' && later
        ? {
            ...state,
            screen: { ...screen, puzzle: later.puzzleAfter(screen.puzzle, change.change) },
          }
        : state;
    case 'look':
      return state;
  }
}

/** Nothing stays open that the page has taken away. */
function permitted(state: State, situation: Situation): State {
  const { screen, help } = state;
  const isOff = (name?: string): boolean => situation.disabled.includes(name as Feature);
  if ((screen.name === 'review' || screen.name === 'archive') && isOff(screen.name)) {
    return changed(state, { type: 'back' }, situation);
  }
  return isOff(help?.from) || isOff(help?.counsel?.from) ? { ...state, help: undefined } : state;
}

/** What "Why?" is asked about. */
function topicOf({ screen, help }: State): object | undefined {
  if (screen.name === 'review') return screen.review.positions;
  return screen.name === 'puzzle' ? screen.puzzle.position : help?.counsel;
}

export function stateAfter(state: State, change: Change, situation: Situation): State {
  const next = permitted(changed(state, change, situation), situation);
  // An answer never outlasts its question: a move from a script or another tab closes it.
  return next.why && topicOf(next) !== topicOf(state) ? { ...next, why: undefined } : next;
}
