import { html, nothing, type TemplateResult } from 'lit';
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
  /** The words of what the game was last given, so that a move does not draw the game twice. */
  #given?: string;

  protected override start(connection: Connection): void {
    this.#syncer = new Syncer(connection);
    this.#given = undefined;
  }

  protected override gameChanged(): void {
    this.#syncer?.gameChanged();
  }

  protected override render(): unknown {
    return this.frame(html`<div role="status">${this.#notice()}</div>`);
  }

  protected override updated(): void {
    const [{ connection }, syncer] = [this, this.#syncer];
    if (!connection || !syncer) return;
    if (this.renderRoot.querySelector('.notice')) this.copyLook();
    const extras = extrasOf(this.words, syncer, connection.changed);
    const given = JSON.stringify([extras, syncer.player.profile]);
    if (given !== this.#given) connection.link.setExtras(extras);
    this.#given = given;
  }

  #notice(): TemplateResult | typeof nothing {
    const notice = this.#syncer?.trouble ?? this.#syncer?.player.news;
    if (!notice) return nothing;
    return html`<p class="sheet notice" part="notice">
      ${this.words.say(notice)} <slot name="sign-in" ?hidden=${notice !== 'signedOut'}></slot>
    </p>`;
  }
}
