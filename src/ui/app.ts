import type { LitElement } from 'lit';
import type { Column, Move, Position } from '../engine/position.js';
import type { TimeSource } from '../play/clock.js';
import type { Feature } from '../play/options.js';
import type { GameEvent, GolfError } from '../play/reports.js';
import { Session, type Cause, type SessionHost } from '../play/session.js';
import { DEFAULTS, type Setup } from '../play/setup.js';
import type { Settings } from '../play/storage/settings.js';
import { openStore, type Store } from '../play/storage/store.js';
import { Alarm } from './alarm.js';
import { Feedback } from './feedback.js';
import { FocusKeeper } from './focus.js';
import { Hints } from './hints.js';
import { Attributes } from './host/attributes.js';
import { Events } from './host/events.js';
import { Page } from './host/page.js';
import { afterPaint, runTask } from './host/scheduler.js';
import { KeyInput } from './input/keys.js';
import { PointerInput } from './input/pointer.js';
import { Launcher } from './launcher.js';
import type { MessageKey } from './messages/catalogue.js';
import type { Words } from './messages/words.js';
import { HoleReview } from './review.js';

/** The result is not a screen of its own: it covers the table whenever the hole is over. */
export type Screen = 'table' | 'title' | 'settings' | 'help' | 'records' | 'review';

/** What a screen remembers only while it is open. */
export interface Draft {
  shareText?: string;
  confirmingReset?: boolean;
  history?: Partial<Pick<Setup, 'rule' | 'scoring'>>;
}

/** Ties one element's parts together, and holds which screen is up. Screens are functions of it. */
export class App implements SessionHost {
  screen: Screen = 'table';
  draft: Draft = {};
  notice?: string;
  review?: HoleReview;
  /** The column that the keyboard is on. */
  picked: Column = 0;
  /** Menu choices made since the attributes last changed, which therefore outrank them. */
  chosenHere: Settings = {};
  /** The date whose daily the player has put off. */
  declinedDaily?: string;
  resultIsHeld = false;

  readonly time: TimeSource = { wall: () => Date.now(), steady: () => performance.now() };
  readonly solve = runTask;
  readonly host: LitElement;
  readonly page: Page;
  readonly attributes: Attributes;
  readonly store: Store;
  readonly session: Session;
  readonly feedback: Feedback;
  readonly hints: Hints;
  readonly launcher = new Launcher(this);
  readonly keys = new KeyInput(this);
  readonly pointer = new PointerInput(this);
  readonly #events: Events;
  #storageReported = false;

  constructor(host: LitElement) {
    this.host = host;
    this.#events = new Events(host);
    this.page = new Page(host, () => this.#visibilityChanged());
    this.attributes = new Attributes((message) => {
      console.warn(`<golf-solitaire>: ${message}`);
      void this.#events.sendError('attribute', message);
    });
    this.store = openStore({
      open: () => (this.allows('storage') ? localStorage : undefined),
      report: (trouble) => {
        if (!this.#storageReported) this.reportError('storage', trouble);
        this.#storageReported = true;
      },
    });
    this.session = new Session(this);
    this.feedback = new Feedback(this);
    this.hints = new Hints(this);
    new Alarm(this);
    new FocusKeeper(this);
    host.addController(this);
  }

  get root(): ShadowRoot {
    return this.host.renderRoot as ShadowRoot;
  }

  get words(): Words {
    return this.page.words;
  }

  get settings(): Settings {
    return this.store.settings.read();
  }

  /** What the menus have selected for the next game. */
  get selection(): Omit<Setup, 'mode' | 'seed'> {
    const sources = [DEFAULTS, this.settings, this.launcher.choices, this.chosenHere];
    const { rule, scoring, deals } = Object.assign({}, ...sources) as Setup;
    return { rule, scoring, deals };
  }

  get shownPosition(): Position | undefined {
    const { review, session } = this;
    return review ? review.best && review.position : session.game?.position;
  }

  get previousScreen(): Screen | undefined {
    if (this.screen !== 'title' && this.screen !== 'review') return 'title';
    return this.session.game && 'table';
  }

  allows(feature: Feature): boolean {
    return !this.attributes.options.disabled.includes(feature);
  }

  show(screen: Screen): void {
    const { game } = this.session;
    this.review?.stop();
    this.review =
      screen === 'review' && game
        ? new HoleReview(game, () => this.host.requestUpdate())
        : undefined;
    // A notice raised as the page loads must outlast the deal that follows it.
    if (this.session.playerHasActed) this.notice = undefined;
    this.screen = screen;
    this.draft = {};
    this.hints.drop();
    this.pointer.tableChanged();
    this.#watch();
  }

  back(): void {
    this.show(this.previousScreen ?? this.screen);
  }

  edit(changes: Draft): void {
    this.draft = { ...this.draft, ...changes };
    this.host.requestUpdate();
  }

  choose(changes: Settings): void {
    this.chosenHere = { ...this.chosenHere, ...changes };
    this.store.settings.update((settings) => ({ ...settings, ...changes }));
    this.host.requestUpdate();
  }

  /** A move by the player, who is told if it is refused. */
  play(move: Move): boolean {
    const { game } = this.session;
    const moved = this.session.move(move);
    if (game && !moved) this.feedback.refused(game, move);
    if (moved && game?.over) void this.#holdResult();
    return moved;
  }

  pickColumn(column: number): void {
    this.root.querySelectorAll<HTMLElement>('.column')[column]?.focus({ preventScroll: true });
    this.host.requestUpdate();
  }

  /** Any real press inside the element, the end of a drag included. */
  readonly gesture = (event: Event): void => {
    if (!event.isTrusted) return;
    this.session.playerHasActed = true;
    this.feedback.unlockSound();
  };

  notify(notice?: string): void {
    this.notice = notice;
    this.feedback.announce(notice ?? '');
  }

  reportError(code: GolfError['code'], key: MessageKey, cause?: string): void {
    const message = this.words.say(key);
    // Storage is also read while rendering, when a request to render again would be lost.
    queueMicrotask(() => this.notify(message));
    void this.#events.sendError(code, cause ? `${message} ${cause}` : message);
  }

  changed(cause: Cause | 'time', events: GameEvent[]): void {
    const { game } = this.session;
    if (game && cause !== 'time') {
      this.show('table');
      this.feedback.changed(game, cause);
    }
    this.#events.send(events);
  }

  hostConnected(): void {
    this.#watch();
  }

  hostDisconnected(): void {
    if (this.review) this.show('table');
    this.pointer.tableChanged();
    this.#watch();
  }

  /** Drawing the result takes longer than a press should, so the last card sets off without it. */
  async #holdResult(): Promise<void> {
    this.resultIsHeld = true;
    await afterPaint();
    this.resultIsHeld = false;
    this.host.requestUpdate();
  }

  #visibilityChanged(): void {
    if (this.page.visible) this.session.catchUp();
    this.#watch();
  }

  #watch(): void {
    this.session.watched = this.page.visible && this.screen === 'table';
    this.host.requestUpdate();
  }
}
