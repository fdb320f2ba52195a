import type { GameState, HoleResult } from '../../golf-solitaire.js';
import type { Connection } from '../connection.js';
import { isOpen } from '../dates.js';
import { ClubClient } from './club-client.js';
import { PlayerPanel } from './player-panel.js';
import { LinkOpener } from './private-link.js';
import { ClubSchedule } from './schedule.js';
import { ScorePoster } from './score-poster.js';
import { ScoreTable } from './score-table.js';

const REFRESH_MS = 30_000;
const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 120_000;

/** The client has noted the failure, and the board shows it from there. */
const ignore = (): void => undefined;

/** One leaderboard's parts, and the decision when to talk to the server. */
export class LeaderboardSession {
  readonly connection: Connection;
  readonly club: ClubClient;
  readonly poster: ScorePoster;
  readonly table: ScoreTable;
  readonly panel: PlayerPanel;
  readonly linkOpener: LinkOpener;
  readonly #schedule: ClubSchedule;
  #isInView = false;
  #followed?: { profile?: string | null; today: string; date: string };
  #mustAskAbout = true;
  #isRefreshing = false;
  #mustRefreshAgain = false;
  #retries = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(connection: Connection) {
    const { game, signal, playerKey, changed } = (this.connection = connection);
    this.club = new ClubClient(connection);
    this.poster = new ScorePoster(connection, this.club);
    this.table = new ScoreTable(connection, this.club, this.poster);
    this.panel = new PlayerPanel(connection, this.club);
    this.linkOpener = new LinkOpener(connection, this.club);
    this.#schedule = new ClubSchedule(connection);
    const page = game.ownerDocument;
    const on = (target: EventTarget | null, type: string, listener: () => void): void =>
      target?.addEventListener(type, listener, { signal });
    on(page, 'visibilitychange', () => this.#isPageVisible && this.#checkIn());
    on(page.defaultView, 'online', () => this.#checkIn());
    on(page.defaultView, 'hashchange', () => this.linkOpener.isDue && void this.refresh());
    on(page.defaultView, 'storage', changed);
    // The page may move on to another game before this one's status is reported.
    game.addEventListener('hole-complete', ({ detail }) => this.#takeResult(detail), { signal });
    playerKey.onNewOwner(() => this.#readerChanged(), signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** The game on the table, if it is one of this board's dailies. */
  get daily(): GameState | undefined {
    const { state } = this.connection.status;
    return state && this.#isOfSeries(state) ? state : undefined;
  }

  /** The day that is on the table, or else today. */
  get date(): string {
    return this.daily?.seed ?? this.connection.status.today;
  }

  followGame(): void {
    const { today, options } = this.connection.status;
    const [before, { date }, { profile }] = [this.#followed, this, options];
    this.#followed = { profile, today, date };
    this.#takeResult(this.daily?.results[0]);
    if (date !== before?.date && this.table.span !== 'season')
      this.table.choose(this.table.span, date);
    if (before && profile !== before.profile) this.#readerChanged();
    else if (date !== before?.date || today !== before.today) void this.refresh();
  }

  setInView(isInView: boolean): void {
    if (isInView === this.#isInView) return;
    this.#isInView = isInView;
    if (isInView) void this.refresh();
  }

  /** The reader has pressed Post. */
  async post(date: string, typedName?: string): Promise<void> {
    if (this.poster.sending.has(date)) return;
    const isIn = await this.poster.post(date, typedName);
    const isRefused = !!this.poster.cardOn(date)?.refusal;
    if (isIn) this.table.choose('day', date);
    if (isRefused) {
      // The reader, their scores or the day may not be what they seemed.
      this.club.forgetScores();
      this.#mustAskAbout = true;
      await this.#askAbout();
    }
    if (isIn || isRefused) await this.#loadScores();
    this.#refreshLater();
  }

  /** The reader has agreed to become the player whose link they opened. */
  async switchPlayer(): Promise<void> {
    if (!this.club.reader) await this.#askAbout();
    this.poster.holdForReader();
    await this.linkOpener.open(true);
  }

  signOut(): void {
    this.poster.holdForReader();
    this.connection.playerKey.forget();
  }

  /** Does all that is due, one round at a time, and comes back for as long as there may be more. */
  async refresh(): Promise<void> {
    this.#mustRefreshAgain = true;
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    while (this.#mustRefreshAgain && !this.connection.signal.aborted) {
      this.#mustRefreshAgain = false;
      if (this.linkOpener.isDue) await this.linkOpener.open();
      await this.#askAbout();
      if (!this.#mustRefreshAgain) await Promise.all([this.#sendDue(), this.#loadScores()]);
    }
    this.#isRefreshing = false;
    this.#refreshLater();
  }

  get #isPageVisible(): boolean {
    return this.connection.game.ownerDocument.visibilityState !== 'hidden';
  }

  #isOfSeries({ mode, series }: Pick<GameState, 'mode' | 'series'>): boolean {
    return mode === 'daily' && series === (this.connection.status.options.series ?? null);
  }

  #takeResult(result?: HoleResult): void {
    const isFirst = result?.attempt === 1 && this.#isOfSeries(result);
    // A finished day opens the others' replays.
    if (isFirst && this.poster.takeResult(result)) void this.refresh();
  }

  #readerChanged(): void {
    this.club.forgetScores();
    this.panel.show();
    this.#checkIn();
  }

  /** The reader may have signed in or out, and the organiser may have changed the cards. */
  #checkIn(): void {
    this.#mustAskAbout = true;
    void this.refresh();
  }

  async #askAbout(): Promise<void> {
    const { club, date, connection } = this;
    const { today } = connection.status;
    if (!this.#mustAskAbout && club.cards.has(date) && club.about?.today === today) return;
    this.#mustAskAbout = false;
    try {
      await this.#schedule.follow(await club.readAbout(date === today ? 'today' : date));
      // The game may now be on another day.
      await connection.game.updateComplete;
    } catch {
      this.#mustAskAbout = true;
    }
    connection.changed();
  }

  async #sendDue(): Promise<void> {
    for (const card of this.poster.due) {
      if (await this.poster.send(card)) this.#mustRefreshAgain = true;
    }
  }

  /** The table while it is in view, and in any case the reader's own score, which the game shows. */
  async #loadScores(): Promise<void> {
    const { club, table, date, connection } = this;
    const known = club.days.get(date);
    if (this.#isInView) await table.load();
    const isFresh = club.days.get(date) !== known;
    const hasBoard = isOpen(date, connection.status.today) || this.poster.cardOn(date);
    const mayHaveScore = this.daily && hasBoard && club.reader?.name && !table.opensOn;
    if (mayHaveScore && !isFresh) await club.readDay(date, 1).catch(ignore);
    connection.changed();
  }

  #refreshLater(): void {
    const isUnfinished =
      this.club.trouble === 'no-answer' || this.poster.due.length > 0 || this.linkOpener.isDue;
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** this.#retries, LONGEST_RETRY_MS);
    const waitMs = Math.min(
      isUnfinished ? retryMs : Infinity,
      this.#isInView ? REFRESH_MS : Infinity,
    );
    this.#retries = isUnfinished ? this.#retries + 1 : 0;
    clearTimeout(this.#timer);
    if (waitMs === Infinity || this.connection.signal.aborted) return;
    this.#timer = setTimeout(() => this.#isPageVisible && void this.refresh(), waitMs);
  }
}
