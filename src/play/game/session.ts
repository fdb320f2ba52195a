import type { Move } from '../../engine/position.js';
import { PENALTY_SECONDS } from '../../engine/scoring.js';
import type { Journal, Settings } from '../journal/facts.js';
import type { Context } from '../opening/context.js';
import type { Seat } from '../opening/seat.js';
import { scoringOf } from '../setup/scorings.js';
import { Store } from '../storage/store.js';
import { causeOf, eventOf, reportsOf, type Cause, type Report } from './changes.js';
import { Clock, type TimeSource } from './clock.js';
import { follow, isSamePlace } from './follow.js';
import { hasResult, secondsOf, type Game } from './game.js';
import {
  balanceAtTable,
  gameFacts,
  repeatFacts,
  settingFacts,
  storableTime,
  titleFacts,
  withFacts,
} from './new-facts.js';
import { playerRecords, type PlayEvent, type PlayerRecords } from './reports.js';
import { rivalsOf } from './rivals.js';
import { snapshotOf, type Snapshot } from './snapshot.js';
import { step, type Command } from './steps.js';

/** Told once all is stored. */
export interface GameChange {
  cause: Cause;
  /** Whether it is a move that the player made on the table, and not a script. */
  isByHand: boolean;
  /** What the page is to hear. */
  events: PlayEvent[];
}

const penaltiesOf = (game?: Game): number =>
  game && scoringOf(game.log).isTimed ? Math.floor(secondsOf(game) / PENALTY_SECONDS) : 0;

/** Plays the game that it is given: a command, a pure step, the journal, a report. */
export class Session {
  /** What the page allows, its daily, and which element this is. The opener keeps it up to date. */
  context: Context;
  readonly #time: TimeSource;
  readonly #changed: (change: GameChange) => void;
  /** No game is written until this is true. */
  #playerHasActed = false;
  #store = new Store();
  #game?: Game;
  /** Where the game was opened. By the time it is left, the page may be asking for another. */
  #seat: Seat;
  #clock: Clock;
  #watched = true;
  #penaltiesReported = 0;

  constructor(time: TimeSource, context: Context, changed: (change: GameChange) => void) {
    this.context = context;
    this.#time = time;
    this.#changed = changed;
    this.#seat = context.seat;
    this.#clock = new Clock(time, 0);
  }

  /** The game on the table, with its clock read just now. */
  get game(): Game | undefined {
    const game = this.#game;
    return game && { ...game, log: { ...game.log, ms: this.#clock.ms } };
  }

  get snapshot(): Snapshot | undefined {
    const { game, journal, context } = this;
    if (!game) return undefined;
    const rivals = context.disabled.includes('challenge') ? [] : rivalsOf(journal, game.log);
    return snapshotOf(game, balanceAtTable(journal, game), rivals, context);
  }

  get store(): Store {
    return this.#store;
  }

  /** The journal that the table agrees with. */
  get journal(): Journal {
    return this.#store.lastRead;
  }

  get records(): PlayerRecords {
    return playerRecords(this.journal, this.context.daily);
  }

  get now(): number {
    return storableTime(this.#time.wall());
  }

  get isClockRunning(): boolean {
    return this.#clock.running;
  }

  get playerHasActed(): boolean {
    return this.#playerHasActed;
  }

  /** The game on the table, after following whatever other tabs have stored. */
  latestGame(): Game | undefined {
    this.#store.read();
    return this.game;
  }

  playerActed(): void {
    if (!this.#playerHasActed) this.#store.save();
    this.#playerHasActed = true;
  }

  /** Turns to another player's records. The game on the table stays behind, with its own. */
  useStore(store: Store): void {
    if (store === this.#store) return;
    this.#replaceGame(undefined);
    this.#store.onChange = undefined;
    this.#store = store;
    store.onChange = () => this.#followJournal();
  }

  /** Says whether the player can see the table. The clock stands still while they cannot. */
  watch(watched: boolean): void {
    if (watched === this.#watched) return;
    const isSaved = !watched && this.#saveClock();
    this.#watched = watched;
    this.#runClock();
    if (!watched) this.#store.tidy();
    if (isSaved) this.#report('data', ['data-change']);
  }

  /** Puts a game from the journal on the table. */
  resume(game: Game, cause: Cause = 'deal'): void {
    const isSaved = this.#replaceGame(game);
    this.#report(cause, isSaved ? ['hole-start', 'data-change'] : ['hole-start']);
  }

  /** Puts a new deal on the table. One that `isFree` is neither kept nor paid for until it is touched. */
  begin(game: Game, isFree: boolean): void {
    const isSaved = this.#replaceGame(game);
    const isKept = !isFree && (this.#playerHasActed || scoringOf(game.log).isStaked);
    if (isKept) this.#keep(game);
    this.#store.tidy();
    this.#report('deal', isKept || isSaved ? ['hole-start', 'data-change'] : ['hole-start']);
  }

  close(): void {
    if (this.#replaceGame(undefined)) this.#report('data', ['data-change']);
  }

  /** Carries out a command. False if it cannot be, or if another tab has just moved the cards. */
  dispatch(command: Command): boolean {
    return this.#carryOut(command, false);
  }

  /** A move by the player's own hand. `tipsSeen` is stored with it. */
  play(move: Move, tipsSeen?: Settings): boolean {
    return this.#carryOut({ type: 'move', move }, true, tipsSeen);
  }

  /** Reports a time penalty if one has fallen due. */
  tick(): void {
    if (penaltiesOf(this.game) > this.#penaltiesReported) this.#report('data', ['score-change']);
  }

  /** Stores facts that are not play, if there are any. */
  enter(factsOf: (journal: Journal, now: number) => Journal | undefined): void {
    const facts = factsOf(this.#store.read(), this.now);
    if (!facts) return;
    this.#store.add(facts);
    this.#store.save();
    this.#report('data', ['data-change']);
  }

  /** Stores a journal in place of the present one. */
  replace(change: (journal: Journal) => Journal): void {
    this.#store.replace({ local: change(this.#store.read()) });
    this.#report('data', ['data-change']);
  }

  #carryOut(command: Command, isByHand: boolean, settings?: Settings): boolean {
    const before = this.#gameUnlessMoved();
    const stepped = before && step(before, command, this.context.disabled);
    if (!stepped) return false;
    this.#playerHasActed = true;
    if (settings) this.#store.add(settingFacts({ ...settings }, this.journal, this.now));
    this.#show(stepped);
    this.#keep(stepped);
    this.#report(causeOf(command, stepped), reportsOf(command, before, stepped), isByHand);
    return true;
  }

  /** The game on the table, unless storage shows that another tab has moved its cards. */
  #gameUnlessMoved(): Game | undefined {
    const [seen, game] = [this.#game, this.latestGame()];
    return seen && game && isSamePlace(seen, game) ? game : undefined;
  }

  /** Takes up the game as another tab or an import has left it. */
  #followJournal(): void {
    const mine = this.game;
    const latest = mine && follow(mine, this.journal, this.#seat);
    if (latest) this.#show(latest);
    if (!latest || isSamePlace(mine, latest)) {
      return this.#changed({ cause: 'data', isByHand: false, events: [] });
    }
    const { hole, attempt } = latest.log;
    const isSameAttempt = hole === mine.log.hole && attempt === mine.log.attempt;
    this.#report('follow', [isSameAttempt ? 'score-change' : 'hole-start']);
  }

  /** True if the clock of the game that it replaces had to be saved. */
  #replaceGame(game?: Game): boolean {
    const isSaved = this.#saveClock();
    this.#seat = this.context.seat;
    this.#show(game);
    return isSaved;
  }

  #show(game?: Game): void {
    this.#game = game;
    this.#clock = new Clock(this.#time, game?.log.ms ?? 0);
    this.#runClock();
  }

  /** Enters a game in the journal, with any stake or result that has fallen due. */
  #keep(game: Game): void {
    const { journal, now } = this;
    this.#game = withFacts(game, journal, now, this.context.daily.markFor(game.log));
    this.#store.add(gameFacts(this.#game, this.#seat, journal, now));
    if (game.over && !hasResult(game)) this.#store.add(repeatFacts(this.#game, journal));
    this.#store.add(titleFacts(game.log, this.context, journal, now));
    if (this.#playerHasActed) this.#store.save();
  }

  /** Saves the time played since the last move, if this is still the game's latest state. */
  #saveClock(): boolean {
    const game = this.#clock.running && this.#gameUnlessMoved();
    // Where time is scored, even a look at a game that was begun earlier uses it up.
    if (!game || (!this.#playerHasActed && !scoringOf(game.log).isTimed)) return false;
    this.#keep(game);
    this.#store.save();
    return true;
  }

  #runClock(): void {
    const game = this.#game;
    this.#clock.running = !!game && this.#watched && game.log.line !== '' && !game.over;
  }

  #report(cause: Cause, reports: Report[], isByHand = false): void {
    this.#penaltiesReported = penaltiesOf(this.game);
    this.#changed({ cause, isByHand, events: reports.map((type) => eventOf(type, this)) });
  }
}
