import { html, LitElement, nothing, unsafeCSS } from 'lit';
import type { PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import type { Extras, GolfError, GolfSolitaire } from '../golf-solitaire.js';
import { isolateFromPage } from '../shared/isolation/event-isolation.js';
import { ask, type ClubHeaders } from './ask.js';
import styles from './club.css?inline';
import type { Connection } from './connection.js';
import { findGame } from './game.js';
import { PlayerKey } from './player-key.js';
import { PLAYER_HEADER } from './protocol.js';
import { ClubStorage } from './storage.js';
import { ClubWords } from './words.js';

/** A site sets these on the game, from where they do not reach its neighbours. */
const LOOK = ['felt', 'accent', 'surface', 'text', 'font', 'radius'].map(
  (name) => `--golf-${name}`,
);

/** Ties an element to a game and an address, and gives it the game's language and look. */
export abstract class ClubElement extends LitElement {
  /** @ignore */
  static override properties: PropertyDeclarations = {
    for: {},
    game: { attribute: false },
    src: {},
    loading: {},
    headers: { attribute: false },
  };

  /** @ignore */
  static override styles = [unsafeCSS(styles)];

  /** @ignore */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** The game's `id`. Absent: the first game in the same tree. */
  declare for?: string | null;
  /** The game itself, in place of `for`. */
  declare game?: GolfSolitaire | null;
  /** The address on the site's server. */
  declare src?: string | null;
  /** Sent with every request, for a site's CSRF token. */
  declare headers?: ClubHeaders | null;
  /** Whether the loader waits until the element is near the screen. Absent: `lazy`. */
  declare loading?: 'lazy' | 'eager' | null;

  protected connection?: Connection;
  #target?: { game: GolfSolitaire; src: string; stop: AbortController };
  #onPage?: AbortController;
  #words?: ClubWords;
  #complaint?: string;
  readonly #redraw = (): void => this.requestUpdate();

  constructor() {
    super();
    isolateFromPage(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#onPage = new AbortController());
    // The game may be defined, parsed or added later.
    void customElements.whenDefined('golf-solitaire').then(this.#redraw);
    this.ownerDocument.addEventListener('DOMContentLoaded', this.#redraw, { signal });
    this.getRootNode().addEventListener('screen-change', this.#redraw, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#onPage?.abort();
    this.requestUpdate();
  }

  /** Begins the element's work, again whenever the game or the address is another. */
  protected abstract start(connection: Connection): void;

  /** The connection has a new `status`. It is called after `start` too. */
  protected gameChanged?(): void;

  /** What the element adds to the game's screens. */
  protected abstract extras(connection: Connection): Extras | undefined;

  protected get words(): ClubWords {
    const translation = this.connection?.status.translation ?? { locale: 'en', messages: {} };
    if (this.#words?.translation !== translation) this.#words = new ClubWords(translation);
    return this.#words;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const game = this.isConnected ? findGame(this) : undefined;
    const src = this.src?.trim();
    const target = this.#target;
    // What was asked without the site's token may have been answered as to a guest.
    const hasFirstHeaders = changed.has('headers') && !changed.get('headers');
    if (target && game === target.game && src === target.src && !hasFirstHeaders) return;
    target?.stop.abort();
    this.#target = this.connection = undefined;
    if (game && src) this.#connect(game, src);
    else if (!src) this.#complain('It needs a src: the address of the club on your server.');
    else if (!this.for) this.#complain('There is no <golf-solitaire> in its tree.');
    else this.#complain(`Invalid for "${this.for}": expected the id of a <golf-solitaire>.`);
  }

  protected frame(content: unknown): TemplateResult | typeof nothing {
    if (!this.connection) return nothing;
    const { locale, direction } = this.words;
    const { options, playerTheme } = this.connection.status;
    return html`<div class="box">
      <div
        class="frame"
        tabindex="-1"
        lang=${locale}
        dir=${direction}
        data-theme=${playerTheme ?? options.theme}
        ?data-player-theme=${!!playerTheme}
      >
        ${content}
      </div>
    </div>`;
  }

  /** This makes the browser work out the game's styles, so it is not for every move. */
  protected copyLook(): void {
    const frame = this.renderRoot.querySelector<HTMLElement>('.frame');
    if (!frame || !this.connection) return;
    const [games, around] = [this.connection.game, this.parentElement ?? this].map((element) => {
      const style = getComputedStyle(element);
      return LOOK.map((name) => style.getPropertyValue(name));
    });
    // What both inherit is left to do so, and follows the page by itself.
    LOOK.forEach((name, at) =>
      frame.style.setProperty(name, games[at] === around[at] ? '' : games[at]),
    );
  }

  /** The work starts when the game first reports its status. */
  #connect(game: GolfSolitaire, src: string): void {
    const stop = new AbortController();
    const { signal } = stop;
    this.#target = { game, src, stop };
    const link = game.subscribe((status) => {
      if (this.connection) this.connection.status = status;
      else this.start((this.connection = this.#connectionTo({ game, link, status, src, signal })));
      this.gameChanged?.();
      this.#giveExtras();
      this.#redraw();
    }, signal);
    const restyled = new MutationObserver(() => this.copyLook());
    restyled.observe(game, { attributeFilter: ['style', 'class', 'theme'] });
    signal.addEventListener('abort', () => restyled.disconnect());
  }

  readonly #giveExtras = (): void => this.connection?.link.setExtras(this.extras(this.connection));

  /** The club has news. Whoever says so may not have finished changing things. */
  readonly #changed = (): void => {
    queueMicrotask(this.#giveExtras);
    this.#redraw();
  };

  #connectionTo(
    target: Pick<Connection, 'game' | 'link' | 'status' | 'src' | 'signal'>,
  ): Connection {
    const storage = new ClubStorage(() => !connection.status.options.disabled.includes('storage'));
    const playerKey = new PlayerKey(storage, () => connection.status.options.profile);
    const connection: Connection = {
      ...target,
      ...{ storage, playerKey, changed: this.#changed },
      ask: (request) => {
        const key = playerKey.value;
        return ask(
          { ...request, headers: key ? { [PLAYER_HEADER]: key } : {} },
          this.headers ?? undefined,
        );
      },
      failed: (doing, failure) => {
        const cause = failure instanceof Error ? failure.message : String(failure);
        if (!target.signal.aborted)
          this.#report('network', `${doing} at ${target.src} failed. ${cause}`);
      },
    };
    return connection;
  }

  /** Only once the page has had its chance to supply what is missing. */
  #complain(message: string): void {
    const isReady =
      this.ownerDocument.readyState !== 'loading' && customElements.get('golf-solitaire');
    if (!this.isConnected || !isReady || message === this.#complaint) return;
    this.#complaint = message;
    console.warn(`<${this.localName}>: ${message}`);
    setTimeout(() => this.#report('attribute', message));
  }

  #report(code: GolfError['code'], message: string): void {
    const detail = { code, message };
    this.dispatchEvent(new CustomEvent('golf-error', { detail, bubbles: true, composed: true }));
  }
}
