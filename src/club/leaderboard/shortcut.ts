import { adoptStyles, html, render, unsafeCSS } from 'lit';
import type { Game } from '../game.js';
import styles from './shortcut.css?inline';

/** A button on the game's result sheet, since on a phone the board is out of sight from there. */
export class Shortcut {
  readonly #holder = Object.assign(document.createElement('div'), { slot: 'result' });
  readonly #root = this.#holder.attachShadow({ mode: 'open' });
  readonly #pressed: () => void;

  constructor(pressed: () => void) {
    adoptStyles(this.#root, [unsafeCSS(styles)]);
    this.#pressed = pressed;
  }

  /** News of a score leads to the board too, but does not look like a thing to do. */
  show(game: Game, label: string, isNews: boolean): void {
    const button = html`<button
      class=${isNews ? 'news' : ''}
      aria-live="polite"
      @click=${this.#pressed}
    >
      ${label}
    </button>`;
    render(button, this.#root);
    if (this.#holder.parentNode !== game) game.appendChild(this.#holder);
  }

  hide(): void {
    this.#holder.parentNode?.removeChild(this.#holder);
  }
}
