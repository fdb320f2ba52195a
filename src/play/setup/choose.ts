import { LAST_DEAL } from '../../engine/seeds.js';
import { addDays } from '../daily/calendar.js';
import type { Daily } from '../daily/daily.js';
import { isScoringOpen, type Seat } from '../game/new-facts.js';
import { findGame, hasResult, type Game } from '../game/game.js';
import { dailyId, oneTryId, type Journal, type SavedGame } from '../journal/facts.js';
import { holesOf, isKnown, isUnderWay, isWorthKeeping, latestFirst } from '../journal/lookup.js';
import type { Feature } from './options.js';
import { isTouched, type GameLog } from '../game/log.js';
import { cardsKey, gameKey, randomId, setupOf, withDefaults } from './setup.js';
import type { Choices, Setup } from './setup.js';
import { step } from '../game/steps.js';
import { isOneTry, kindOf } from './kinds.js';

/** Where a game is being chosen. */
export interface Context {
  daily: Daily;
  seat: Seat;
  disabled: readonly Feature[];
}

export interface GameRequest {
  choices: Choices;
  /**
   * `open` takes up what the player left, as a page does on load. `new` deals, unless the game is
   * one that is played only once. `again` also clears the table of an earlier day's daily.
   */
  intent: 'open' | 'new' | 'again';
}

export type Chosen = { game: Game } | { setup: Setup; id: string };

const isFromFormat1 = ({ home }: SavedGame): boolean => home === '';

const isInSlot = (game: SavedGame, seat: Seat): boolean =>
  game.slot === seat.slot || (isFromFormat1(game) && game.slot === seat.formerSlot());

/** Whether this element played it last, with or without a share link in the address. */
const isAtHome = (game: SavedGame, seat: Seat): boolean =>
  game.home === seat.home ||
  isInSlot(game, seat) ||
  (isFromFormat1(game) && game.slot === seat.formerSlot(setupOf(game)));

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
  const games = latestFirst(journal);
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
  if (last && (isBegun(journal, last) || (!choices.seed && last.mode === choices.mode)))
    return last;
  const canResume = (game: SavedGame): boolean =>
    choices.seed ? isInSlot(game, seat) : isAtHome(game, seat) && game.mode === choices.mode;
  return (
    here.find((game) => gameKey(game) === gameKey(choices)) ??
    games.find((game) => canResume(game) && isWorthKeeping(journal, game))
  );
}

/** The id of a game that is played only once, wherever it is opened. */
function nameOf(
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

/** Tabs that open on a page's own round agree on its id, so that they play the one round. */
function pageRoundId(journal: Journal, { slot }: Seat): string {
  for (let count = 1; ; count++) {
    const id = `${slot}~${count}`;
    const saved = journal.games.get(id);
    // One that is under way may have been played last at another address.
    const goesOn = saved && isWorthKeeping(journal, saved) && findGame(journal, id);
    if (goesOn || !isKnown(journal, id)) return id;
  }
}

/** Decides which game an element shows: one from the journal, or one to deal. */
export function chooseGame(
  journal: Journal,
  { choices, intent }: GameRequest,
  context: Context,
): Chosen {
  const setup = completeSetup(choices, context.daily);
  const left = intent === 'open' ? leftOnTable(journal, choices, context) : undefined;
  const name = nameOf(journal, setup, !!choices.seed, context);
  const game = (left && findGame(journal, left.id)) ?? (name ? findGame(journal, name) : undefined);
  if (game) {
    const isPast = intent === 'again' && kindOf(setup).isDated && setup.seed < context.daily.today;
    const retried = isPast && step(game, { type: 'retry' }, context.disabled);
    if (retried) return { game: retried };
    if (game.log.id !== name || !isScoringOpen(game)) return { game };
    return { game: { ...game, log: { ...game.log, scoring: setup.scoring } } };
  }
  const isPageRound = intent === 'open' && kindOf(setup).holes > 1 && choices.seed;
  const id = name ?? (isPageRound ? pageRoundId(journal, context.seat) : randomId());
  const begun = findGame(journal, id);
  return begun ? { game: begun } : { setup, id };
}

/** A daily that has been left for longer is found in the archive, and does not crowd the menu. */
const DAYS_ON_OFFER = 7;

/** What the menu offers to go back to: every round and daily under way, and the last game. */
export function gamesOnOffer(journal: Journal, { daily, seat, disabled }: Context): Game[] {
  const games = latestFirst(journal);
  const last = games.find((game) => isAtHome(game, seat));
  const lastRound = games.find(
    (game) => kindOf(game).holes > 1 && isAtHome(game, seat) && !isUnderWay(journal, game),
  );
  const isOffered = (game: SavedGame): boolean =>
    (game === last && isUnderWay(journal, game)) ||
    (isWorthKeeping(journal, game) &&
      (isAtHome(game, seat) || (daily.owns(game) && !disabled.includes('menu'))));
  const longAgo = addDays(daily.today, -DAYS_ON_OFFER);
  const isGivenUp = (game: SavedGame): boolean =>
    kindOf(game).isDated && daily.dateAt(game.savedAt) <= longAgo;
  const offered = games.filter((game) => !isGivenUp(game) && isOffered(game));
  return [...offered, ...(lastRound ? [lastRound] : [])]
    .flatMap(({ id }) => findGame(journal, id) ?? [])
    .filter((game) => !kindOf(game.log).isDated || game.log.attempt > 1 || !hasResult(game));
}
