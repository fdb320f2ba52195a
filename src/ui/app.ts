import type { LitElement } from 'lit';
import type { Cause } from '../play/game/changes.js';
import type { GolfError, PlayEvent } from '../play/game/reports.js';
import { Session } from '../play/game/session.js';
import { Advisor } from './advice/advisor.js';
import { Searches } from './advice/searches.js';
import { searchesFor, verdictsOn, type Findings } from './advice/wanted.js';
import { StorageLink } from './data/browser-storage.js';
import { Feedback } from './effects/feedback.js';
import { Alarm } from './timing/alarm.js';
import { Events } from './page/events.js';
import { isFullscreen } from './page/fullscreen.js';
import { InView } from './page/in-view.js';
import { Launcher } from './page/launcher.js';
import { Page } from './page/page.js';
import { announceCounsel } from './messages/counsel.js';
import { announceChange } from './messages/narration.js';
import type { Counsel } from './state/counsel.js';
import { countedHoles, handicapAt } from './state/handicap.js';
import { isAtTable, isReplay } from './state/screen.js';
import { FIRST_STATE, type Helper, type Phrase, type State } from './state/state.js';
import { stateAfter, type Change } from './state/steps.js';
import { isSoundOn, viewOf } from './state/view-of.js';
import type { View } from './state/view.js';
import { nextWake } from './state/wakes.js';

/** Joins one element's parts, none of which knows it, and holds the state of its screens. */
export class App {
  readonly host: LitElement;
  readonly events: Events;
  readonly page: Page;
  readonly storage: StorageLink;
  readonly session: Session;
  readonly launcher: Launcher;
  readonly feedback: Feedback;
  readonly searches = new Searches(() => this.host.isConnected);
  readonly #advisor = new Advisor(this.searches, {
    found: (counsel) => this.#counselled(counsel),
    slow: () => this.dispatch({ type: 'slow' }, ({ say }) => say('thinking')),
  });
  readonly #alarm = new Alarm((change) => {
    this.session.tick();
    this.dispatch(change);
  });
  readonly #inView: InView;
  #state = FIRST_STATE;

  constructor(host: LitElement) {
    this.host = host;
    this.events = new Events(host);
    this.page = new Page(host, {
      visibilityChanged: () => this.#visibilityChanged(),
      storageChanged: () => this.catchUp(),
      lookChanged: this.#redraw,
    });
    this.storage = new StorageLink({
      isAllowed: () =>
        !this.launcher.context.disabled.includes('storage') && !isReplay(this.#state.screen),
      playerHasActed: () => this.session.playerHasActed,
      troubled: (trouble) => this.reportError('storage', ({ say }) => say(trouble)),
      written: () => {
        this.dispatch({ type: 'remember', changes: { closedWarning: undefined } });
        this.page.tellOthersOfWrite();
      },
    });
    this.session = new Session(
      {
        time: { wall: () => Date.now(), steady: () => performance.now() },
        context: () => this.launcher.context,
        solve: (task, signal) => this.searches.ask('solver', task, signal),
        changed: (cause, events) => this.#played(cause, events),
      },
      this.storage.store,
    );
    this.launcher = new Launcher(this.page, this.session, {
      launching: () => {
        if (isReplay(this.#state.screen))
          this.dispatch({ type: 'show', screen: { name: 'blank' } });
        this.storage.verdicts.load();
      },
      showResult: () => this.showResult(),
      profileChanged: (profile) => {
        this.storage.profile = profile;
        this.session.useStore(this.storage.store);
      },
      show: (screen) => this.dispatch({ type: 'show', screen }),
      notify: this.notify,
      badAttribute: (message) => {
        console.warn(`<golf-solitaire>: ${message}`);
        void this.events.sendError('attribute', message);
      },
      badLink: (notice, cause) => this.reportError('link', notice, cause),
    });
    this.feedback = new Feedback(host, () =>
      isSoundOn(this.launcher.options, this.session.journal),
    );
    this.#inView = new InView(host, this.#redraw);
    host.addController(this);
  }

  get state(): State {
    return this.#state;
  }

  /** The one way in which the state changes. `spoken` tells a screen reader of it. */
  readonly dispatch = (change: Change, spoken?: Phrase): void => {
    const { session, launcher, page } = this;
    const { disabled } = launcher.context;
    const situation = { hasGame: !!session.game, playerHasActed: session.playerHasActed, disabled };
    const before = this.#state;
    this.#state = stateAfter(before, change, situation);
    if (spoken) this.dispatch({ type: 'announce', text: spoken(page.words) });
    if (!this.#state.help) this.#advisor.drop();
    if (isAtTable(this.#state.screen) !== isAtTable(before.screen)) this.#watch();
    this.#redraw();
  };

  readonly notify = (notice: Phrase): void => this.dispatch({ type: 'notice', notice }, notice);

  view(): View {
    const { launcher, session, storage } = this;
    return viewOf(this.#state, {
      words: this.page.words,
      table: session.snapshot,
      journal: session.journal,
      context: launcher.context,
      options: launcher.options,
      pageSince: launcher.since,
      isFullscreen: isFullscreen(this.host),
      storageFailure: storage.store.failure,
      verdictOn: (replay) => storage.verdicts.get(replay),
    });
  }

  /** Sets going the searches and the timer that a view needs, once it is drawn, and stops all others. */
  serve(drawn?: View): void {
    // An article may have many replays, and a reader looks at one.
    const isSeen = this.page.visible && (!isReplay(this.#state.screen) || this.#inView.check());
    const view = isSeen ? drawn : undefined;
    this.searches.want(view ? searchesFor(this.#state, view, this.#findings) : []);
    this.#alarm.set(view && nextWake(view, this.session.isClockRunning));
  }

  /** Undefined if there is no help to give, or if a move overtakes it. */
  async ask(from: Helper): Promise<Counsel | undefined> {
    this.session.catchUp();
    const { game } = this.session;
    if (!game || game.over || this.launcher.context.disabled.includes(from)) return undefined;
    this.dispatch({ type: 'asked', from });
    return this.#advisor.ask(from, game.position);
  }

  /** The records may change while a hole is judged, so each turn looks at them afresh. */
  async handicap(): Promise<number | null> {
    this.storage.verdicts.load();
    this.session.catchUp();
    const view = this.view();
    const holes = countedHoles(view);
    const handicap = handicapAt(holes);
    if (handicap !== undefined) return handicap;
    const [search] = verdictsOn(
      view,
      holes.map(({ replay }) => replay),
      this.#findings,
    );
    await this.searches.inSpareTime(search);
    return this.handicap();
  }

  /** Shows the first result of the hole on the table, if a later attempt hides it. */
  showResult(): void {
    const attempt = this.session.game?.log.attempt ?? 1;
    if (attempt > 1) this.dispatch({ type: 'show', screen: { name: 'table', isFirst: true } });
  }

  catchUp(): void {
    this.session.catchUp();
    this.#redraw();
  }

  /** Storage may have just been allowed. It gets all that was played without it, and may hold a game. */
  takeUpStorage(): void {
    this.storage.verdicts.load();
    this.session.chooseAgain(this.launcher.request);
    this.#redraw();
  }

  reportError(code: GolfError['code'], notice: Phrase, cause?: string): void {
    // While progress is not being saved, a warning that outlasts moves says so.
    const hasWarning = code === 'storage' && this.storage.store.failure;
    this.dispatch(hasWarning ? { type: 'look' } : { type: 'notice', notice }, notice);
    const message = notice(this.page.words);
    void this.events.sendError(code, cause ? `${message} ${cause}` : message);
  }

  hostConnected(): void {
    // Nothing may be reported while the element is being connected.
    if (this.host.hasUpdated) queueMicrotask(() => this.#visibilityChanged());
  }

  hostDisconnected(): void {
    this.dispatch({ type: 'hushed' });
    this.#watch();
    this.serve();
  }

  readonly #redraw = (): void => this.host.requestUpdate();

  readonly #findings: Findings = {
    dispatch: this.dispatch,
    notify: this.notify,
    keepVerdict: (replay, verdict) => {
      this.storage.verdicts.set(replay, verdict);
      this.#redraw();
    },
  };

  #played(cause: Cause, events: PlayEvent[]): void {
    const { game, playerHasActed } = this.session;
    const isHere = game && cause !== 'data' && cause !== 'follow';
    // A page that has only just loaded is not interrupted.
    const spoken = isHere && playerHasActed ? () => announceChange(this.view(), cause) : undefined;
    this.dispatch({ type: 'played', cause }, spoken);
    if (isHere) this.feedback.moved(cause, game.position);
    this.events.send(events);
  }

  #counselled(counsel: Counsel): void {
    // Help that is asked for again while it is showing is not new.
    const isNew = counsel.from !== this.#state.help?.counsel?.from;
    const position = this.session.game?.position;
    const spoken: Phrase | undefined =
      position && ((words) => announceCounsel(words, position, counsel));
    this.dispatch({ type: 'counselled', counsel }, spoken);
    if (isNew) this.session.dispatch({ type: 'help', from: counsel.from });
  }

  #visibilityChanged(): void {
    if (this.page.visible) this.session.catchUp();
    this.#watch();
    this.#redraw();
  }

  #watch(): void {
    this.session.watch(this.page.visible && isAtTable(this.#state.screen));
  }
}
