import { html, LitElement, nothing, unsafeCSS } from 'lit';
import type { PropertyDeclarations, PropertyValues, ReactiveController, TemplateResult } from 'lit';
import type { GolfError } from '../golf-solitaire.js';
import { isolateFromPage } from '../shared/isolation/event-isolation.js';
import { ask, type Ask, type ClubHeaders } from './ask.js';
import styles from './club.css?inline';
import { findGame, themeOf, type Game } from './game.js';
import { languageOf } from '../shared/language.js';
import { Words } from './words.js';

/** What an element's work is given. It must stop when `signal` aborts. */
export interface Link {
  game: Game;
  src: string;
  signal: AbortSignal;
  ask: Ask;
  /** There is something new to draw. */
  changed: () => void;
  failed: (doing: string, failure: unknown) => void;
}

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
    headers: { attribute: false },
  };

  /** @ignore */
  static override styles = [unsafeCSS(styles)];

  /** @ignore */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** The game's `id`. Absent: the first game in the same tree. */
  declare for?: string | null;
  /** The game itself, in place of `for`. */
  declare game?: Game | null;
  /** The address on the site's server. */
  declare src?: string | null;
  /** Sent with every request, for a site's CSRF token. */
  declare headers?: ClubHeaders | null;

  protected link?: Link;
  #linked?: AbortController;
  #connection?: AbortController;
  #words?: Words;
  #complaint?: string;
  readonly #redraw = (): void => this.requestUpdate();

  constructor() {
    super();
    isolateFromPage(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    // The game may be defined, parsed or added later.
    void customElements.whenDefined('golf-solitaire').then(this.#redraw);
    this.ownerDocument.addEventListener('DOMContentLoaded', this.#redraw, { signal });
    this.getRootNode().addEventListener('screen-change', this.#redraw, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.requestUpdate();
  }

  /** Begins the element's work, again whenever the game or the address is another. */
  protected abstract start(link: Link): void;

  protected get words(): Words {
    const tag = languageOf(this.link?.game);
    return this.#words?.tag === tag ? this.#words : (this.#words = new Words(tag));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const game = this.isConnected ? findGame(this) : undefined;
    const src = this.src?.trim();
    // What was asked without the site's token may have been answered as to a guest.
    const hasFirstHeaders = changed.has('headers') && !changed.get('headers');
    if (game === this.link?.game && src === this.link?.src && !hasFirstHeaders) return;
    this.#linked?.abort();
    this.link = game && src ? this.#linkTo(game, src) : undefined;
    if (this.link) this.start(this.link);
    else if (!src) this.#complain('It needs a src: the address of the club on your server.');
    else if (!this.for) this.#complain('There is no <golf-solitaire> in its tree.');
    else this.#complain(`Invalid for "${this.for}": expected the id of a <golf-solitaire>.`);
  }

  protected frame(content: unknown): TemplateResult | typeof nothing {
    if (!this.link) return nothing;
    const { locale, direction } = this.words;
    const theme = themeOf(this.link.game);
    return html`<div class="box">
      <div class="frame" tabindex="-1" lang=${locale.baseName} dir=${direction} data-theme=${theme}>
        ${content}
      </div>
    </div>`;
  }

  /** This makes the browser work out the game's styles, so it is not for every move. */
  protected copyLook(): void {
    const frame = this.renderRoot.querySelector<HTMLElement>('.frame');
    if (!frame || !this.link) return;
    const [games, around] = [this.link.game, this.parentElement ?? this].map((element) => {
      const style = getComputedStyle(element);
      return LOOK.map((name) => style.getPropertyValue(name));
    });
    // What both inherit is left to do so, and follows the page by itself.
    LOOK.forEach((name, at) =>
      frame.style.setProperty(name, games[at] === around[at] ? '' : games[at]),
    );
  }

  #linkTo(game: Game, src: string): Link {
    const { signal } = (this.#linked = new AbortController());
    // The game draws whenever its state, profile, language, theme or day changes.
    const follower: ReactiveController = {
      hostUpdated: this.#redraw,
      hostDisconnected: this.#redraw,
    };
    game.addController(follower);
    const restyled = new MutationObserver(() => this.copyLook());
    restyled.observe(game, { attributeFilter: ['style', 'class', 'theme'] });
    signal.addEventListener('abort', () => {
      game.removeController(follower);
      restyled.disconnect();
    });
    return {
      ...{ game, src, signal, changed: this.#redraw },
      ask: (question) => ask(question, this.headers ?? undefined),
      failed: (doing, failure) => {
        const cause = failure instanceof Error ? failure.message : String(failure);
        if (!signal.aborted) this.#report('network', `${doing} at ${src} failed. ${cause}`);
      },
    };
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
