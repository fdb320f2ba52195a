import { ReactiveElement, unsafeCSS } from '@lit/reactive-element';
import type { PropertyDeclarations, PropertyValues } from '@lit/reactive-element';
import type { Rule } from '../engine/rules.js';
import { dailyOf } from '../play/opening/context.js';
import { Complaints } from '../play/setup/complaints.js';
import { readHref, readOptions, type Theme } from '../play/setup/options.js';
import type { Difficulty } from '../play/setup/setup.js';
import { languageOf } from '../shared/language.js';
import { followLanguage, translationFor } from '../shared/messages/catalogue.js';
import { TODAY } from '../shared/messages/en/today.js';
import { Phrases } from '../shared/messages/phrases.js';
import { sendError } from '../shared/send-error.js';
import { watchStorage } from '../shared/storage-watch.js';
import { statusOf, type TodayStatus } from './status.js';
import { clubSchedule, PlayFinder } from './storage.js';
import { Teaser, type TeaserView } from './teaser.js';
import styles from './today.css?inline';

/**
 * A link to a daily, with its name and number, and the reader's score and streak.
 *
 * @tagname golf-today
 *
 * @fires {CustomEvent<GolfError>} golf-error - A bad attribute.
 *
 * @csspart link - The link, which fills the element.
 *
 * @cssprop --golf-felt - The grass. The green and the trees take their shades from it.
 * @cssprop --golf-accent - The flag and the button.
 * @cssprop --golf-sky - The sky.
 * @cssprop --golf-surface - The background of the text.
 * @cssprop --golf-text - The text.
 * @cssprop --golf-card-face - The face of a card.
 * @cssprop --golf-clubs - The colour of clubs.
 * @cssprop --golf-hearts - The colour of hearts.
 * @cssprop --golf-spades - The colour of spades.
 * @cssprop --golf-font - The font family.
 * @cssprop --golf-radius - The corner radius.
 */
export class GolfToday extends ReactiveElement {
  /** @ignore */
  static override properties: PropertyDeclarations = {
    href: {},
    series: {},
    timeZone: { attribute: 'time-zone' },
    firstDate: { attribute: 'first-date' },
    rule: {},
    difficulty: {},
    profile: {},
    theme: {},
    loading: {},
  };

  /** @ignore */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** @ignore */
  static override styles = [unsafeCSS(styles)];

  /** The page that has the game. Absent: it is no link. */
  declare href?: string | null;
  /** The name of the site's own daily. Absent: the daily that every site shares. */
  declare series?: string | null;
  /** The IANA zone whose midnight starts a new daily. Absent: the player's. */
  declare timeZone?: string | null;
  /** The date of daily No. 1. Absent: dailies have no numbers. */
  declare firstDate?: string | null;
  /** The series' rule. Absent: `standard`. */
  declare rule?: Rule | null;
  /** How hard the series is. Absent: `any`. */
  declare difficulty?: Difficulty | null;
  /** Whose score and streak to show. Absent: the browser's. */
  declare profile?: string | null;
  /** The colours of the sky and the text; `auto` follows the device. Absent: `light`, or the reader's choice in the game. */
  declare theme?: Theme | null;
  /** Whether the loader waits until the element is near the screen. Absent: `lazy`. */
  declare loading?: 'lazy' | 'eager' | null;

  /** They are sent later, since no listener may run during an update. */
  readonly #complaints = new Complaints((message) => {
    setTimeout(() => sendError(this, 'attribute', message));
  });
  readonly #redraw = (): void => this.requestUpdate();
  readonly #finder = new PlayFinder();
  #attributes?: Pick<TeaserView, 'options' | 'href'>;
  #status?: TodayStatus;
  #teaser?: Teaser;
  #onPage?: AbortController;
  #midnight?: number;

  /** What it shows, or null until it is first drawn. */
  get status(): TodayStatus | null {
    return this.#status ? { ...this.#status } : null;
  }

  /** @ignore */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#onPage = new AbortController());
    watchStorage(this.ownerDocument, this.#redraw, signal);
    followLanguage(this, this.#redraw, signal);
    // A timer stands still while the device sleeps.
    this.ownerDocument.defaultView?.addEventListener('focus', this.#redraw, { signal });
    this.#redraw();
  }

  /** @ignore */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#onPage?.abort();
    clearTimeout(this.#midnight);
  }

  /** A reader who has played is never first shown that they have not. */
  protected override async scheduleUpdate(): Promise<void> {
    await this.#finder.prepare();
    void super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (changed.size || !this.#attributes) this.#attributes = this.#readAttributes();
    const { options } = this.#attributes;
    const play = this.#finder.read(options.profile);
    const daily = dailyOf(options, Date.now, clubSchedule(options));
    const words = new Phrases(translationFor(languageOf(this)), [TODAY], 'today.');
    const status = (this.#status = statusOf(daily, play?.journal));
    this.#teaser ??= new Teaser(this.renderRoot);
    this.#teaser.show({ ...this.#attributes, words, daily, play, status });
    clearTimeout(this.#midnight);
    if (this.isConnected) this.#midnight = setTimeout(this.#redraw, daily.msUntilNext);
  }

  #readAttributes(): Pick<TeaserView, 'options' | 'href'> {
    const complain = this.#complaints.nextReading();
    const { baseURI } = this;
    return {
      options: readOptions(this, baseURI, complain),
      href: readHref(this.href, baseURI, complain),
    };
  }
}
