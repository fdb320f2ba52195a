import type { Context, GameRequest } from '../../play/opening/choose.js';
import { Daily } from '../../play/daily/daily.js';
import { meet } from '../../play/game/player.js';
import { hasResult } from '../../play/game/game.js';
import type { Session } from '../../play/game/session.js';
import { isNamed } from '../../play/journal/facts.js';
import type { Options, RawChoices, RawOptions } from '../../play/setup/options.js';
import { readChallenge } from '../../play/links/challenge.js';
import { choicesWith, followLink, type FollowedLink } from '../../play/links/followed-link.js';
import type { ReplayFault, ShownReplay } from '../../play/setup/shown-replay.js';
import { seatOf } from '../../play/opening/seat.js';
import { withDefaults } from '../../play/setup/setup.js';
import { describeToBeat } from '../messages/rivals.js';
import { screenOfReplay, type Screen } from '../state/screen.js';
import type { Phrase } from '../state/state.js';
import { Attributes } from './attributes.js';
import type { Page } from './page.js';
import { nextTask, turnToDraw } from '../timing/scheduler.js';

interface LaunchListener {
  launching(): void;
  profileChanged(profile?: string): void;
  show(screen: Screen): void;
  /** Shows the first result of the hole on the table, if a later attempt hides it. */
  showResult(): void;
  notify(notice: Phrase): void;
  badAttribute(message: string): void;
  badLink(notice: Phrase, cause?: string): void;
}

const replayNotice =
  ({ illegalMove: n, isLink }: ReplayFault): Phrase =>
  ({ say }) =>
    n ? say('badReplayMove', { n }) : say(isLink ? 'badReplayLink' : 'badReplay');

/** Turns attributes, a share link and `newGame` into requests for a game, the latest winning. */
export class Launcher {
  /** When the attributes last asked for another game. */
  since = 0;
  context: Context;
  /** Settles when the latest launch is on the table. */
  launched?: Promise<void>;
  readonly #page: Page;
  readonly #session: Session;
  readonly #listener: LaunchListener;
  readonly #attributes: Attributes;
  #attributesKey?: string;
  /** What the attributes, and any link, ask for. */
  #asked: FollowedLink = { choices: {} };
  #launches = 0;
  #loaded = false;

  constructor(page: Page, session: Session, listener: LaunchListener) {
    this.#page = page;
    this.#session = session;
    this.#listener = listener;
    this.#attributes = new Attributes((message) => listener.badAttribute(message));
    const seat = seatOf('about:blank');
    this.context = { daily: new Daily({}, () => Date.now()), seat, disabled: [] };
  }

  get options(): Options {
    return this.#attributes.options;
  }

  /** What the page shows when it loads, unless that is the title screen. */
  get request(): GameRequest | undefined {
    const { choices, vs } = this.#asked;
    return withDefaults(choices).mode && { choices, intent: 'open', isChallenge: vs !== undefined };
  }

  /** Starts the attributes' game if it differs from the one that they last asked for. */
  attributesChanged(raw: RawOptions): void {
    if (!this.#read(raw)) return;
    const { replay } = this.#attributes;
    if (replay && 'moves' in replay) return this.#showReplay(replay);
    const link = this.#loaded ? undefined : this.#page.link;
    const asked = followLink(this.options, this.context.daily, link);
    const { fault, vs } = asked;
    this.#adopt(asked);
    void this.#launch(async (onLoad) => {
      if (fault) this.#listener.badLink(({ say }) => say(fault.key), fault.cause);
      await this.open(this.request, onLoad);
      if (asked !== this.#asked) return;
      if (replay) this.#listener.notify(replayNotice(replay));
      if (vs !== undefined) await this.#meet(vs);
    });
  }

  /** Takes in the attributes before the first update does, and starts nothing. */
  readAhead(raw: RawOptions): void {
    if (this.#read(raw)) this.#attributesKey = undefined;
  }

  newGame(raw: RawOptions, given: RawChoices): Promise<void> {
    if (this.#read(raw) || this.#attributes.replay)
      this.#adopt({ choices: choicesWith(this.options) });
    const choices = this.#attributes.overriddenBy(given);
    return this.#launch(() => this.open({ choices, intent: 'again' }));
  }

  /** Shows the game that is asked for, or with no request the title screen. */
  async open(request: GameRequest | undefined, onLoad = false): Promise<void> {
    const session = this.#session;
    this.#listener.launching();
    if (!request) {
      session.close();
      session.catchUp();
      return this.#listener.show({ name: 'title' });
    }
    const asked = await session.open(request, onLoad);
    const log = session.game?.log;
    if (log && isNamed(log.id) && log.mode === asked.mode && log.scoring !== asked.scoring) {
      this.#listener.notify(({ say }) => say('playedUnder', { scoring: say(log.scoring) }));
    }
  }

  /** Reads the attributes, and tells whether they now ask for another game. */
  #read(raw: RawOptions): boolean {
    const { profile } = this.options;
    this.#attributes.read(raw, this.#page.address);
    if (this.options.profile !== profile) this.#changeProfile();
    const { choices, disabled, typed, timeZone, firstDate } = this.options;
    const { series, rule, difficulty } = choices;
    const course = { series: series ?? undefined, name: typed.series, rule, difficulty };
    const daily = new Daily({ ...course, timeZone, firstDate }, () => Date.now());
    this.context = { ...this.context, daily, disabled };
    const earlier = this.#attributesKey;
    this.#attributesKey = this.#attributes.key;
    return earlier !== this.#attributesKey;
  }

  /** The next reader finds the element as if the page had just loaded. */
  #changeProfile(): void {
    this.#listener.profileChanged(this.options.profile);
    this.#listener.show({ name: 'blank' });
    this.#attributesKey = undefined;
    this.#loaded = false;
  }

  /** The first game after it is still the page's own first: free, and open to a link. */
  #showReplay(replay: ShownReplay): void {
    const launch = ++this.#launches;
    this.launched = turnToDraw().then(() => {
      if (launch !== this.#launches) return;
      this.#session.close();
      this.#listener.show(screenOfReplay(replay));
    });
  }

  async #meet(vs: string): Promise<void> {
    const challenge = readChallenge(vs);
    if (typeof challenge === 'string') return this.#listener.badLink(({ say }) => say(challenge));
    const isRival = (): boolean =>
      !!this.#session.snapshot?.rivals.some(({ stamp }) => stamp === challenge.stamp);
    const wasRival = isRival();
    if (!(await meet(this.#session, challenge, vs)))
      return this.#listener.badLink(({ say }) => say('challengeForeign'));
    this.#listener.showResult();
    // In mid-hole there is neither a greeting nor a result to tell of them.
    const table = this.#session.snapshot;
    if (table?.game.log.line && !hasResult(table.game) && !wasRival && isRival()) {
      this.#listener.notify((words) => describeToBeat(words, challenge, table));
    }
  }

  #adopt(asked: FollowedLink): void {
    this.#asked = asked;
    this.since = Date.now();
    const seat = this.#page.claimSeat(choicesWith(this.options), asked.choices);
    this.context = { ...this.context, seat };
  }

  #launch(begin: (onLoad: boolean) => Promise<void>): Promise<void> {
    const launch = ++this.#launches;
    // On load, the page's later scripts get their turn to add listeners first.
    const wait = this.#loaded ? Promise.resolve() : nextTask();
    return (this.launched = wait.then(() => {
      if (launch !== this.#launches) return;
      const onLoad = !this.#loaded;
      this.#loaded = true;
      return begin(onLoad);
    }));
  }
}
