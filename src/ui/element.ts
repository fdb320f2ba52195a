import {
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { version } from '../../package.json';
import type { AdvisedMove } from '../caddie/advise.js';
import type { Move } from '../engine/position.js';
import type { Rule } from '../engine/rules.js';
import { readProfile, type Theme } from '../play/setup/options.js';
import { dailyCards } from '../play/game/dealer.js';
import type { GameState, PlayerRecords } from '../play/game/reports.js';
import type { Deals, Difficulty, Mode, Scoring } from '../play/setup/setup.js';
import { writeDataFile } from '../play/storage/data-file.js';
import type { Store } from '../play/storage/store.js';
import { isolateFromPage } from '../shared/isolation/event-isolation.js';
import { addMessages } from '../shared/messages/catalogue.js';
import type { Hint } from '../solver/hint.js';
import { App } from './app.js';
import type { EventDetails } from './page/events.js';
import type { GameStatus, Subscription } from './page/subscribers.js';
import { loadLater } from './later/arrival.js';
import type { Messages } from './messages/catalogue.js';
import { Presenter } from './presenter.js';
import type { Extras } from './state/extras.js';

export interface NewGameOptions {
  mode?: Mode | null;
  rule?: Rule | null;
  seed?: string | number | null;
  scoring?: Scoring | null;
  deals?: Deals | null;
  difficulty?: Difficulty | null;
}

export type GolfSolitaireEventMap = {
  [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]>;
};

/**
 * Golf Solitaire.
 *
 * @tagname golf-solitaire
 *
 * @fires {CustomEvent<GameState>} hole-start - A hole is dealt, resumed or tried again.
 * @fires {CustomEvent<GameState>} first-move - The first move of a hole's first attempt is made.
 * @fires {CustomEvent<GameState>} score-change - After each move, undo, redo and time penalty.
 * @fires {CustomEvent<HoleResult>} hole-complete - An attempt at a hole has ended.
 * @fires {CustomEvent<RoundResult>} round-complete - The first attempt at hole 9 has ended.
 * @fires {CustomEvent<GolfError>} golf-error - Bad input, or storage that cannot be used.
 * @fires {CustomEvent<PlayerRecords>} data-change - Play has changed what `exportData()` gives.
 * @fires {CustomEvent<ShareDetail>} golf-share - Share was pressed. Cancel it, or change its detail.
 * @fires {CustomEvent<{screen: ScreenName}>} screen-change - Another screen or the result has come up.
 * @fires {CustomEvent<PuzzleAnswer>} puzzle-answer - The reader has played a move in a puzzle.
 *
 * @slot title - In place of the logo and heading on the title screen.
 * @slot result - On the result sheet, above its buttons.
 *
 * @csspart table - The course, behind every screen.
 * @csspart column - Each of the seven columns, from the left.
 * @csspart card - Each face-up card.
 * @csspart stock - The stock.
 * @csspart waste - The waste.
 * @csspart undo - The Undo button on the table.
 * @csspart hint - The Hint button.
 * @csspart caddie - The Caddie button.
 * @csspart why - The caddie's Why? button.
 * @csspart scorecard - A round's scorecard.
 * @csspart result - The sheet that shows a hole's result.
 *
 * @cssprop --golf-felt - The grass. The green and the trees take their shades from it.
 * @cssprop --golf-accent - The glow, the flag and the main buttons.
 * @cssprop --golf-sky - The sky.
 * @cssprop --golf-surface - The background of sheets and notices.
 * @cssprop --golf-text - The text on them.
 * @cssprop --golf-card-back-image - A picture for the back of a card.
 * @cssprop --golf-card-face - The face of a card.
 * @cssprop --golf-card-back - The back of a card.
 * @cssprop --golf-clubs - The colour of clubs.
 * @cssprop --golf-diamonds - The colour of diamonds.
 * @cssprop --golf-hearts - The colour of hearts.
 * @cssprop --golf-spades - The colour of spades.
 * @cssprop --golf-font - The font family.
 * @cssprop --golf-radius - The corner radius of the table, its sheets and its buttons.
 */
export class GolfSolitaire extends LitElement {
  /** @ignore */
  static override properties: PropertyDeclarations = {
    mode: {},
    rule: {},
    seed: {},
    scoring: {},
    deals: {},
    difficulty: {},
    series: {},
    timeZone: { attribute: 'time-zone' },
    firstDate: { attribute: 'first-date' },
    theme: {},
    sound: {},
    disable: {},
    shareUrl: { attribute: 'share-url' },
    profile: {},
    replay: {},
    at: {},
    loading: {},
  };

  /** @ignore */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** The release that this script is from. */
  static readonly version: string = version;

  /** Adds a language, or rewords one, for every element on the page. */
  static addMessages(tag: string, messages: Messages): void {
    addMessages(tag, messages);
  }

  /** What to play at once. Absent: the title screen, or `single` if there is a seed. */
  declare mode?: Mode | null;
  /** What may go on a King and on an Ace. Absent: `standard`. */
  declare rule?: Rule | null;
  /** A deal number or any text; in `daily`, a date. Absent: random, or today. */
  declare seed?: string | number | null;
  /** Which score is shown and reported as `score`. Absent: `golf`. */
  declare scoring?: Scoring | null;
  /** Whether every deal must be clearable. Absent: `any`. */
  declare deals?: Deals | null;
  /** How hard the deals are; `weekly` needs a series. Absent: `any`. */
  declare difficulty?: Difficulty | null;
  /** The name of the site's own daily. Absent: the daily that every site shares. */
  declare series?: string | null;
  /** The IANA zone whose midnight starts a new daily. Absent: the player's. */
  declare timeZone?: string | null;
  /** The date of daily No. 1. Absent: dailies have no numbers. */
  declare firstDate?: string | null;
  /** `light` and `dark` fix the colours of sheets and sky. `auto` follows the device, and absent is light, until the player chooses. */
  declare theme?: Theme | null;
  /** Whether there is sound until the player chooses. Absent: `on`. */
  declare sound?: 'on' | 'off' | boolean | null;
  /** Features to take from the player: any of `undo hint caddie review retry menu share sound storage archive scenery tips fullscreen challenge`. */
  declare disable?: string | null;
  /** The http(s) address that share links point to. Absent: this page. */
  declare shareUrl?: string | null;
  /** Whose records these are: each text has stored data of its own. Absent: the browser's. */
  declare profile?: string | null;
  /** A hole to review, or if it is unfinished a puzzle, in place of a game. */
  declare replay?: string | null;
  /** How many of the replay's moves have been played when it opens. Absent: its summary, or its end. */
  declare at?: string | number | null;
  /** Whether the loader waits until the element is near the screen. Absent: `lazy`. */
  declare loading?: 'lazy' | 'eager' | null;

  readonly #app = new App(this);
  readonly #presenter = new Presenter(this.#app);

  constructor() {
    super();
    isolateFromPage(this);
  }

  /** A snapshot of the game, or null while nothing is dealt. */
  get state(): GameState | null {
    return this.#app.session.snapshot?.state ?? null;
  }

  /** The player's totals under all rules, with the streak of this element's daily. */
  get records(): PlayerRecords {
    return this.#app.session.records;
  }

  /** Today's date in this element's daily, as `YYYY-MM-DD`. */
  get today(): string {
    return this.#app.session.context.daily.today;
  }

  /** The deal's number and the rule of this element's daily on a date. The table is left alone. */
  async dealOn(date: string): Promise<Pick<GameState, 'deal' | 'rule'>> {
    await this.#attributesRead();
    return this.#app.searches.ask('solver', dailyCards(this.#app.session.context.daily, date));
  }

  /** Deals a game, with the rest from the attributes. Resolves when dealt or overtaken. */
  newGame(options?: NewGameOptions): Promise<void> {
    const app = this.#app;
    return app.opener.newGame(app.readAttributes(this), app.attributes.overriddenBy(options ?? {}));
  }

  /** Deals a round's next hole, if this one has a result. */
  nextHole(): Promise<void> {
    return this.#app.opener.nextHole();
  }

  /** Takes a column's free card, or flips. False, and no change, if that is not legal. */
  move(move: Move): boolean {
    return this.#app.session.dispatch({ type: 'move', move });
  }

  /** Takes back one move. False if that cannot be done. */
  undo(): boolean {
    return this.#app.session.dispatch({ type: 'undo' });
  }

  /** Makes an undone move again. False if that cannot be done. */
  redo(): boolean {
    return this.#app.session.dispatch({ type: 'redo' });
  }

  /** Shows a hint. Null if there is none, or if a move overtakes it. */
  async hint(): Promise<Hint | null> {
    const counsel = await this.#app.help.ask('hint');
    return counsel?.from === 'hint' ? { ...counsel.hint } : null;
  }

  /** Shows the caddie's advice. Null if there is none, or if a move overtakes it. */
  async advise(): Promise<AdvisedMove[] | null> {
    const counsel = await this.#app.help.ask('caddie');
    return counsel?.from === 'caddie' ? (await loadLater()).advisedMoves(counsel.advice) : null;
  }

  /**
   * The strokes that the player gives away in a round, over their last 20 new deals without
   * help. It is null with fewer than five, or with the review disabled.
   */
  async handicap(): Promise<number | null> {
    await this.#attributesRead();
    return this.#app.handicap();
  }

  /**
   * Adds a footnote, a result's button or a question, until the next call. Unlike slotted content, they add
   * no child to an element that a framework may be about to hydrate.
   */
  setExtras(extras?: Extras | null): void {
    this.#app.dispatch({ type: 'extras', owner: this, extras });
  }

  /**
   * Calls a listener with the parsed attributes, the language, today's date and the state: soon, and
   * again after each change, until the signal aborts.
   */
  subscribe(listener: (status: GameStatus) => void, signal?: AbortSignal): Subscription {
    return this.#app.subscribe(listener, signal);
  }

  /** The player's records, settings and games under way, as text for `importData`. */
  async exportData(): Promise<string> {
    return writeDataFile((await this.#storeAsked()).read());
  }

  /** Merges exported text in. Rejects with the cause, and changes nothing, if it cannot. */
  async importData(text: string): Promise<void> {
    const [store, { importText, describeFailure }] = await Promise.all([
      this.#storeAsked(),
      loadLater(),
    ]);
    const outcome = await importText(this.#app, text, store);
    if (typeof outcome === 'string')
      throw new Error(describeFailure(this.#app.page.words, outcome));
  }

  /**
   * Vue takes a bound number away by setting its property to 0, and then removing the attribute.
   * @ignore
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if ((name === 'seed' || name === 'at') && this[name] === 0) this[name] = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const app = this.#app;
    // What subscribers add is then in this draw, and any property that they set is read below.
    if (this.hasUpdated && !changed.size) app.subscribers.tell();
    if (changed.size || !this.hasUpdated) app.opener.followAttributes(app.readAttributes(this));
    // What the page has taken away must close.
    if (changed.has('disable')) app.dispatch({ type: 'look' });
  }

  protected override render(): TemplateResult {
    return this.#presenter.render();
  }

  /** `updateComplete` also waits for the deal that the attributes ask for, and for its screen's code. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#app.opener.settled;
    await super.getUpdateComplete();
    await this.#app.laterWait.attempt;
    return super.getUpdateComplete();
  }

  /** Whether storage may be used depends on the attributes. Off the page there is no update to wait for. */
  async #attributesRead(): Promise<void> {
    if (this.isConnected) await this.updateComplete;
    else this.#app.opener.configure(this.#app.readAttributes(this));
  }

  /** The data of the profile as it is at the call, whatever it becomes while the call waits. */
  async #storeAsked(): Promise<Store> {
    const store = this.#app.storage.storeOf(readProfile(this.profile));
    await this.#attributesRead();
    return store;
  }
}
