import type { Task } from '../../solver/task.js';
import type { DailySchedule } from '../daily/schedule.js';
import { dealHole, type Heading } from '../game/dealer.js';
import { follow } from '../game/follow.js';
import { findGame, gameOf, hasNextHole, isRoundOver, resultsOf, type Game } from '../game/game.js';
import { compareProgress, isTouched, type GameLog } from '../game/log.js';
import { addRival, discard } from '../game/player.js';
import type { Session } from '../game/session.js';
import { isNamed, type HoleFact } from '../journal/facts.js';
import { choicesWith, followLink, type FollowedLink } from '../links/followed-link.js';
import type { SharedGame } from '../links/share-link.js';
import type { Attributes } from '../setup/options.js';
import { withDefaults, type Choices } from '../setup/setup.js';
import { Store } from '../storage/store.js';
import { chooseGame, oneTryOnSameCards, type GameRequest } from './choose.js';
import { contextOf } from './context.js';
import { checkChallenge, newsOfRival, type Opening } from './opening.js';
import type { Seat } from './seat.js';

/** What the opener asks of the page. */
export interface Surroundings {
  now: () => number;
  storeOf(profile?: string): Store;
  /** The share link in the page's address, if it is meant for this element. */
  link(): SharedGame | undefined;
  claimSeat(attributes: Choices, withLink: Choices): Seat;
  /** Runs a task without blocking. Resolves to undefined if the signal ends it. */
  solve<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result | undefined>;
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
  /** The game as the page's load, or a link, showed it. */
  #loaded?: GameLog;
  #requests = 0;
  #dealing?: AbortController;

  constructor(session: Session, page: Surroundings, opened: (opening: Opening) => void) {
    this.#session = session;
    this.#page = page;
    this.#opened = opened;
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
        this.#close();
        this.#session.useStore(new Store());
        this.#opened({ shows: 'replay', replay });
      });
    }
    this.#requestGame((onLoad) =>
      this.#openPageGame(attributes, this.#newLink(attributes), onLoad),
    );
  }

  /** Opens a link that a router has brought into the address. */
  followAddress(): void {
    const attributes = this.#attributes;
    const link = this.#hasLoaded && attributes && !attributes.replay && this.#newLink(attributes);
    if (link) this.#requestGame(() => this.#openPageGame(attributes, link, false));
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
    this.#resume(game);
    this.#opened({ shows: isForResult && game.log.attempt > 1 ? 'first-result' : 'game' });
  }

  async nextHole(): Promise<void> {
    const game = this.#session.latestGame();
    if (game && hasNextHole(game)) await this.#deal(game.log, game.holes, false);
  }

  discard(id: string): void {
    const onTable = this.#session.latestGame();
    const game = onTable?.log.id === id ? onTable : findGame(this.#session.journal, id);
    if (game === onTable) this.#close();
    if (game) discard(this.#session, game.log);
  }

  /** After an import or consent, an untouched deal or an old scorecard gives way to the player's own game. */
  reconsider(): void {
    const session = this.#session;
    const [game, loaded, request] = [session.latestGame(), this.#loaded, this.#pageRequest];
    if (!request || !game || game.log.id !== loaded?.id) return;
    if (compareProgress(game.log, loaded) || (isTouched(loaded) && !isRoundOver(game))) return;
    const chosen = chooseGame(session.journal, request, session.context);
    const found = 'game' in chosen ? chosen.game : undefined;
    if (found && found.log.id !== loaded.id && isTouched(found.log)) this.#resume(found, 'follow');
  }

  /** What the page shows when it loads, unless that is the title screen. */
  get #pageRequest(): GameRequest | undefined {
    const { choices, vs, answered } = this.#asked;
    const challenge = { isChallenge: vs !== undefined, answers: answered?.stamp };
    return withDefaults(choices).mode && { choices, intent: 'open', ...challenge };
  }

  /** A link is followed once, however long it stays in the address. */
  #newLink({ options }: Attributes): SharedGame | undefined {
    const [link, seen] = [this.#page.link(), this.#linkSeen];
    this.#linkSeen = JSON.stringify(link);
    return this.#linkSeen === seen || options.disabled.includes('share') ? undefined : link;
  }

  async #openPageGame(
    attributes: Attributes,
    link: SharedGame | undefined,
    onLoad: boolean,
  ): Promise<void> {
    const { options, replayFault } = attributes;
    const asked = this.#adopt(attributes, followLink(options, this.#session.context.daily, link));
    // Only the player's own move, or the page's script, may put their balance at stake.
    const opening = await this.#open(this.#pageRequest, onLoad || !!link);
    const news = asked === this.#asked && (await this.#takeChallenge(asked));
    const linked = link && (onLoad ? 'on-load' : 'later');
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
      this.#close();
      return { shows: 'title' };
    }
    const { setup, ...chosen } = chooseGame(journal, request, session.context);
    const dealt = { dealtAt: session.now, dealtOn: session.context.daily.today };
    if ('game' in chosen) this.#resume(chosen.game, 'deal', isFree);
    else await this.#deal({ ...setup, id: chosen.id, ...dealt }, [], isFree);
    const log = session.game?.log;
    const isScoredOtherwise =
      log && isNamed(log.id) && log.mode === setup.mode && log.scoring !== setup.scoring;
    return { shows: 'game', playedUnder: isScoredOtherwise ? log.scoring : undefined };
  }

  #resume(game: Game, cause: 'deal' | 'follow' = 'deal', isFree = false): void {
    this.#dealing?.abort();
    this.#loaded = isFree ? game.log : undefined;
    // Only a move begins a game, so having looked at a daily on its day earns no streak later.
    const dealtOn = isTouched(game.log) ? game.log.dealtOn : this.#session.context.daily.today;
    this.#session.resume({ ...game, log: { ...game.log, dealtOn } }, cause);
  }

  async #deal(heading: Heading, holes: HoleFact[], isFree: boolean): Promise<void> {
    const session = this.#session;
    this.#dealing?.abort();
    const { signal } = (this.#dealing = new AbortController());
    const log = await this.#page.solve(dealHole(heading, resultsOf({ holes }).length + 1), signal);
    if (!log || signal.aborted) return;
    const [journal, dealt] = [session.store.read(), gameOf(log, holes)];
    // Another tab may have got there while the deal was being found.
    const game =
      follow(dealt, journal, session.context.seat) ?? oneTryOnSameCards(journal, log) ?? dealt;
    this.#loaded = isFree ? game.log : undefined;
    session.begin(game, isFree);
  }

  async #correctDaily(formerToday: string): Promise<void> {
    const { game, context } = this.#session;
    const { daily } = context;
    if (!game || !daily.owns(game.log) || isTouched(game.log)) return;
    const { scoring, seed, id } = game.log;
    const date = seed === formerToday ? daily.today : seed;
    if (date === seed && daily.isAsScheduled(game.log)) return;
    if (id !== this.#loaded?.id || !this.#attributes)
      return this.start({ mode: 'daily', scoring, seed: date });
    // The page's link, and any game that was left under way, may now fit.
    this.#startAgain();
    this.followAttributes(this.#attributes);
    await this.settled;
  }

  /** Makes the element as it was before the page had loaded. */
  #startAgain(): void {
    this.#dealing?.abort();
    this.#openedKey = this.#linkSeen = undefined;
    this.#hasLoaded = false;
    this.#opened({ shows: 'nothing' });
  }

  #close(): void {
    this.#dealing?.abort();
    this.#session.close();
  }

  /** Makes a link's sender a rival on the game on the table. */
  async #takeChallenge({ vs, answered }: FollowedLink): Promise<Partial<Opening> | undefined> {
    const session = this.#session;
    const { game, store, journal } = session;
    if (vs === undefined || !game) return {};
    const challenge = await this.#page.solve(checkChallenge(vs, game.log));
    if (!challenge || store !== session.store) return undefined;
    if (typeof challenge === 'string') return { linkFault: { key: challenge } };
    addRival(session, game.log, challenge, vs);
    return newsOfRival([challenge, answered], game, journal, session.journal);
  }
}
