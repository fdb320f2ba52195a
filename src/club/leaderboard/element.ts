import { html, nothing, unsafeCSS, type PropertyValues } from 'lit';
import type { Extras } from '../../golf-solitaire.js';
import { ClubElement } from '../club-element.js';
import type { Connection } from '../connection.js';
import type { Standing } from '../protocol.js';
import { extrasOf } from './game-extras.js';
import styles from './leaderboard.css?inline';
import { playerView } from './player-view.js';
import { postingView } from './posting-view.js';
import { replayView } from './replay-view.js';
import { LeaderboardSession } from './session.js';
import { tableView, tabs } from './table-view.js';

/** Where the focus goes when the control that had it is gone, by where that control was. */
const NEXT_FOCUS = [
  ['.posting *', '.posting input, [part=notice]'],
  ['.player *', '.player :is(input, button)'],
  ['.all', 'table'],
];

/** The rows come before the reader does, so that the board grows while it is out of sight. */
const NEAR = '600px';

/**
 * The scores of a game's daily, by day, week and season.
 *
 * @tagname golf-leaderboard
 *
 * @fires {CustomEvent<GolfError>} golf-error - A bad attribute, or a request that failed.
 *
 * @slot sign-in - The site's link to sign in, shown when a reader must do so to post.
 *
 * @csspart board - The whole sheet.
 * @csspart header - The band with the title.
 * @csspart tab - The Day, Week and Season buttons.
 * @csspart notice - What will count, and what became of a score.
 * @csspart form - The score that is waiting.
 * @csspart name - The field for a name.
 * @csspart button - Each button on the sheet.
 * @csspart post - The button that posts a score.
 * @csspart winner - A finished season's winner.
 * @csspart table - The standings.
 * @csspart row - Each player's row.
 * @csspart own-row - The reader's own row.
 * @csspart player - The reader's name, with the buttons that change it or carry it to another device.
 * @csspart replay - The dialog that shows a player's hole.
 */
export class GolfLeaderboard extends ClubElement {
  /** @ignore */
  static override styles = [...ClubElement.styles, unsafeCSS(styles)];

  #session?: LeaderboardSession;
  #watched?: Standing;
  #shownInPanel?: string;

  protected override start(connection: Connection): void {
    const session = (this.#session = new LeaderboardSession(connection));
    const observer = new IntersectionObserver(
      (changes) => {
        const { isIntersecting } = changes[changes.length - 1];
        if (isIntersecting) this.copyLook();
        session.setInView(isIntersecting);
      },
      { rootMargin: NEAR },
    );
    observer.observe(this);
    connection.signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#session = this.#watched = undefined;
    });
  }

  protected override gameChanged(): void {
    this.#session?.followGame();
  }

  protected override extras(): Extras | undefined {
    return this.#session && extrasOf(this.words, this.#session, () => void this.#reveal());
  }

  protected override render(): unknown {
    const session = this.#session;
    if (!session) return nothing;
    const { words } = this;
    const { table, connection } = session;
    const watched = this.#watched;
    return this.frame(
      html`<section class="sheet" part="board" aria-labelledby="title">
          <div class="band" part="header">
            <h2 id="title">${words.say('leaderboard')}</h2>
            ${table.opensOn ? nothing : html`<div class="tabs">${tabs(words, table)}</div>`}
          </div>
          ${postingView(words, session)} ${tableView(words, table, this.#watch)}
          ${playerView(words, session)}
        </section>
        ${watched ? replayView(words, connection.status, watched, table.date, () => this.#watch()) : nothing}`,
    );
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    const next = NEXT_FOCUS.find(([place]) => focused?.matches(place))?.[1];
    super.update(changed);
    if (!next || focused?.isConnected) return;
    (this.#find(next) ?? this.#find('[part=notice]'))?.focus({ preventScroll: true });
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
    const session = this.#session;
    if (!session) return;
    // What the reader has just opened may lie below the screen.
    const { open, address = '' } = session.panel;
    const inPanel = open && open + address;
    if (inPanel && inPanel !== this.#shownInPanel)
      this.#find('.player')?.scrollIntoView({ block: 'nearest' });
    this.#shownInPanel = inPanel;
  }

  readonly #watch = (standing?: Standing): void => {
    this.#watched = standing;
    this.copyLook();
    this.requestUpdate();
  };

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  async #reveal(): Promise<void> {
    if (this.ownerDocument.fullscreenElement) await this.ownerDocument.exitFullscreen();
    this.scrollIntoView({ block: 'nearest' });
    this.#find('[part=notice]')?.focus();
  }
}
