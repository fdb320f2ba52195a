import type { LitElement } from 'lit';
import { checkedSchedule, type DailySchedule } from '../play/daily/schedule.js';
import type { TimeSource } from '../play/game/clock.js';
import { chooseSettings } from '../play/game/player.js';
import type { GolfError } from '../play/game/reports.js';
import { Session, type GameChange } from '../play/game/session.js';
import { settingsOf } from '../play/journal/lookup.js';
import { contextOf } from '../play/opening/context.js';
import { Opener } from '../play/opening/opener.js';
import type { Opening } from '../play/opening/opening.js';
import { seatOf } from '../play/opening/seat.js';
import type { Attributes, Options, RawOptions } from '../play/setup/options.js';
import { playerTheme } from '../play/setup/theme.js';
import { Progress } from '../play/storage/progress.js';
import { cleanName } from '../shared/player-name.js';
import { Searches } from './advice/searches.js';
import type { Findings } from './advice/wanted.js';
import { BrowserStorage } from './data/browser-storage.js';
import { progressHost } from './data/progress-host.js';
import { Feedback } from './effects/feedback.js';
import { HelpRequests } from './help-requests.js';
import { later, laterArrived, loadLater } from './later/arrival.js';
import { LaterWait } from './later/wait.js';
import { announceChange } from './messages/narration.js';
import { noticeOf } from './messages/opening.js';
import { Address } from './page/address.js';
import { AttributeReader } from './page/attributes.js';
import { Events } from './page/events.js';
import { isFullscreen } from './page/fullscreen.js';
import { InView } from './page/in-view.js';
import { Page } from './page/page.js';
import {
  parsedOptionsOf,
  Subscribers,
  type GameStatus,
  type Subscription,
} from './page/subscribers.js';
import { isAtTable, isReplay, showsResult } from './state/screen.js';
import { FIRST_STATE, type Lateness, type Phrase, type State } from './state/state.js';
import { stateAfter, type Change } from './state/steps.js';
import { isSoundOn, viewOf } from './state/view-of.js';
import type { View } from './state/view.js';
import { nextWake } from './state/wakes.js';
import { Alarm } from './timing/alarm.js';
import { nextTask, turnToDraw } from './timing/scheduler.js';

const TIME: TimeSource = { wall: () => Date.now(), steady: () => performance.now() };

/** Makes the parts that play one element's game, joins them, and holds the state of its screens. */
export class App {
  readonly host: LitElement;
  readonly events: Events;
  readonly page: Page;
  readonly address: Address;
  readonly storage: BrowserStorage;
  readonly session: Session;
  readonly opener: Opener;
  readonly feedback: Feedback;
  readonly searches = new Searches(() => this.host.isConnected);
  readonly help: HelpRequests = new HelpRequests(this);
  readonly attributes = new AttributeReader((message) => {
    console.warn(`<golf-solitaire>: ${message}`);
    void this.events.sendError('attribute', message);
  });
  readonly subscribers = new Subscribers(() => ({
    options: parsedOptionsOf(this.options),
    language: this.page.words.pageTag,
    translation: this.page.words.translation,
    today: this.session.context.daily.today,
    state: this.session.snapshot?.state ?? null,
    showsResult: showsResult(this.#state.screen, this.session.game),
    playerName: settingsOf(this.session.journal).playerName,
    playerTheme: playerTheme(this.options, settingsOf(this.session.journal)),
  }));
  readonly laterWait = new LaterWait({
    changed: (lateness) => this.#waited(lateness),
    failed: (cause) => {
      this.#waited('loadFailed');
      void this.events.sendError('network', `${this.page.words.say('loadFailed')} ${cause}`);
    },
  });
  readonly #alarm = new Alarm((change) => {
    this.session.tick();
    // It may be midnight.
    if (change.type === 'look') this.subscribers.statusChanged();
    this.dispatch(change);
  });
  readonly #inView: InView;
  #state = FIRST_STATE;

  constructor(host: LitElement) {
    this.host = host;
    this.events = new Events(host);
    this.storage = new BrowserStorage(host, {
      report: (trouble) => this.reportError('storage', ({ say }) => say(trouble)),
      written: () => this.dispatch({ type: 'remember', changes: { closedWarning: undefined } }),
    });
    this.page = new Page(host, () => this.#pageChanged());
    const attributes = (): Attributes => this.attributes.latest;
    this.address = new Address(host, attributes, () => this.opener.followAddress());
    const context = contextOf(this.options, seatOf('about:blank'), TIME.wall);
    this.session = new Session(TIME, context, (change) => this.#played(change));
    this.opener = new Opener(
      this.session,
      {
        now: TIME.wall,
        storeOf: (profile) => this.storage.storeOf(profile),
        link: () => this.address.link,
        claimSeat: (attributes, withLink) => this.page.claimSeat(attributes, withLink),
        solve: (task, signal) => this.searches.ask('solver', task, signal),
        turnToLoad: nextTask,
        turnToDraw: () => laterArrived.then(turnToDraw),
      },
      (opening) => this.#opened(opening),
    );
    this.feedback = new Feedback(host, () => isSoundOn(this.options, this.session.journal));
    this.#inView = new InView(host, this.#redraw);
    host.addController(this);
  }

  get state(): State {
    return this.#state;
  }

  get options(): Options {
    return this.attributes.latest.options;
  }

  /** The one way in which the state changes. `spoken` tells a screen reader of it. */
  readonly dispatch = (change: Change, spoken?: Phrase): void => {
    const { game, playerHasActed, context } = this.session;
    const before = this.#state;
    const situation = {
      game,
      playerHasActed,
      disabled: context.disabled,
      later: later?.LATER_STEPS,
    };
    this.#state = stateAfter(before, change, situation);
    if (spoken) this.dispatch({ type: 'announce', text: spoken(this.page.words) });
    if (!this.#state.help) this.help.drop();
    if (this.#state.screen !== before.screen) this.subscribers.statusChanged();
    if (isAtTable(this.#state.screen) !== isAtTable(before.screen)) this.#watch();
    this.#redraw();
  };

  readonly notify = (notice: Phrase): void => this.dispatch({ type: 'notice', notice }, notice);

  /** Parses the attributes, for the opener. */
  readAttributes(raw: RawOptions): Attributes {
    const attributes = this.attributes.read(raw, this.page.address);
    const wasAllowed = this.storage.isAllowed;
    this.storage.isAllowed = !attributes.options.disabled.includes('storage');
    // No listener may run during an update, and storage may hold a game.
    if (this.storage.isAllowed && !wasAllowed && this.host.hasUpdated) {
      queueMicrotask(() => {
        this.storage.recheck();
        this.opener.reconsider();
      });
    }
    this.subscribers.statusChanged();
    return attributes;
  }

  subscribe(listener: (status: GameStatus) => void, signal?: AbortSignal): Subscription {
    const owner = {};
    let hasSchedule = false;
    const followSchedule = (schedule?: DailySchedule): void => {
      this.opener.followSchedule(schedule);
      hasSchedule = !!schedule;
      this.subscribers.statusChanged();
      this.#redraw();
    };
    signal?.addEventListener('abort', () => {
      this.dispatch({ type: 'extras', owner });
      if (hasSchedule) followSchedule();
    });
    this.subscribers.add(listener, signal);
    this.#redraw();
    return {
      setExtras: (extras) => signal?.aborted || this.dispatch({ type: 'extras', owner, extras }),
      setSchedule: (schedule) => signal?.aborted || followSchedule(checkedSchedule(schedule)),
      setPlayerName: (name) => chooseSettings(this.session, { playerName: cleanName(name) }),
      progressOf: (profile) => new Progress(progressHost(this), profile),
    };
  }

  view(): View {
    const { snapshot, journal, context, store } = this.session;
    return viewOf(this.#state, {
      words: this.page.words,
      table: snapshot,
      journal,
      context,
      options: this.options,
      pageSince: this.opener.since,
      isFullscreen: isFullscreen(this.host),
      storageFailure: store.failure,
      verdictOn: (replay) => store.verdicts.get(replay),
    });
  }

  /** Sets going the searches and the timer that a view needs, once it is drawn, and stops all others. */
  serve(drawn?: View): void {
    // An article may have many replays, and a reader looks at one.
    const isSeen = this.page.visible && (!isReplay(this.#state.screen) || this.#inView.check());
    const view = isSeen ? drawn : undefined;
    this.searches.want(view && later ? later.searchesFor(this.#state, view, this.#findings) : []);
    this.#alarm.set(view && nextWake(view, this.session.isClockRunning));
  }

  async handicap(): Promise<number | null> {
    const { findHandicap } = await loadLater();
    const latestView = (): View => {
      const journal = this.session.store.read();
      return { ...this.view(), journal };
    };
    return findHandicap(latestView, this.searches, this.#findings);
  }

  reportError(code: GolfError['code'], notice: Phrase, cause?: string): void {
    // While progress is not being saved, a warning that outlasts moves says so.
    const hasWarning = code === 'storage' && this.session.store.failure;
    this.dispatch(hasWarning ? { type: 'look' } : { type: 'notice', notice }, notice);
    const message = notice(this.page.words);
    void this.events.sendError(code, cause ? `${message} ${cause}` : message);
  }

  hostConnected(): void {
    // Nothing may be reported while the element is being connected.
    if (this.host.hasUpdated) queueMicrotask(() => this.#pageChanged());
  }

  hostUpdated(): void {
    queueMicrotask(this.subscribers.tell);
  }

  hostDisconnected(): void {
    this.dispatch({ type: 'hushed' });
    this.#pageChanged();
    this.serve();
  }

  readonly #redraw = (): void => this.host.requestUpdate();

  readonly #findings: Findings = {
    dispatch: this.dispatch,
    notify: this.notify,
    keepVerdict: (replay, verdict) => {
      const { store, playerHasActed } = this.session;
      store.verdicts.set(replay, verdict);
      if (playerHasActed) store.verdicts.save();
      this.#redraw();
    },
  };

  #opened(opening: Opening): void {
    const { linkFault, linked } = opening;
    const notice = noticeOf(opening, this.session.snapshot);
    this.subscribers.statusChanged();
    this.dispatch({ type: 'opened', opening });
    if (linked) this.address.reveal(linked === 'on-load');
    if (notice) this.notify(notice);
    if (linkFault) this.reportError('link', ({ say }) => say(linkFault.key), linkFault.cause);
  }

  #played({ cause, isByHand, events }: GameChange): void {
    const { game, playerHasActed } = this.session;
    const isHere = game && cause !== 'data' && cause !== 'follow';
    // A page that has only just loaded is not interrupted.
    const spoken = isHere && playerHasActed ? () => announceChange(this.view(), cause) : undefined;
    if (cause !== 'data') {
      this.help.drop();
      this.laterWait.forgetPress();
    }
    this.subscribers.statusChanged();
    this.dispatch({ type: 'played', cause, isByHand }, spoken);
    if (isHere) this.feedback.moved(cause, game.position);
    if (cause === 'take' && isByHand) this.feedback.buzz();
    this.events.send(events);
  }

  #waited(lateness?: Lateness): void {
    const spoken: Phrase | undefined = lateness && (({ say }) => say(lateness));
    this.dispatch({ type: 'remember', changes: { lateness } }, spoken);
  }

  #pageChanged(): void {
    this.#watch();
    this.subscribers.statusChanged();
    this.#redraw();
  }

  #watch(): void {
    this.session.watch(this.page.visible && isAtTable(this.#state.screen));
  }
}
