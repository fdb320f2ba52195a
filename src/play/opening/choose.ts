import { LAST_DEAL } from '../../engine/seeds.js';
import { addDays } from '../../shared/dates.js';
import type { Daily } from '../daily/daily.js';
import { isScoringOpen } from '../game/new-facts.js';
import { findGame, type Game } from '../game/game.js';
import { dailyId, oneTryId, type Journal, type SavedGame } from '../journal/facts.js';
import { holesOf, isKnown, isUnderWay, isWorthKeeping } from '../journal/lookup.js';
import { latestFirst, settingsOf } from '../journal/lookup.js';
import { isDiscarded } from '../journal/notes.js';
import { isTouched, type GameLog } from '../game/log.js';
import { cardsKey, gameKey, DEFAULTS, randomId, withDefaults } from '../setup/setup.js';
import type { Choices, Scoring, Setup } from '../setup/setup.js';
import { pageRound, pageRoundPrefix } from '../game/page-round.js';
import { gameOnCards } from '../game/rivals.js';
import { step } from '../game/steps.js';
import { isOneTry, kindOf } from '../setup/kinds.js';
import type { Context } from './context.js';
import { isAtHome, isInSlot, isLinked } from './seat.js';

export interface GameRequest {
  choices: Choices;
  /**
   * `open` takes up what the player left, as a page does on load. `new` deals, unless the game is
   * one that is played only once. `again` also clears the table of an earlier day's daily.
   */
  intent: 'open' | 'new' | 'again';
  /** Whether a rival's link asks. That opens the player's first game on those cards, wherever it was. */
  isChallenge?: boolean;
  /** The stamp of the result that the rival's link answers. */
  answers?: number;
}

/** What was asked for, and the game to go on with or else the id to deal it under. */
export type Chosen = { setup: Setup } & ({ game: Game } | { id: string });

/** A deal that the player never touched, nor paid for, does not keep them from the page's own. */
const isBegun = (journal: Journal, game: SavedGame): boolean =>
  (isTouched(game) || holesOf(journal, game.id).length > 0) && isUnderWay(journal, game);

function completeSetup(choices: Choices, daily: Daily): Setup {
  if (kindOf(choices).isDated) return daily.setup(choices);
  const { mode = 'single', seed, ...rest } = withDefaults(choices);
  return { mode, ...rest, seed: seed ?? `${1 + Math.floor(Math.random() * LAST_DEAL)}` };
}

/** The saved game that a page shows on load in place of the one that its attributes name. */
function leftOnTable(journal: Journal, choices: Choices, context: Context): SavedGame | undefined {
  const { daily, seat } = context;
  const games = latestFirst(journal).filter((game) => !isDiscarded(journal, game));
  const here = games.filter((game) => isInSlot(game, seat));
  const [last] = here;
  if (kindOf(choices).isDated && !choices.seed) {
    const { today } = daily;
    const [todays, yesterdays] = [0, -1].map((days) => daily.idOn(addDays(today, days)));
    return games.find(
      (game) =>
        game.id === todays ||
        (game.id === yesterdays && game.dealtOn < today && isWorthKeeping(journal, game)) ||
        (game === last && game.dealtOn >= today && isBegun(journal, game)),
    );
  }
  if (last && isBegun(journal, last)) return last;
  const isNamedByPage = (game: SavedGame): boolean => gameKey(game) === gameKey(choices);
  const isAskedFor = (game: SavedGame): boolean =>
    choices.seed ? isNamedByPage(game) : game.mode === choices.mode;
  const shown = last && isAskedFor(last) ? last : here.find(isNamedByPage);
  if (shown && isUnderWay(journal, shown)) return shown;
  const canResume = (game: SavedGame): boolean =>
    choices.seed
      ? isInSlot(game, seat) || (context.disabled.includes('menu') && isNamedByPage(game))
      : isAtHome(game, seat) && isAskedFor(game);
  const waiting = games.filter((game) => canResume(game) && isWorthKeeping(journal, game));
  // A game under way comes before a result, however old it is.
  return waiting.find(isAskedFor) ?? shown ?? waiting[0];
}

/** The id of a game that is played only once, wherever it is opened. */
function namedId(
  journal: Journal,
  setup: Setup,
  isSeeded: boolean,
  context: Context,
): string | undefined {
  if (kindOf(setup).isDated && context.daily.hasOpened(setup.seed)) return dailyId(setup);
  if (!isSeeded || !context.disabled.includes('retry')) return undefined;
  if (isKnown(journal, oneTryId(setup))) return oneTryId(setup);
  // One with a random seed, or from format 1, has no such id but is as finished.
  const isThisGame = (game: SavedGame): boolean =>
    cardsKey(game) === cardsKey(setup) && (isAtHome(game, context.seat) || game.id === game.slot);
  return latestFirst(journal).find(isThisGame)?.id ?? oneTryId(setup);
}

/** Several seeds deal the same cards, and a link to another of them must not give a second try. */
export function oneTryOnSameCards(journal: Journal, dealt: GameLog): Game | undefined {
  if (!isOneTry(dealt.id) || kindOf(dealt).holes > 1 || kindOf(dealt).isDated) return undefined;
  const finished = [...journal.holes.values()].find(
    ({ game, mode, rule, ending }) =>
      isOneTry(game) && mode === dealt.mode && rule === dealt.rule && ending?.deal === dealt.deal,
  );
  return finished && findGame(journal, finished.game);
}

/** The first move fixes the scoring of a game that is played only once, so no link chooses that. */
function ownScoring(journal: Journal, { seat: { attributes }, disabled }: Context): Scoring {
  const isChosen = !kindOf(attributes).isDated && !disabled.includes('menu');
  return attributes.scoring ?? ((isChosen && settingsOf(journal).scoring) || DEFAULTS.scoring);
}

/** Decides which game an element shows: one from the journal, or one to deal. */
export function chooseGame(
  journal: Journal,
  { choices, intent, isChallenge, answers }: GameRequest,
  context: Context,
): Chosen {
  const { seat, daily } = context;
  const setup = completeSetup(choices, daily);
  const left = isChallenge
    ? gameOnCards(journal, setup, answers)
    : intent === 'open' && leftOnTable(journal, choices, context)?.id;
  const name = namedId(journal, setup, !!choices.seed, context);
  if (name && intent === 'open' && isLinked(seat)) setup.scoring = ownScoring(journal, context);
  const game = (left && findGame(journal, left)) || (name ? findGame(journal, name) : undefined);
  if (game) {
    const isPast = intent === 'again' && kindOf(setup).isDated && setup.seed < daily.today;
    const retried = isPast && step(game, { type: 'retry' }, context.disabled);
    if (retried) return { setup, game: retried };
    if (game.log.id !== name || !isScoringOpen(game)) return { setup, game };
    return { setup, game: { ...game, log: { ...game.log, scoring: setup.scoring } } };
  }
  if (name) return { setup, id: name };
  const isPageRound = intent === 'open' && kindOf(setup).holes > 1 && choices.seed;
  const begun = isPageRound && pageRound(journal, seat);
  if (begun) return { setup, game: begun };
  return { setup, id: (isPageRound ? pageRoundPrefix(seat) : '') + randomId() };
}
