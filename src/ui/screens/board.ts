import { html, nothing, type TemplateResult } from 'lit';
import { playableColumns, wasteOf } from '../../engine/position.js';
import type { Column, Move, Position } from '../../engine/position.js';
import type { App } from '../app.js';
import { CARD_BACK, cardFace } from '../art/card.js';
import { GREEN, HORIZON } from '../art/course.js';
import { chainLevel } from '../effects/sparkle.js';
import { describeColumn } from '../messages/narration.js';
import { when } from './controls.js';

/** Enough for each card of a quick chain to finish its flight. */
const WASTE_DEPTH = 4;

interface BoardView {
  position: Position;
  covered?: boolean;
  /** The move to point at. */
  suggested?: Move;
  /** In a review: the move that the player made here. */
  played?: Move;
  beforeStock?: unknown;
  afterWaste?: unknown;
}

/** The cards on the course. In a review they are only pictures. */
export function board(app: App, view: BoardView): TemplateResult {
  const { words } = app;
  const { position } = view;
  const { columns, pile, stockLeft, chain } = position;
  const isLive = !app.review;
  const fitting = playableColumns(position);
  const marks = (move: Move): string =>
    `${move === view.suggested ? 'suggested' : ''} ${move === view.played ? 'played' : ''}`;
  const role = isLive ? 'button' : 'img';
  const column = (index: Column): TemplateResult => {
    const isPicked = index === app.picked;
    const uncovered = app.pointer.lifted === index ? 2 : 1;
    return html`<div
      class="column ${fitting.includes(index) ? 'fits' : ''} ${marks(index)}"
      part="column"
      role=${role}
      aria-label=${describeColumn(words, position, index)}
      tabindex=${isLive ? (isPicked ? 0 : -1) : nothing}
      data-move=${isLive ? index : nothing}
      ?data-landing=${isLive && isPicked}
      @focus=${() => (app.picked = index)}
    >
      ${columns[index].map((card, row, { length }) => cardFace(card, row < length - uncovered))}
    </div>`;
  };

  return html`<div class="board" ?inert=${view.covered}>
    ${HORIZON}
    <div class="columns">${columns.map((_, index) => column(index as Column))}</div>
    <div class="dock">
      ${GREEN}${view.beforeStock}
      <div
        class="stock ${marks('flip')}"
        part="stock"
        role=${role}
        aria-label=${words.say('stock', { n: stockLeft })}
        tabindex=${isLive ? 0 : nothing}
        data-move=${isLive ? 'f' : nothing}
        data-depth=${Math.ceil(stockLeft / 8)}
      >
        ${stockLeft ? CARD_BACK : nothing}<b class="count">${words.number(stockLeft)}</b>
      </div>
      <div class="pile">
        ${when(
          chain,
          () =>
            html`<b class="chain" data-level=${chainLevel(chain)}>
              ${words.say('chainOf', { n: chain })}
            </b>`,
        )}
        <div
          class="waste"
          part="waste"
          role="img"
          aria-label=${words.say('waste', { card: words.card(wasteOf(position)) })}
        >
          ${pile.map((card, index) => (index < pile.length - WASTE_DEPTH ? nothing : cardFace(card)))}
        </div>
        <div class="sparks"></div>
      </div>
      ${view.afterWaste}
    </div>
  </div>`;
}
