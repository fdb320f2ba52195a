import type { LitElement } from 'lit';
import type { Position } from '../../engine/position.js';
import type { Cause } from '../../play/game/changes.js';
import { SOUNDS, Speaker } from './sound.js';
import { chainLevel, sparkle } from './sparkle.js';
import { afterPaint } from '../timing/scheduler.js';

const VIBRATION_MS = 12;

/** How the game answers a move in sound, touch and sparkle. */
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

  moved(cause: Cause, { chain, cardsLeft }: Position): void {
    if (cause === 'flip' || cause === 'undo') this.#sound(SOUNDS.flip());
    if (cause !== 'take') return;
    const level = chainLevel(chain);
    this.#sound(cardsLeft ? SOUNDS.take(level) : SOUNDS.clear());
    const root = this.#host.renderRoot;
    // The card moves first, and the decoration follows a frame behind.
    if (root) void afterPaint().then(() => sparkle(root, level));
  }

  /** Call from a gesture. Safari has no `vibrate`. */
  buzz(): void {
    if (this.#isSoundOn()) navigator.vibrate?.(VIBRATION_MS);
  }

  refused(): void {
    this.#sound(SOUNDS.refusal());
  }

  hostDisconnected(): void {
    this.#speaker.close();
  }

  #sound(notes: Parameters<Speaker['play']>[0]): void {
    if (this.#isSoundOn()) this.#speaker.play(notes);
  }
}
