import { html, nothing, type TemplateResult } from 'lit';
import { ClubElement } from '../club-element.js';
import type { Connection } from '../connection.js';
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
 * @csspart notice - What is wrong, or the question about play from before signing in.
 * @csspart button - Each answer to that question.
 */
export class GolfSync extends ClubElement {
  #syncer?: Syncer;

  protected override start(link: Connection): void {
    this.#syncer = new Syncer(link);
  }

  protected override render(): unknown {
    return this.frame(html`<div role="status">${this.#trouble()}${this.#offer()}</div>`);
  }

  protected override updated(): void {
    if (this.renderRoot.querySelector('.notice')) this.copyLook();
  }

  #trouble(): TemplateResult | typeof nothing {
    const trouble = this.#syncer?.trouble ?? (this.#syncer?.hasChangedHands && 'changedHands');
    if (!trouble) return nothing;
    return html`<p class="sheet notice" part="notice">
      ${this.words.say(trouble)} <slot name="sign-in" ?hidden=${trouble !== 'signedOut'}></slot>
    </p>`;
  }

  #offer(): TemplateResult | typeof nothing {
    const syncer = this.#syncer;
    if (!syncer?.guestPlay.isOnOffer) return nothing;
    const { say } = this.words;
    return html`<div class="sheet notice" part="notice">
      <p>${say(syncer.guestPlay.hasToday ? 'guestDaily' : 'guestPlay')}</p>
      <div class="answers">
        <button class="primary" part="button" @click=${() => syncer.answerOffer(true)}>
          ${say('addIt')}
        </button>
        <button part="button" @click=${() => syncer.answerOffer(false)}>${say('leaveIt')}</button>
      </div>
    </div>`;
  }
}
