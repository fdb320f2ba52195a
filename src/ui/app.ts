import type { LitElement } from 'lit';
import type { Move } from '../engine/position.js';
import { MINUTE } from '../play/daily/calendar.js';
import type { Cause } from '../play/game/changes.js';
import { gamesOnOffer, type GameRequest } from '../play/setup/choose.js';
import { isNamed } from '../play/journal/facts.js';
import { settingsOf } from '../play/journal/lookup.js';
import type { Feature } from '../play/setup/options.js';
import type { GolfError, PlayEvent } from '../play/game/reports.js';
import { selectionOf } from '../play/setup/selection.js';
import { Session } from '../play/game/session.js';
import { withDefaults } from '../play/setup/setup.js';
import { Advisor } from './advice/advisor.js';
import { Alarm } from './host/alarm.js';
import { Feedback } from './effects/feedback.js';
import { Events } from './host/events.js';
import { isFullscreen } from './host/fullscreen.js';
import { Page } from './host/page.js';
import { runTask } from './host/scheduler.js';
import { Launcher } from './host/launcher.js';
import { announceCounsel } from './messages/counsel.js';
import { gameName, type Named } from './messages/names.js';
import { describeChange, describeResult } from './messages/narration.js';
import { Navigation } from './state/navigation.js';
import { Notices } from './notices.js';
import { StorageLink } from './data/storage-link.js';
import { tipFor } from './state/tips.js';
import { Verdicts } from './advice/verdicts.js';
import type { Counsel, Tip, View } from './state/view.js';

/** Builds one element's parts and carries changes from the session out to them. None of them knows it. */
export class App {
  readonly host: LitElement;
  readonly events: Events;
  readonly page: Page;
  readonly launcher: Launcher;
  readonly storage: StorageLink;
  readonly session: Session;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly advisor: Advisor;
  readonly feedback: Feedback;
  readonly #verdicts: Verdicts;
  /** The last move that was refused, and why, until the table changes. */
  refusal?: { move: Move; text: string };
  /** The date whose daily the player has put off. */
  declinedDaily?: string;

  constructor(host: LitElement) {
    this.host = host;
    this.events = new Events(host);
    this.notices = new Notices(host);
    this.page = new Page(host, {
      visibilityChanged: () => this.#visibilityChanged(),
      storageChanged: () => this.catchUp(),
    });
    this.launcher = new Launcher(this.page, {
      launch: (request, onLoad) => this.launch(request, onLoad),
      badAttribute: (message) => {
        console.warn(`<golf-solitaire>: ${message}`);
        void this.events.sendError('attribute', message);
      },
      badLink: (key, cause) => this.reportError('link', this.page.words.say(key), cause),
    });
    this.storage = new StorageLink({
      isAllowed: () => this.allows('storage'),
      playerHasActed: () => this.session.playerHasActed,
      troubled: (trouble) => this.reportError('storage', this.page.words.say(trouble)),
      written: () => this.page.tellOthersOfWrite(),
    });
    this.session = new Session({
      store: this.storage.store,
      time: { wall: () => Date.now(), steady: () => performance.now() },
      context: () => this.launcher.context,
      solve: runTask,
      changed: (cause, events) => this.#changed(cause, events),
    });
    this.navigation = new Navigation(host, () => this.#moveOn());
    this.advisor = new Advisor(host, {
      found: (counsel, isNew) => this.#counselled(counsel, isNew),
      slow: () => this.notices.announce(this.page.words.say('thinking')),
    });
    this.feedback = new Feedback(host, () => this.soundOn);
    this.#verdicts = new Verdicts(host, this.storage.verdicts, () => this.page.visible);
    new Alarm(
      host,
      () => this.#msUntilChange(),
      () => this.#tick(),
    );
    host.addController(this);
  }

  readonly allows = (feature: Feature): boolean =>
    !this.launcher.context.disabled.includes(feature);

  get soundOn(): boolean {
    const chosen = settingsOf(this.session.journal).sound;
    return this.allows('sound') && (chosen ?? this.launcher.options.sound);
  }

  get tip(): Tip | undefined {
    const { game, journal } = this.session;
    return game && this.allows('tips') ? tipFor(game, journal) : undefined;
  }

  /** What the screens draw. */
  view(): View {
    const { launcher, session, allows, storage } = this;
    const { words } = this.page;
    const { journal, snapshot: table } = session;
    const { options, context } = launcher;
    const { daily } = context;
    const onTable = table?.game.log;
    const isPinned = !!options.choices.seed;
    // One opened from the archive or a link was never today's, and its player knows that.
    const wasTodays = !!onTable && daily.owns(onTable) && onTable.dealtOn <= onTable.seed;
    const isNewDailyReady =
      !!onTable &&
      daily.owns(onTable) &&
      onTable.seed < daily.today &&
      !isPinned &&
      daily.progressOn(journal, daily.today) !== 'played';
    const [page, pageSince] = [launcher.choices, launcher.since];
    return {
      ...{ words, table, journal, daily, allows, isPinned, isNewDailyReady },
      screen: this.navigation.screen,
      settings: settingsOf(journal),
      selection: selectionOf({ journal, page, pageSince, onTable, hasMenu: allows('menu') }),
      theme: options.theme,
      typedSeed: options.typed.seed,
      soundOn: this.soundOn,
      isFullscreen: allows('fullscreen') ? isFullscreen(this.host) : undefined,
      counsel: this.advisor.shown,
      isThinking: this.advisor.isThinking,
      refusal: this.refusal,
      tip: this.tip,
      notice: this.notices.passing ?? (storage.warning && words.say(storage.warning)),
      offersNewDaily: isNewDailyReady && wasTodays && this.declinedDaily !== daily.today,
      nameOf: this.#nameOf,
      offers: () => gamesOnOffer(journal, context),
      verdictOn: this.#verdicts.on,
    };
  }

  /** Shows the game that is asked for, or with no request the title screen. */
  async launch(request: GameRequest | undefined, onLoad = false): Promise<void> {
    const { session, notices } = this;
    this.storage.verdicts.load();
    if (!request) {
      session.close();
      session.catchUp();
      return this.navigation.show({ name: 'title' });
    }
    await session.open(request, onLoad);
    const log = session.game?.log;
    const asked = withDefaults(request.choices);
    if (log && isNamed(log.id) && log.mode === asked.mode && log.scoring !== asked.scoring) {
      const { say } = this.page.words;
      notices.notify(say('playedUnder', { scoring: say(log.scoring) }));
    }
  }

  /** Undefined if there is no help to give, or if a move overtakes it. */
  async ask(from: Counsel['from']): Promise<Counsel | undefined> {
    this.session.catchUp();
    const { game } = this.session;
    return game && !game.over && this.allows(from)
      ? this.advisor.ask(from, game.position)
      : undefined;
  }

  catchUp(): void {
    this.session.catchUp();
    this.host.requestUpdate();
  }

  takeUpStorage(): void {
    this.storage.verdicts.load();
    this.session.chooseAgain(this.launcher.request);
    this.host.requestUpdate();
  }

  reportError(code: GolfError['code'], message: string, cause?: string): void {
    // While progress is not being saved, a warning that outlasts moves says so.
    if (code === 'storage' && this.storage.warning) this.notices.announce(message);
    else this.notices.notify(message);
    void this.events.sendError(code, cause ? `${message} ${cause}` : message);
  }

  hostConnected(): void {
    // Nothing may be reported while the element is being connected.
    if (this.host.hasUpdated) queueMicrotask(() => this.#visibilityChanged());
  }

  hostDisconnected(): void {
    this.#watch();
  }

  readonly #nameOf = (game: Named): string =>
    gameName(this.page.words, game, this.launcher.context.daily, this.launcher.options.typed.seed);

  #changed(cause: Cause, events: PlayEvent[]): void {
    const { session, navigation } = this;
    const { game } = session;
    this.host.requestUpdate();
    if (cause === 'follow') {
      // Another window's move never takes this one's player out of a menu.
      this.#dropRemarks();
      if (navigation.screen.name === 'table') navigation.show({ name: 'table' });
    } else if (game && cause !== 'data') {
      navigation.show({ name: 'table', isAfterMove: cause !== 'deal' });
      this.#moveOn();
      this.feedback.moved(cause, game.position);
      // A page that has only just loaded is not interrupted.
      if (session.playerHasActed) {
        const { words } = this.page;
        const result = game.over && session.snapshot?.result;
        const name = (): string => this.#nameOf(game.log);
        this.notices.announce(
          result
            ? describeResult(words, result)
            : describeChange(words, game.position, cause, name),
        );
      }
    }
    this.events.send(events);
  }

  #counselled(counsel: Counsel, isNew: boolean): void {
    this.refusal = undefined;
    const position = this.session.game?.position;
    if (position) this.notices.announce(announceCounsel(this.page.words, position, counsel));
    if (isNew) this.session.dispatch({ type: 'help', from: counsel.from });
  }

  #dropRemarks(): void {
    this.advisor.drop();
    this.refusal = undefined;
  }

  /** The player has moved a card or left a screen. */
  #moveOn(): void {
    this.#dropRemarks();
    // A notice raised as the page loads must outlast the deal that follows it.
    if (this.session.playerHasActed) this.notices.notify();
    this.#watch();
  }

  #visibilityChanged(): void {
    if (this.page.visible) this.catchUp();
    this.#watch();
    this.host.requestUpdate();
  }

  #watch(): void {
    this.session.watched = this.page.visible && this.navigation.screen.name === 'table';
  }

  #tick(): void {
    this.session.tick();
    this.host.requestUpdate();
  }

  #msUntilChange(): number | undefined {
    const { game, isClockRunning } = this.session;
    const { name } = this.navigation.screen;
    if (!this.page.visible) return undefined;
    if (game && isClockRunning && game.log.scoring !== 'golf') return 1000 - (game.log.ms % 1000);
    if (name !== 'title' && name !== 'archive' && game?.log.mode !== 'daily') return undefined;
    const { msUntilNext } = this.launcher.context.daily;
    const showsCountdown = name === 'table' && game?.over;
    return showsCountdown ? msUntilNext % MINUTE || MINUTE : msUntilNext;
  }
}
