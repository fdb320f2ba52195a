import { legalMoves, type Move } from '../engine/position.js';
import { PENALTY_SECONDS } from '../engine/scoring.js';
import { HOLES_IN_ROUND } from '../engine/seeds.js';
import type { Task } from '../solver/task.js';
import { localDate } from './calendar.js';
import { Casino } from './casino.js';
import type { TimeSource } from './clock.js';
import { dealGame, dealHole } from './dealer.js';
import { FRESH_ATTEMPT, Game, type GameRecord } from './game.js';
import { Keeper } from './keeper.js';
import type { Feature } from './options.js';
import { totalsOf, type GameEvent, type GameState } from './reports.js';
import { completeSetup, type Choices } from './setup.js';
import { findOnLoad, findSameGame, findUnderWay } from './storage/saved-games.js';
import { isOnItsDay, type SavedGame } from './storage/saved-games.js';
import type { Store } from './storage/store.js';

/** Why the table changed. */
export type Cause = 'deal' | 'take' | 'flip' | 'undo';

export interface SessionHost {
  readonly store: Store;
  readonly time: TimeSource;
  allows(feature: Feature): boolean;
  /** Runs a task without blocking. Resolves to undefined if the signal ends it. */
  solve<Result>(task: Task<Result>, signal: AbortSignal): Promise<Result | undefined>;
  /** Called once all is stored, with the events that the change gives rise to. */
  changed(cause: Cause | 'time', events: GameEvent[]): void;
}

/** The game that one element is playing: deals it, changes it and reports each change. */
export class Session {
  game?: Game;
  /** Tells this element's saved games from those of others. */
  slot = '';
  /** Nothing is written until this is true. */
  playerHasActed = false;
  readonly casino: Casino;
  readonly #host: SessionHost;
  #keeper?: Keeper;
  #dealing?: AbortController;
  #watched = true;
  /** The game dealt as the page loaded, which costs nothing if nobody touches it. */
  #dealtOnLoad?: Game;
  #penaltiesReported = 0;

  constructor(host: SessionHost) {
    this.#host = host;
    this.casino = new Casino(host.store, host.time);
  }

  get today(): string {
    return localDate(this.#host.time.wall());
  }

  get balance(): number {
    return this.casino.balance(this.game);
  }

  get canUndo(): boolean {
    const { game } = this;
    return !!game?.record.played && this.#host.allows('undo') && (!game.over || this.canRetry);
  }

  get canRedo(): boolean {
    const record = this.game?.record;
    return !!record && record.played < record.line.length && this.#host.allows('undo');
  }

  get canRetry(): boolean {
    return !!this.game?.over && this.#host.allows('retry');
  }

  get state(): GameState | null {
    if (!this.game) return null;
    const { balance, canUndo, canRedo } = this;
    return this.game.state({ balance, canUndo, canRedo });
  }

  /** The saved game that the title screen can offer to continue. */
  get underWay(): SavedGame | undefined {
    return findUnderWay(this.#savedGames, this.slot);
  }

  /** Whether the player can see the table. The clock stands still while they cannot. */
  set watched(watched: boolean) {
    if (!watched) this.#keeper?.saveClock();
    this.#watched = watched;
    this.#runClock();
  }

  /** Opens the game that attributes ask for, where it was left if it was saved. */
  async open(choices: Choices, onLoad: boolean): Promise<void> {
    const saved = findOnLoad(this.#savedGames, this.slot, choices, this.today);
    // Tabs that are open on such a game play the same one, so that none can wipe out its results.
    const isShared = choices.seed && (choices.mode === 'round' || !this.#host.allows('retry'));
    await this.#begin(choices, saved, onLoad, isShared ? this.slot : undefined);
  }

  /** Deals a new game, unless it is one that may be played only once. */
  async start(choices: Choices): Promise<void> {
    const setup = completeSetup(choices, this.today);
    const saved = findSameGame(this.#savedGames, this.slot, setup);
    const isOnceOnly = saved && (isOnItsDay(saved) || !this.#host.allows('retry'));
    await this.#begin(setup, isOnceOnly ? saved : undefined);
  }

  async nextHole(): Promise<void> {
    const { game } = this;
    if (!game?.hasNextHole) return;
    this.#keeper?.adoptResults();
    const { record } = game;
    if (game.hasNextHole) await this.#deal(dealHole(record, record.id, record.finished));
  }

  resume(record: GameRecord): void {
    this.#putOnTable(record);
    this.#report('deal', ['hole-start']);
  }

  close(): void {
    this.#dealing?.abort();
    this.#keeper?.saveClock();
    if (this.game !== this.#dealtOnLoad) this.casino.abandon(this.game);
    this.game = this.#keeper = undefined;
  }

  /** Takes up the game as another tab has left it, if one has played it since. */
  catchUp(): void {
    const newer = this.#keeper?.newerCopy;
    if (newer && this.game) this.resume({ ...newer, scoring: this.game.record.scoring });
  }

  move(move: Move): boolean {
    const { game } = this;
    if (!game || !legalMoves(game.position).includes(move)) return false;
    return this.#play(move === 'flip' ? 'flip' : 'take', () =>
      game.setMoves([...game.moves, move]),
    );
  }

  undo(): boolean {
    return this.canUndo && this.#rewind(1);
  }

  restart(): boolean {
    return this.canUndo && this.#rewind(Infinity);
  }

  redo(): boolean {
    const { game } = this;
    if (!game || !this.canRedo) return false;
    const { line, played } = game.record;
    const cause = line[played] === 'f' ? 'flip' : 'take';
    return this.#play(cause, () => game.change({ played: played + 1 }));
  }

  /** Begins another attempt at a finished hole: afresh, or from a point in its review. */
  retry(moves?: Move[]): boolean {
    return (
      this.canRetry &&
      this.#play('deal', (game) => (moves ? game.setMoves(moves) : game.change(FRESH_ATTEMPT)))
    );
  }

  countHint(): void {
    const { game } = this;
    if (!game) return;
    this.playerHasActed = true;
    game.change({ hints: game.record.hints + 1 });
    this.#keeper?.save();
  }

  /** Reports a time penalty if one has fallen due. */
  tick(): void {
    if (this.game?.record.scoring === 'points' && this.#penalties > this.#penaltiesReported) {
      this.#report('time', ['score-change']);
    }
  }

  get #savedGames(): SavedGame[] {
    return this.#host.store.saved.read().games;
  }

  get #penalties(): number {
    return Math.floor((this.game?.seconds ?? 0) / PENALTY_SECONDS);
  }

  async #begin(choices: Choices, saved?: SavedGame, onLoad = false, id?: string): Promise<void> {
    const setup = completeSetup(choices, this.today);
    if (!saved) return this.#deal(dealGame(setup, this.today, id), onLoad);
    // A daily is one game on all of a site's pages, and each page scores it in its own way.
    const isRescored = isOnItsDay(saved) && setup.mode === 'daily';
    this.resume(isRescored ? { ...saved, scoring: setup.scoring } : saved);
  }

  async #deal(task: Task<GameRecord>, onLoad = false): Promise<void> {
    this.#dealing?.abort();
    const { signal } = (this.#dealing = new AbortController());
    const record = await this.#host.solve(task, signal);
    if (!record || signal.aborted) return;
    this.#putOnTable(record);
    if (onLoad) this.#dealtOnLoad = this.game;
    else if (this.playerHasActed) this.#keeper?.save();
    this.#report('deal', ['hole-start']);
  }

  #putOnTable(record: GameRecord): void {
    this.close();
    const { store, time } = this.#host;
    this.game = new Game(record, time);
    this.#keeper = new Keeper(this.game, this.slot, { store, time, casino: this.casino });
    this.#runClock();
  }

  #rewind(steps: number): boolean {
    return this.#play('undo', (game) => {
      const { played, undos } = game.record;
      game.change({ played: Math.max(0, played - steps), undos: undos + 1 });
    });
  }

  /** The one path by which moves change, so that each change is stored before it is reported. */
  #play(cause: Cause, change: (game: Game) => void): boolean {
    const game = this.game as Game;
    const isNewAttempt = game.over;
    this.playerHasActed = true;
    this.#keeper?.adoptResults();
    if (isNewAttempt) game.change({ attempt: game.record.attempt + 1 });
    change(game);
    this.#runClock();
    const counts = game.over && !game.hasResult;
    if (counts) this.#keeper?.saveResult();
    else this.#keeper?.save();

    const ending: GameEvent[] = game.over ? [['hole-complete', game.result(this.balance)]] : [];
    if (counts && game.results.length === HOLES_IN_ROUND) {
      const { rule, scoring, deals, seed, results } = this.state as GameState;
      ending.push([
        'round-complete',
        { rule, scoring, deals, seed, results, ...totalsOf(results) },
      ]);
    }
    const types: ('hole-start' | 'score-change')[] = isNewAttempt ? ['hole-start'] : [];
    this.#report(cause, cause === 'deal' ? types : [...types, 'score-change'], ending);
    return true;
  }

  #runClock(): void {
    const { game } = this;
    if (game) game.clock.running = this.#watched && game.record.line !== '' && !game.over;
  }

  #report(
    cause: Cause | 'time',
    types: ('hole-start' | 'score-change')[],
    ending: GameEvent[] = [],
  ): void {
    this.#penaltiesReported = this.#penalties;
    const events = types.map((type): GameEvent => [type, this.state as GameState]);
    this.#host.changed(cause, [...events, ...ending]);
  }
}
