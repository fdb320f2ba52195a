import type { DailySchedule } from '../daily/schedule.js';
import { findGame, hasNextHole, isRoundOver } from '../game/game.js';
import { isTouched } from '../game/log.js';
import { discard } from '../game/player.js';
import type { Session } from '../game/session.js';
import { isNamed } from '../journal/facts.js';
import { choicesWith, followLink, type FollowedLink } from '../links/followed-link.js';
import type { SharedGame } from '../links/share-link.js';
import type { Attributes } from '../setup/options.js';
import { withDefaults, type Choices } from '../setup/setup.js';
import { Store } from '../storage/store.js';
import { chooseGame, type GameRequest } from './choose.js';
import { contextOf } from './context.js';
import type { Opening } from './opening.js';
import { TableSetter, type Solve } from './table-setter.js';
import { takeChallenge } from './take-challenge.js';
import type { Seat } from './seat.js';

/** What the opener asks of the page. */
export interface Surroundings {
  now: () => number;
  storeOf(profile?: string): Store;
  /** The share link in the page's address. Null if it is meant for another route or another game. */
  link(): SharedGame | null | undefined;
  claimSeat(attributes: Choices, withLink: Choices): Seat;
  solve: Solve;
  /** Lets the page's later scripts add their listeners, before the first game. */
  turnToLoad(): Promise<void>;
  /** Lets an earlier replay on the page be seen, before the next is drawn. */
  turnToDraw(): Promise<void>;
}

/**
 * Decides which game is on the table, and why: the page's attributes, a share link, a script or a
 * button. It hands that game to the session, and tells one listener. The latest request wins.
 */
export class Opener {
  /** When the page last asked for another game. */
  since = 0;
  /** Settles when the page's latest request is on the table. */
  settled?: Promise<void>;
  readonly #session: Session;
  readonly #table: TableSetter;
  readonly #page: Surroundings;
  readonly #opened: (opening: Opening) => void;
  #profile?: string;
  #attributes?: Attributes;
  #schedule?: DailySchedule;
  /** The key of the attributes whose game was last opened. */
  #openedKey?: string;
  /** What the attributes, and any link, ask for. */
  #asked: FollowedLink & { key?: string } = { choices: {} };
  #hasLoaded = false;
  /** The link that was last seen in the address, as text. */
  #linkSeen?: string;
  #requests = 0;

  constructor(session: Session, page: Surroundings, opened: (opening: Opening) => void) {
    this.#session = session;
    this.#table = new TableSetter(session, page.solve);
    this.#page = page;
    this.#opened = opened;
  }

  /** The challenge in the link that the page last followed. */
  get linkedChallenge(): string | undefined {
    return this.#asked.vs;
  }

  /** Takes in the attributes, and opens nothing. */
  configure(attributes: Attributes): void {
    const { options, replay } = (this.#attributes = attributes);
    const session = this.#session;
    if (options.profile !== this.#profile) {
      session.useStore(new Store());
      this.#profile = options.profile;
      this.#startAgain();
    }
    if (!replay) session.useStore(this.#page.storeOf(options.profile));
    session.context = contextOf(options, session.context.seat, this.#page.now, this.#schedule);
  }

  /** Opens what the attributes ask for, if that is something new. */
  followAttributes(attributes: Attributes): void {
    this.configure(attributes);
    const { replay, key } = attributes;
    if (key === this.#openedKey) return;
    this.#openedKey = key;
    // The first game after a replay is still the page's own first: free, and open to a link.
    if (replay) {
      return this.#request(this.#page.turnToDraw(), () => {
        this.#table.clear();
        this.#session.useStore(new Store());
        this.#opened({ shows: 'replay', replay });
      });
    }
    this.#requestGame((onLoad) =>
      this.#openPageGame(attributes, this.#newLink(attributes), onLoad),
    );
  }

  /** Opens a link that a router has brought in, or gives up an untouched one that is no longer ours. */
  followAddress(): void {
    const attributes = this.#attributes;
    if (!this.#hasLoaded || !attributes || attributes.replay) return;
    const link = this.#newLink(attributes);
    const isGivenUp = link === null && this.#asked.isLink && this.#table.isAsSet;
    if (link || isGivenUp) this.#requestGame(() => this.#openPageGame(attributes, link, false));
  }

  /** Takes a club's days and cards. If they make an untouched daily the wrong one, it is dealt again. */
  followSchedule(schedule?: DailySchedule): void {
    const formerToday = this.#session.context.daily.today;
    this.#schedule = schedule;
    if (this.#attributes) this.configure(this.#attributes);
    this.settled = this.settled?.then(() => this.#correctDaily(formerToday));
  }

  /** A script's request, which outranks a replay and any link. */
  async newGame(attributes: Attributes, choices: Choices): Promise<void> {
    this.configure({ ...attributes, replay: undefined });
    if (attributes.key !== this.#asked.key) {
      this.#adopt(attributes, { choices: choicesWith(attributes.options) });
    }
    this.#openedKey = attributes.key;
    this.#requestGame(async () => {
      this.#newLink(attributes);
      this.#opened(await this.#open({ choices, intent: 'again' }));
    });
    await this.settled;
  }

  /** The player's request, from a button. */
  async start(choices: Choices): Promise<void> {
    this.#opened(await this.#open({ choices, intent: 'new' }));
  }

  /** Goes back to a game in the journal. */
  resume(id: string, isForResult = false): void {
    const game = findGame(this.#session.store.read(), id);
    if (!game) return;
    this.#table.resume(game);
    this.#opened({ shows: isForResult && game.log.attempt > 1 ? 'first-result' : 'game' });
  }

  async nextHole(): Promise<void> {
    const game = this.#session.latestGame();
    if (game && hasNextHole(game)) await this.#table.deal(game.log, game.holes);
  }

  discard(id: string): void {
    const onTable = this.#session.latestGame();
    const game = onTable?.log.id === id ? onTable : findGame(this.#session.journal, id);
    if (game === onTable) this.#table.clear();
    if (game) discard(this.#session, game.log);
  }

  /** After an import or consent, an untouched deal or an old scorecard gives way to the player's own game. */
  reconsider(): void {
    const session = this.#session;
    const [game, request] = [session.latestGame(), this.#pageRequest];
    if (!request || !game || !this.#table.isAsSet) return;
    if (isTouched(game.log) && !isRoundOver(game)) return;
    const chosen = chooseGame(session.journal, request, session.context);
    const found = 'game' in chosen ? chosen.game : undefined;
    if (found && found.log.id !== game.log.id && isTouched(found.log))
      this.#table.resume(found, false, 'follow');
  }

  /** What the page shows when it loads, unless that is the title screen. */
  get #pageRequest(): GameRequest | undefined {
    const { choices, vs, answered } = this.#asked;
    const challenge = { isChallenge: vs !== undefined, answers: answered?.stamp };
    return withDefaults(choices).mode && { choices, intent: 'open', ...challenge };
  }

  /** A link is followed once, however long it stays in the address. */
  #newLink({ options }: Attributes): SharedGame | null | undefined {
    const [link, seen] = [this.#page.link(), this.#linkSeen];
    this.#linkSeen = JSON.stringify(link);
    return this.#linkSeen === seen || options.disabled.includes('share') ? undefined : link;
  }

  async #openPageGame(
    attributes: Attributes,
    link: SharedGame | null | undefined,
    onLoad: boolean,
  ): Promise<void> {
    const { options, replayFault } = attributes;
    const asked = this.#adopt(
      attributes,
      followLink(options, this.#session.context.daily, link ?? undefined),
    );
    // Only the player's own move, or the page's script, may put their balance at stake.
    const opening = await this.#open(this.#pageRequest, onLoad || link !== undefined);
    const news =
      asked === this.#asked && (await takeChallenge(this.#session, asked, this.#page.solve));
    const linked = link ? (onLoad ? 'on-load' : 'later') : undefined;
    if (news) this.#opened({ ...opening, linkFault: asked.fault, replayFault, linked, ...news });
  }

  #adopt({ options, key }: Attributes, asked: FollowedLink): FollowedLink {
    this.since = this.#page.now();
    const seat = this.#page.claimSeat(choicesWith(options), asked.choices);
    this.#session.context = { ...this.#session.context, seat };
    this.#asked = { ...asked, key };
    return this.#asked;
  }

  #request(turn: Promise<void>, open: () => Promise<void> | void): void {
    const request = ++this.#requests;
    this.settled = turn.then(() => (request === this.#requests ? open() : undefined));
  }

  #requestGame(open: (onLoad: boolean) => Promise<void>): void {
    this.#request(this.#hasLoaded ? Promise.resolve() : this.#page.turnToLoad(), () => {
      const onLoad = !this.#hasLoaded;
      this.#hasLoaded = true;
      return open(onLoad);
    });
  }

  async #open(request: GameRequest | undefined, isFree = false): Promise<Opening> {
    const session = this.#session;
    const journal = session.store.read();
    if (!request) {
      this.#table.clear();
      return { shows: 'title' };
    }
    const { setup, ...chosen } = chooseGame(journal, request, session.context);
    const dealt = { dealtAt: session.now, dealtOn: session.context.daily.today };
    if ('game' in chosen) this.#table.resume(chosen.game, isFree);
    else await this.#table.deal({ ...setup, id: chosen.id, ...dealt }, [], isFree);
    const log = session.game?.log;
    const isScoredOtherwise =
      log && isNamed(log.id) && log.mode === setup.mode && log.scoring !== setup.scoring;
    return { shows: 'game', playedUnder: isScoredOtherwise ? log.scoring : undefined };
  }

  async #correctDaily(formerToday: string): Promise<void> {
    const { game, context } = this.#session;
    const { daily } = context;
    if (!game || !daily.owns(game.log) || isTouched(game.log)) return;
    const { scoring, seed, id } = game.log;
    const date = seed === formerToday ? daily.today : seed;
    if (date === seed && daily.isAsScheduled(game.log)) return;
    if (id !== this.#table.unasked?.id || !this.#attributes)
      return this.start({ mode: 'daily', scoring, seed: date });
    // The page's link, and any game that was left under way, may now fit.
    this.#startAgain();
    this.followAttributes(this.#attributes);
    await this.settled;
  }

  /** Makes the element as it was before the page had loaded. */
  #startAgain(): void {
    this.#table.stop();
    this.#openedKey = this.#linkSeen = undefined;
    this.#hasLoaded = false;
    this.#opened({ shows: 'nothing' });
  }
}
