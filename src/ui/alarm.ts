import { MINUTE, msUntilTomorrow } from '../play/calendar.js';
import type { App } from './app.js';

/** The one timer, set only while something on screen depends on the time. */
export class Alarm {
  readonly #app: App;
  #timer?: number;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const wait = this.#app.page.visible && this.#msUntilChange();
    if (!wait) return;
    this.#timer = setTimeout(() => {
      this.#app.session.tick();
      this.#app.host.requestUpdate();
    }, wait);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #msUntilChange(): number | undefined {
    const { session, screen, time } = this.#app;
    const { game } = session;
    if (game?.clock.running && game.record.scoring !== 'golf') return 1000 - (game.clock.ms % 1000);
    if (screen !== 'title' && game?.record.mode !== 'daily') return undefined;
    const untilTomorrow = msUntilTomorrow(time.wall());
    const showsCountdown = screen === 'table' && game?.over;
    return showsCountdown ? untilTomorrow % MINUTE || MINUTE : untilTomorrow;
  }
}
