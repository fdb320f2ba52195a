import { PENALTY_SECONDS } from '../../engine/scoring.js';
import type { Task } from '../../solver/task.js';
import type { HoleFact, Journal } from '../journal/facts.js';
import { begunInAnotherTab, chooseGame, oneTryOnSameCards } from '../opening/choose.js';
import type { Context, GameRequest } from '../opening/choose.js';
import { scoringOf } from '../setup/scorings.js';
import type { Seat } from '../opening/seat.js';
import type { Setup } from '../setup/setup.js';
import type { Store } from '../storage/store.js';
import { causeOf, eventOf, reportsOf, type Cause, type Report } from './changes.js';
import { Clock, type TimeSource } from './clock.js';
import { dealHole, type Heading } from './dealer.js';
import { follow } from './follow.js';
import { findGame, gameOf, hasNextHole, isRoundOver, resultsOf, secondsOf } from './game.js';
import type { Game } from './game.js';
import { isTouched } from './log.js';
import { balanceAtTable, gameFacts, storableTime, withFacts } from './new-facts.js';
import { playerRecords, type PlayEvent, type PlayerRecords } from './reports.js';
import { rivalsOf } from './rivals.js';
import { snapshotOf, type Snapshot } from './snapshot.js';
import { step, type Command } from './steps.js';

export interface SessionHost {
  readonly time: TimeSource;
  context(): Context;
  /** Runs a task without blocking. Resolves to undefined if the signal ends it. */
  solve<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result | undefined>;
  /** Called once all is stored, with the events that the change gives rise to. */
  changed(cause: Cause, events: PlayEvent[]): void;
}

const penaltiesOf = (game?: Game): number =>
  game && scoringOf(game.log).isTimed ? Math.floor(secondsOf(game) / PENALTY_SECONDS) : 0;

/** The one place where an element's game changes: a command, a pure step, the journal, a report. */
export class Session {
  readonly host: SessionHost;
  /** No game is written until this is true. */
  #playerHasActed = false;
  #store: Store;
  #game?: Game;
  /** Where it was opened. By the time it is left, the page may be asking for another game. */
  #seat?: Seat;
  #clock: Clock;
  #dealing?: AbortController;
  #watched = true;
  #penaltiesReported = 0;
  /** Whether the game is the one that the page showed as it loaded, with no command since. */
  #isAsLoaded = false;

  constructor(host: SessionHost, store: Store) {
    this.host = host;
    this.#store = store;
    this.#clock = new Clock(host.time, 0);
  }

  /** The game on the table, with its clock read just now. */
  get game(): Game | undefined {
    const game = this.#game;
    return game && { ...game, log: { ...game.log, ms: this.#clock.ms } };
  }

  get snapshot(): Snapshot | undefined {
    const { game, journal } = this;
    if (!game) return undefined;
    const context = this.host.context();
    const rivals = context.disabled.includes('challenge') ? [] : rivalsOf(journal, game.log);
    return snapshotOf(game, balanceAtTable(journal, game), rivals, context);
  }

  get store(): Store {
    return this.#store;
  }

  get journal(): Journal {
    return this.#store.journal;
  }

  get records(): PlayerRecords {
    return playerRecords(this.journal, this.host.context().daily);
  }

  get isClockRunning(): boolean {
    return this.#clock.running;
  }

  get playerHasActed(): boolean {
    return this.#playerHasActed;
  }

  playerActed(): void {
    this.#playerHasActed = true;
  }

  /** Turns to another player's records. The game on the table stays behind, with its own. */
  useStore(store: Store): void {
    if (store === this.#store) return;
    this.#leave();
    this.#show(undefined);
    this.#store = store;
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

  /**
   * Shows the game that a request asks for, and resolves to what was asked. One dealt `onLoad` is
   * free until it is touched.
   */
  async open(request: GameRequest, onLoad = false): Promise<Setup> {
    this.#store.refresh();
    const chosen = chooseGame(this.journal, request, this.host.context());
    const when = { dealtAt: this.#now, dealtOn: this.host.context().daily.today };
    if ('game' in chosen) this.#resume(chosen.game, onLoad);
    else await this.#deal({ ...chosen.setup, id: chosen.id, ...when }, [], onLoad);
    return chosen.setup;
  }

  /** Goes back to a game in the journal. */
  resume(id: string): void {
    this.#store.refresh();
    const game = findGame(this.journal, id);
    if (game) this.#resume(game);
  }

  async nextHole(): Promise<void> {
    this.catchUp();
    const game = this.#game;
    if (game && hasNextHole(game)) await this.#deal(game.log, game.holes);
  }

  close(): void {
    const isSaved = this.#leave();
    this.#show(undefined);
    if (isSaved) this.#report('data', ['data-change']);
  }

  /** Carries out a command. False if it cannot be, or if another tab has just moved the cards. */
  dispatch(command: Command): boolean {
    const before = this.catchUp() ? undefined : this.game;
    const stepped = before && step(before, command, this.host.context().disabled);
    if (!stepped) return false;
    this.#playerHasActed = true;
    this.#isAsLoaded = false;
    this.#show(stepped);
    this.#keep(stepped);
    this.#report(causeOf(command, stepped), reportsOf(command, before, stepped));
    return true;
  }

  /** Takes up the game as another tab or an import has left it. True if that moved the cards. */
  catchUp(): boolean {
    const store = this.#store;
    store.refresh();
    if (this.#playerHasActed || store.isOverdue) store.save();
    const mine = this.game;
    const latest = mine && this.#latestOf(mine);
    if (!mine || !latest) return false;
    const { hole, attempt } = latest.log;
    const isSameAttempt = hole === mine.log.hole && attempt === mine.log.attempt;
    const hasMoved = !isSameAttempt || latest.position !== mine.position;
    this.#show(latest);
    if (hasMoved) this.#report('follow', [isSameAttempt ? 'score-change' : 'hole-start']);
    return hasMoved;
  }

  /** Reports a time penalty if one has fallen due. */
  tick(): void {
    if (penaltiesOf(this.game) > this.#penaltiesReported) this.#report('data', ['score-change']);
  }

  /** Stores facts that are not play, if there are any. */
  enter(factsOf: (journal: Journal, now: number) => Journal | undefined): void {
    this.catchUp();
    const facts = factsOf(this.journal, this.#now);
    if (!facts) return;
    this.#store.add(facts);
    this.#store.save();
    this.#report('data', ['data-change']);
  }

  /** Stores a journal in place of the present one. */
  replace(change: (journal: Journal) => Journal): void {
    this.#store.refresh();
    this.#store.replace(change(this.journal));
    this.catchUp();
    this.#report('data', ['data-change']);
  }

  /** Once more is known, an untouched deal or an old scorecard gives way to what `onLoad` now finds. */
  chooseAgain(onLoad?: GameRequest): void {
    this.catchUp();
    const game = this.#game;
    if (!onLoad || !game || !this.#isAsLoaded) return;
    const { log } = game;
    if (isTouched(log) && !isRoundOver(game)) return;
    const chosen = chooseGame(this.journal, onLoad, this.host.context());
    const found = 'game' in chosen ? chosen.game : undefined;
    if (!found || found.log.id === log.id || !isTouched(found.log)) return;
    this.#dealing?.abort();
    this.#isAsLoaded = false;
    this.#show(found);
    this.#report('follow', ['hole-start']);
  }

  get #now(): number {
    return storableTime(this.host.time.wall());
  }

  #latestOf(mine: Game): Game | undefined {
    const { seat } = this.host.context();
    return follow(mine, this.journal) ?? begunInAnotherTab(this.journal, mine, seat);
  }

  /** Lets go of the game on the table, for the next. True if its clock had to be saved. */
  #leave(): boolean {
    this.#dealing?.abort();
    const isSaved = this.#saveClock();
    this.#seat = this.host.context().seat;
    return isSaved;
  }

  #resume(game: Game, onLoad = false): void {
    const isSaved = this.#leave();
    this.#isAsLoaded = onLoad;
    // Only a move begins a game, so having looked at a daily on its day earns no streak later.
    const { today } = this.host.context().daily;
    this.#show(isTouched(game.log) ? game : { ...game, log: { ...game.log, dealtOn: today } });
    this.#report('deal', isSaved ? ['hole-start', 'data-change'] : ['hole-start']);
  }

  async #deal(heading: Heading, holes: HoleFact[], onLoad = false): Promise<void> {
    this.#dealing?.abort();
    const { signal } = (this.#dealing = new AbortController());
    const log = await this.host.solve(dealHole(heading, resultsOf({ holes }).length + 1), signal);
    if (!log || signal.aborted) return;
    const isSaved = this.#leave();
    this.#isAsLoaded = onLoad;
    this.#store.refresh();
    const dealt = gameOf(log, holes);
    // Another tab may have got there while the deal was being found.
    const game = this.#latestOf(dealt) ?? oneTryOnSameCards(this.journal, log) ?? dealt;
    this.#show(game);
    const isKept = !onLoad && (this.#playerHasActed || scoringOf(log).isStaked);
    if (isKept) this.#keep(game);
    this.#store.tidy();
    this.#report('deal', isKept || isSaved ? ['hole-start', 'data-change'] : ['hole-start']);
  }

  #show(game?: Game): void {
    this.#game = game;
    this.#clock = new Clock(this.host.time, game?.log.ms ?? 0);
    this.#runClock();
  }

  /** Enters a game in the journal, with any stake or result that has fallen due. */
  #keep(game: Game): void {
    const store = this.#store;
    const { daily, seat } = this.host.context();
    this.#game = withFacts(game, this.journal, this.#now, daily.markFor(game.log));
    store.add(gameFacts(this.#game, this.#seat ?? seat, this.journal, this.#now));
    if (this.#playerHasActed) store.save();
  }

  /** Saves the time played since the last move, if this is still the game's latest state. */
  #saveClock(): boolean {
    const { game } = this;
    if (!game || !this.#clock.running) return false;
    // Where time is scored, even a look at a game that was begun earlier uses it up.
    if (!this.#playerHasActed && !scoringOf(game.log).isTimed) return false;
    this.#store.refresh();
    if (follow(game, this.journal)) return false;
    this.#keep(game);
    this.#store.save();
    return true;
  }

  #runClock(): void {
    const game = this.#game;
    this.#clock.running = !!game && this.#watched && game.log.line !== '' && !game.over;
  }

  #report(cause: Cause, reports: Report[]): void {
    this.#penaltiesReported = penaltiesOf(this.game);
    this.host.changed(
      cause,
      reports.map((type) => eventOf(type, this)),
    );
  }
}
