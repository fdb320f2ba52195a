import { html, nothing, type TemplateResult } from 'lit';
import type { Extras } from '../../golf-solitaire.js';
import { ClubElement } from '../club-element.js';
import type { Connection } from '../connection.js';
import { extrasOf } from './game-extras.js';
import { Syncer } from './syncer.js';

/**
 * Keeps a signed-in reader's progress on the site's server.
 *
 * @tagname golf-sync
 *
 * @fires {CustomEvent<GolfError>} golf-error - A bad attribute, or a request that failed.
 *
 * @slot sign-in - The site's link to sign in, shown when a reader has been signed out.
 *
 * @csspart notice - What is wrong.
 */
export class GolfSync extends ClubElement {
  #syncer?: Syncer;

  protected override start(connection: Connection): void {
    this.#syncer = new Syncer(connection);
  }

  protected override gameChanged(): void {
    this.#syncer?.gameChanged();
  }

  protected override extras({ changed }: Connection): Extras | undefined {
    return this.#syncer && extrasOf(this.words, this.#syncer, changed);
  }

  protected override render(): unknown {
    return this.frame(html`<div role="status">${this.#notice()}</div>`);
  }

  protected override updated(): void {
    if (this.renderRoot.querySelector('.notice')) this.copyLook();
  }

  #notice(): TemplateResult | typeof nothing {
    const notice = this.#syncer?.trouble ?? this.#syncer?.player.news;
    if (!notice) return nothing;
    return html`<p class="sheet notice" part="notice">
      ${this.words.say(notice)} <slot name="sign-in" ?hidden=${notice !== 'signedOut'}></slot>
    </p>`;
  }
}
