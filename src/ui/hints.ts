import { findHint, type Hint } from '../solver/hint.js';
import type { App } from './app.js';
import { runTask } from './host/scheduler.js';

/** Finds and holds the hint for the position on the table. */
export class Hints {
  shown?: Hint;
  readonly #app: App;
  #search?: AbortController;
  #pending?: Promise<Hint | null>;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  get text(): string | undefined {
    const { words, session } = this.#app;
    if (!this.shown || !session.game) return undefined;
    const move = words.move(session.game.position, this.shown.move);
    return words.say(`hint-${this.shown.reason}`, { move });
  }

  /** Null if there is none to give, or if a move overtakes it. */
  async show(): Promise<Hint | null> {
    const { game } = this.#app.session;
    if (!game || game.over || !this.#app.allows('hint')) return null;
    const hint = await (this.#pending ??= this.#find(findHint(game.position)));
    return hint && { ...hint };
  }

  drop(): void {
    this.#search?.abort();
    this.shown = this.#pending = undefined;
  }

  hostDisconnected(): void {
    this.drop();
  }

  async #find(search: ReturnType<typeof findHint>): Promise<Hint | null> {
    const { session, feedback, words } = this.#app;
    const { signal } = (this.#search = new AbortController());
    const hint = await runTask(search, signal);
    if (!hint || signal.aborted) return null;
    this.#pending = undefined;
    if (!this.shown) session.countHint();
    this.shown = hint;
    this.#app.notice = undefined;
    const where = hint.move === 'flip' ? '' : `. ${words.say('column', { n: hint.move + 1 })}`;
    feedback.announce(`${this.text}${where}`);
    return hint;
  }
}
