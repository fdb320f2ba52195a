import type { Task } from '../../solver/task.js';
import { dealHole, type Heading } from '../game/dealer.js';
import { follow } from '../game/follow.js';
import { gameOf, resultsOf, type Game } from '../game/game.js';
import { compareProgress, isTouched, type GameLog } from '../game/log.js';
import type { Session } from '../game/session.js';
import type { HoleFact } from '../journal/facts.js';
import { oneTryOnSameCards } from './choose.js';

/** Runs a task without blocking. Resolves to undefined if the signal ends it. */
export type Solve = <Result>(
  task: Task<Result>,
  signal?: AbortSignal,
) => Promise<Result | undefined>;

/** Gets the game that the opener has chosen to the session. Finding a deal takes time, and the latest call wins. */
export class TableSetter {
  /** The game as it was set, if the player did not ask for it: it is free until they touch it. */
  unasked?: GameLog;
  readonly #session: Session;
  readonly #solve: Solve;
  #dealing?: AbortController;

  constructor(session: Session, solve: Solve) {
    this.#session = session;
    this.#solve = solve;
  }

  /** Whether that game is still on the table, with no command since. */
  get isAsSet(): boolean {
    const [log, { unasked }] = [this.#session.game?.log, this];
    return !!log && log.id === unasked?.id && !compareProgress(log, unasked);
  }

  resume(game: Game, isFree = false, cause: 'deal' | 'follow' = 'deal'): void {
    this.stop();
    this.unasked = isFree ? game.log : undefined;
    // Only a move begins a game, so having looked at a daily on its day earns no streak later.
    const dealtOn = isTouched(game.log) ? game.log.dealtOn : this.#session.context.daily.today;
    this.#session.resume({ ...game, log: { ...game.log, dealtOn } }, cause);
  }

  async deal(heading: Heading, holes: HoleFact[], isFree = false): Promise<void> {
    const session = this.#session;
    this.stop();
    const { signal } = (this.#dealing = new AbortController());
    const log = await this.#solve(dealHole(heading, resultsOf({ holes }).length + 1), signal);
    if (!log || signal.aborted) return;
    const [journal, dealt] = [session.store.read(), gameOf(log, holes)];
    // Another tab may have got there while the deal was being found.
    const game =
      follow(dealt, journal, session.context.seat) ?? oneTryOnSameCards(journal, log) ?? dealt;
    this.unasked = isFree ? game.log : undefined;
    session.begin(game, isFree);
  }

  clear(): void {
    this.stop();
    this.#session.close();
  }

  /** Gives up any deal that is being found. */
  stop(): void {
    this.#dealing?.abort();
  }
}
