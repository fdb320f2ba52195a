import type { LitElement } from 'lit';
import type { Position } from '../engine/position.js';
import type { Cause } from '../play/changes.js';
import { SOUNDS, Speaker } from './effects/sound.js';
import { celebrate, chainLevel, sparkle } from './effects/sparkle.js';
import { afterPaint } from './host/scheduler.js';

/** How the game answers a move in sound and sparkle. */
export class Feedback {
  readonly #host: LitElement;
  readonly #isSoundOn: () => boolean;
  readonly #speaker = new Speaker();

  constructor(host: LitElement, isSoundOn: () => boolean) {
    this.#host = host;
    this.#isSoundOn = isSoundOn;
    host.addController(this);
  }

  /** Call from a gesture. */
  unlockSound(): void {
    if (this.#isSoundOn() && this.#host.isConnected) this.#speaker.unlock();
  }

  /** The card moves first. Sound and decoration follow as soon as that is painted. */
  moved(cause: Cause, position: Position): void {
    // A hidden page paints nothing, and would sound all its moves at once when it came back.
    if (cause === 'deal' || this.#host.ownerDocument.hidden) return;
    void afterPaint().then(() => this.#answer(cause, position));
  }

  refused(): void {
    this.#sound(SOUNDS.refusal());
  }

  hostDisconnected(): void {
    this.#speaker.close();
  }

  #answer(cause: Cause, { chain, cardsLeft }: Position): void {
    if (cause === 'flip' || cause === 'undo') this.#sound(SOUNDS.flip());
    const root = this.#host.renderRoot;
    if (cause !== 'take' || !root) return;
    const level = chainLevel(chain);
    this.#sound(cardsLeft ? SOUNDS.take(level) : SOUNDS.clear());
    if (cardsLeft) sparkle(root, level);
    else celebrate(root);
  }

  #sound(notes: Parameters<Speaker['play']>[0]): void {
    if (this.#isSoundOn()) this.#speaker.play(notes);
  }
}
