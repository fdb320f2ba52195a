import {
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Move } from '../engine/position.js';
import type { Rule } from '../engine/rules.js';
import type { EventDetails, GameState } from '../play/reports.js';
import type { Deals, Mode, Scoring } from '../play/setup.js';
import type { Hint } from '../solver/hint.js';
import { App } from './app.js';
import { refreshWords } from './host/page.js';
import { addCatalogue, type Messages } from './messages/catalogue.js';
import { frame } from './screens/frame.js';
import { adoptStyles } from './styles/adopt.js';

export interface NewGameOptions {
  mode?: Mode | null;
  rule?: Rule | null;
  seed?: string | number | null;
  scoring?: Scoring | null;
  deals?: Deals | null;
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
 * @fires {CustomEvent<GameState>} score-change - After each move, undo, redo and time penalty.
 * @fires {CustomEvent<HoleResult>} hole-complete - An attempt at a hole has ended.
 * @fires {CustomEvent<RoundResult>} round-complete - The first attempt at hole 9 has ended.
 * @fires {CustomEvent<GolfError>} golf-error - Bad input, or storage that cannot be used.
 *
 * @csspart table - The course, behind every screen.
 * @csspart column - Each of the seven columns, from the left.
 * @csspart card - Each face-up card.
 * @csspart stock - The stock.
 * @csspart waste - The waste.
 * @csspart undo - The Undo button on the table.
 * @csspart hint - The Hint button.
 * @csspart scorecard - A round's scorecard.
 * @csspart result - The sheet that shows a hole's result.
 *
 * @cssprop --golf-felt - The grass. The green and the trees take their shades from it.
 * @cssprop --golf-accent - The glow, the flag and the main buttons.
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
    sound: {},
    disable: {},
    shareUrl: { attribute: 'share-url' },
  };

  /** Adds a language, or rewords one, for every element on the page. */
  static addMessages(tag: string, messages: Partial<Messages>): void {
    addCatalogue(tag, messages);
    refreshWords();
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
  /** Whether there is sound until the player chooses. Absent: `on`. */
  declare sound?: 'on' | 'off' | boolean | null;
  /** Features to take from the player: any of `undo hint review retry menu share sound storage`. */
  declare disable?: string | null;
  /** The http(s) address that share links point to. Absent: this page. */
  declare shareUrl?: string | null;

  readonly #app = new App(this);

  /** A snapshot of the game, or null while nothing is dealt. */
  get state(): GameState | null {
    return this.#app.session.state;
  }

  /** Deals a game, with the rest from the attributes. Resolves when dealt or overtaken. */
  newGame(options?: NewGameOptions): Promise<void> {
    return this.#app.launcher.newGame(this, options ?? {});
  }

  /** Deals a round's next hole, if this one has a result. */
  nextHole(): Promise<void> {
    return this.#app.session.nextHole();
  }

  /** Takes a column's free card, or flips. False, and no change, if that is not legal. */
  move(move: Move): boolean {
    return this.#app.session.move(move);
  }

  /** Takes back one move. False if that cannot be done. */
  undo(): boolean {
    return this.#app.session.undo();
  }

  /** Makes an undone move again. False if that cannot be done. */
  redo(): boolean {
    return this.#app.session.redo();
  }

  /** Shows a hint. Null if there is none, or if a move overtakes it. */
  hint(): Promise<Hint | null> {
    return this.#app.hints.show();
  }

  /** @ignore */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStyles(this.shadowRoot);
  }

  protected override createRenderRoot(): ShadowRoot {
    return adoptStyles(super.createRenderRoot() as ShadowRoot);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size || !this.hasUpdated) this.#app.launcher.attributesChanged(this);
  }

  protected override render(): TemplateResult {
    return frame(this.#app);
  }

  /** `updateComplete` also waits for the deal that the attributes ask for. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#app.launcher.launched;
    return super.getUpdateComplete();
  }
}
