import { html, nothing, unsafeCSS, type PropertyValues } from 'lit';
import { ClubElement, type Link } from '../club-element.js';
import { profileOf, type Game } from '../game.js';
import type { Standing } from '../protocol.js';
import { Board } from './session.js';
import { extrasOf } from './game-extras.js';
import { postingView } from './posting-view.js';
import styles from './leaderboard.css?inline';
import { replayView } from './replay-view.js';
import { spanButtons, tableView, type TableActions } from './table-view.js';

/** Whose board it is, and of which daily. */
const subjectOf = (game: Game): string =>
  JSON.stringify([profileOf(game), game.series, game.rule, game.difficulty]);

/**
 * The scores of a game's daily, by day and by week.
 *
 * @tagname golf-leaderboard
 *
 * @fires {CustomEvent<GolfError>} golf-error - A bad attribute, or a request that failed.
 *
 * @slot sign-in - The site's link to sign in, shown when a reader must do so to post.
 *
 * @csspart board - The whole sheet.
 * @csspart header - The band with the title.
 * @csspart tab - The Day and Week buttons.
 * @csspart notice - What will count, and what became of a score.
 * @csspart form - The score that is waiting.
 * @csspart name - The field for a name.
 * @csspart button - Each button on the sheet.
 * @csspart post - The button that posts a score.
 * @csspart table - The standings.
 * @csspart row - Each player's row.
 * @csspart own-row - The reader's own row.
 * @csspart replay - The dialog that shows a player's hole.
 */
export class GolfLeaderboard extends ClubElement {
  /** @ignore */
  static override styles = [...ClubElement.styles, unsafeCSS(styles)];

  #board?: Board;
  #subject?: string;
  #isOnScreen = false;
  #watched?: Standing;
  #toldGame?: string;

  protected override start({ game, signal, changed }: Link): void {
    const observer = new IntersectionObserver((changes) => {
      this.#isOnScreen = changes[changes.length - 1].isIntersecting;
      if (this.#isOnScreen) this.copyLook();
      changed();
    });
    observer.observe(this);
    const page = game.ownerDocument;
    page.addEventListener('visibilitychange', changed, { signal });
    page.defaultView?.addEventListener('storage', changed, { signal });
    // The page may move on to another game before the next draw.
    game.addEventListener('hole-complete', () => void this.#board?.followGame(), { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#board?.look(false);
      game.setExtras();
      this.#board = this.#subject = this.#watched = this.#toldGame = undefined;
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { link } = this;
    // Until the game has read new attributes, its state is that of the old.
    if (!link?.game.hasUpdated || link.game.isUpdatePending) return;
    if (this.#subject !== subjectOf(link.game)) {
      this.#board?.look(false);
      [this.#board, this.#subject] = [new Board(link), subjectOf(link.game)];
      this.#watched = undefined;
    }
    this.#board?.look(this.#isOnScreen && this.ownerDocument.visibilityState !== 'hidden');
    void this.#board?.followGame();
  }

  protected override render(): unknown {
    const board = this.#board;
    const game = this.link?.game;
    if (!board || !game) return this.frame(nothing);
    const { words } = this;
    const actions: TableActions = {
      change: (change) => {
        change();
        void this.#keepingFocus('table', board.load());
      },
      watch: (standing) => this.#watch(standing),
    };
    const post = (name: string): void => void this.#keepingFocus('[part=notice]', board.post(name));
    return this.frame(
      html`<section class="sheet" part="board" aria-labelledby="title">
          <div class="band" part="header">
            <h2 id="title">${words.say('leaderboard')}</h2>
            <div class="tabs">${spanButtons(words, board.table, actions)}</div>
          </div>
          ${postingView(words, board, game, post)} ${tableView(words, board.table, actions)}
        </section>
        ${this.#watched ? replayView(words, game, this.#watched, board.table.date, () => this.#watch()) : nothing}`,
    );
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
    const game = this.link?.game;
    if (!game || !this.#board) return;
    const extras = extrasOf(this.words, this.#board, game, () => void this.#postFromResult());
    // The game draws when it is told, and the board draws whenever the game does.
    const told = JSON.stringify(extras);
    if (told === this.#toldGame) return;
    this.#toldGame = told;
    game.setExtras(extras);
  }

  /** One press posts, if the name is known. Anything else is done on the board. */
  async #postFromResult(): Promise<void> {
    const board = this.#board;
    if (!board || board.entrant.isSending) return;
    const { table, entrant } = board;
    if (entrant.waiting && entrant.waiting.date === this.link?.game.state?.seed) {
      if (!table.reader) await board.load();
      const name = entrant.nameFor(table.reader);
      if (name && table.reader?.mayPost !== false && (await board.post(name))) return;
    }
    if (this.ownerDocument.fullscreenElement) await this.ownerDocument.exitFullscreen();
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
    this.renderRoot.querySelector<HTMLElement>('input, [part~=post], [part=notice]')?.focus();
  }

  #watch(standing?: Standing): void {
    this.#watched = standing;
    this.copyLook();
    this.requestUpdate();
  }

  /** If the work takes away the button that was pressed, the focus goes to what replaced it. */
  async #keepingFocus(selector: string, work: Promise<unknown>): Promise<void> {
    const focused = this.shadowRoot?.activeElement;
    await work;
    await this.updateComplete;
    const { activeElement, body } = this.ownerDocument;
    if (focused && !focused.isConnected && activeElement === body) {
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    }
  }
}
