import type { Move } from '../engine/position.js';
import type { Game } from '../play/game.js';
import type { Cause } from '../play/session.js';
import type { App, Screen } from './app.js';
import { CardMotion, shake } from './effects/motion.js';
import { SOUNDS, Speaker } from './effects/sound.js';
import { celebrate, chainLevel, sparkle } from './effects/sparkle.js';
import { afterPaint } from './host/scheduler.js';
import { describeChange, describeColumn, describeResult } from './messages/narration.js';

/** How the game answers the player: in motion, sound, sparkle and words for a screen reader. */
export class Feedback {
  /** For the live region. */
  announcement = '';
  readonly #app: App;
  readonly #speaker = new Speaker();
  #motion = new CardMotion();
  #screen?: Screen;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  get soundOn(): boolean {
    const app = this.#app;
    return app.allows('sound') && (app.settings.sound ?? app.attributes.options.sound);
  }

  toggleSound(): void {
    this.#app.choose({ sound: !this.soundOn });
    this.unlockSound();
  }

  unlockSound(): void {
    if (this.soundOn && this.#app.host.isConnected) this.#speaker.unlock();
  }

  announce(text: string): void {
    // A live region says nothing unless its text differs.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.#app.host.requestUpdate();
  }

  changed(game: Game, cause: Cause): void {
    const { words, session, root } = this.#app;
    const { chain, cardsLeft } = game.position;
    // A page that has only just loaded is not interrupted.
    if (session.playerHasActed) {
      const result = game.over && game.result(session.balance);
      this.announce(result ? describeResult(words, result) : describeChange(words, game, cause));
    }
    if (cause === 'take') {
      const level = chainLevel(chain);
      this.#sound(cardsLeft ? SOUNDS.take(level) : SOUNDS.clear());
      // The card moves first, and the decoration follows a frame behind.
      void afterPaint().then(() => (cardsLeft ? sparkle(root, level) : celebrate(root)));
    } else if (cause !== 'deal') {
      this.#sound(SOUNDS.flip());
    }
  }

  refused(game: Game, move: Move): void {
    const { words, root } = this.#app;
    this.#sound(SOUNDS.refusal());
    if (move === 'flip') this.announce(words.say('stock', { n: 0 }));
    else this.announce(describeColumn(words, game.position, move));
    const selector = move === 'flip' ? '.stock' : `[data-move="${move}"] > svg:last-of-type`;
    shake(root.querySelector(selector));
  }

  hostUpdate(): void {
    const { screen, root, shownPosition } = this.#app;
    // Cards do not fly between screens, which lay them out differently.
    if (screen !== this.#screen) this.#motion = new CardMotion();
    this.#screen = screen;
    this.#motion.measure(root, shownPosition);
  }

  hostUpdated(): void {
    this.#motion.play(this.#app.root);
  }

  hostDisconnected(): void {
    this.#speaker.close();
  }

  #sound(notes: Parameters<Speaker['play']>[0]): void {
    if (this.soundOn) this.#speaker.play(notes);
  }
}
