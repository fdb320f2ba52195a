import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { ROWS } from '../../engine/deal.js';
import { advance, legalMoves, playableColumns, wasteOf } from '../../engine/position.js';
import type { Column, Move, Position } from '../../engine/position.js';
import { CARD_BACK, cardFace, type CardState } from '../art/card.js';
import { GREEN, horizon } from '../art/course.js';
import { chainLevel } from '../effects/sparkle.js';
import { describeColumn } from '../messages/narration.js';
import type { Words } from '../messages/words.js';
import { CardMotion, shake } from './motion.js';
import { BoardPointer } from './pointer.js';

/** Enough for each card of a quick chain to finish its flight. */
const WASTE_DEPTH = 4;

export interface BoardView {
  words: Words;
  position: Position;
  /** Hears of each move that the player tries, legal or not. Without it the cards are a picture. */
  onMove?: (move: Move) => void;
  isCovered?: boolean;
  /** The move to point at. */
  suggested?: Move;
  /** The move that the player made here. */
  played?: Move;
  /** For cards that are marked, or are not what they seem. */
  drawCard?: typeof cardFace;
  /** A move that has been refused. Each new object is shaken off once. */
  refused?: { move: Move };
  beforeStock?: unknown;
  afterWaste?: unknown;
}

/** The cards on the course. It owns their drag and motion, and knows nothing of the game. */
class Board extends AsyncDirective {
  #view!: BoardView;
  #element?: Element;
  /** The column that the keyboard is on. */
  #picked: Column = 0;
  #lifted?: Move;
  readonly #motion = new CardMotion();
  readonly #pointer = new BoardPointer({
    play: (move) => this.#play(move),
    lifted: (move) => {
      this.#lifted = move;
      this.setValue(this.#template());
    },
  });

  render(view: BoardView): TemplateResult {
    const last = this.#view as BoardView | undefined;
    const element = this.#element;
    this.#view = view;
    if (last && element && view.position !== last.position) {
      this.#lifted = undefined;
      this.#pointer.positionChanged();
      this.#motion.measure(element, last.position, view.position);
      // By then this render has put the cards in their new places.
      queueMicrotask(() => this.#motion.play(element));
    }
    if (view.refused && view.refused !== last?.refused) {
      const { move } = view.refused;
      shake(
        element?.querySelector(
          move === 'flip' ? '.stock' : `[data-move="${move}"] > :last-of-type`,
        ),
      );
    }
    return this.#template();
  }

  protected override disconnected(): void {
    this.#pointer.positionChanged();
  }

  readonly #attach = (element?: Element): void => {
    this.#element = element;
  };

  #play(move: Move): void {
    const { position, onMove } = this.#view;
    if (this.#element && legalMoves(position).includes(move)) {
      this.#pointer.expectChange();
      this.#motion.expect(this.#element, wasteOf(advance(position, move)));
    }
    onMove?.(move);
  }

  #pick(column: Column): void {
    if (column === this.#picked) return;
    this.#picked = column;
    if (this.isConnected) this.setValue(this.#template());
  }

  #marksOf(move: Move): string {
    const { suggested, played } = this.#view;
    return `${move === suggested ? 'suggested' : ''} ${move === played ? 'played' : ''}`;
  }

  /** A move changes few columns, and naming and drawing the cards of the rest is most of a render. */
  #columnIfChanged(index: Column, fits: boolean): unknown {
    const { words, position, onMove, drawCard } = this.#view;
    const states = [fits, !!onMove, index === this.#picked, index === this.#lifted];
    const inputs = [words, position.columns[index], this.#marksOf(index), drawCard];
    return guard([...inputs, ...states], () => this.#column(index, fits));
  }

  #column(index: Column, fits: boolean): TemplateResult {
    const { words, position, onMove, drawCard = cardFace } = this.#view;
    const cards = position.columns[index];
    const isPicked = !!onMove && index === this.#picked;
    const firstUncovered = cards.length - (this.#lifted === index ? 2 : 1);
    const stateAt = (row: number): CardState | undefined => {
      if (row < firstUncovered) return 'covered';
      return fits && row === cards.length - 1 ? 'fits' : undefined;
    };
    return html`<div
      class="column ${cards.length < ROWS ? 'short' : ''} ${this.#marksOf(index)}"
      part="column"
      role=${onMove ? 'button' : 'img'}
      aria-label=${describeColumn(words, position, index)}
      tabindex=${onMove ? (isPicked ? 0 : -1) : nothing}
      data-move=${onMove ? index : nothing}
      ?data-landing=${isPicked}
      @focus=${() => this.#pick(index)}
    >
      ${cards.map((card, row) => drawCard(card, stateAt(row)))}
    </div>`;
  }

  #template(): TemplateResult {
    const view = this.#view;
    const { words, position, onMove, drawCard = cardFace } = view;
    const { columns, pile, stockLeft, chain } = position;
    const fitting = playableColumns(position);
    const pointer = this.#pointer;
    const showsNextBack = this.#lifted === 'flip' && stockLeft > 1;
    const waste = pile.map((card, index) =>
      index < pile.length - WASTE_DEPTH ? nothing : drawCard(card),
    );
    return html`<div
      class="board ${view.suggested === undefined ? '' : 'pointing'}"
      ?inert=${view.isCovered}
      @pointerdown=${pointer.down}
      @pointermove=${pointer.move}
      @pointerup=${pointer.up}
      @pointercancel=${pointer.putBack}
      @lostpointercapture=${pointer.putBack}
      @touchend=${pointer.slipped}
      @click=${pointer.click}
      ${ref(this.#attach)}
    >
      <div class="horizon">${horizon()}</div>
      <div class="columns">
        ${columns.map((_, index) => this.#columnIfChanged(index as Column, fitting.includes(index as Column)))}
      </div>
      <div class="dock">
        ${GREEN}${view.beforeStock}
        <div
          class="stock ${this.#marksOf('flip')}"
          part="stock"
          role=${onMove ? 'button' : 'img'}
          aria-label=${words.say('stock', { n: stockLeft })}
          tabindex=${onMove ? 0 : nothing}
          data-move=${onMove ? 'f' : nothing}
          data-depth=${Math.ceil(stockLeft / 8)}
        >
          ${showsNextBack ? CARD_BACK : nothing}${stockLeft ? CARD_BACK : nothing}<b class="count"
            >${words.number(stockLeft)}</b
          >
        </div>
        <div class="pile">
          <b class="chain" data-level=${chainLevel(chain)} ?hidden=${!chain}
            >${chain ? words.say('chainOf', { n: chain }) : ''}</b
          >
          <div
            class="waste"
            part="waste"
            role="img"
            aria-label=${words.say('waste', { card: words.card(wasteOf(position)) })}
          >
            ${waste}
          </div>
          <div class="sparks"></div>
        </div>
        ${view.afterWaste}
      </div>
    </div>`;
  }
}

export const board = directive(Board);
