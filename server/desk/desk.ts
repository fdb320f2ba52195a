// All that the desk knows. The views only read it, and call `go` and `run`.
import type { ClubView, NewMembers, PlayersView, PlayerView } from './answers.js';
import type { TableKind, TableView } from './answers.js';
import { FairPlay } from './fair-play.js';
import { NewLinks } from './new-links.js';
import { Locked, view } from './requests.js';

export const PAGE = 100;

export interface Question {
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  work: () => Promise<string | void>;
}

/** What the organiser has chosen to look at. */
export interface Place {
  tab: 'tables' | 'players' | 'club';
  kind: TableKind;
  date: string;
  search: string;
  /** How many rows of the tab's list, and of the open player's scores, to show. */
  top: number;
  scoresTop: number;
  playerId?: string;
  watching?: { title: string; replay: string };
  question?: Question;
}

export class Desk {
  place: Place = {
    tab: 'tables',
    kind: 'season',
    date: '',
    search: '',
    top: PAGE,
    scoresTop: PAGE,
  };
  club?: ClubView;
  /** Or why there is none. */
  table?: TableView | string;
  players?: PlayersView;
  player?: PlayerView;
  refusedNames: NewMembers['refused'] = [];
  /** What became of the last thing that was pressed. */
  message?: { text: string; isError: boolean };
  isLocked = false;
  isBusy = false;
  readonly links = new NewLinks();
  readonly fairPlay: FairPlay;
  readonly #changed: () => void;
  #loads = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.fairPlay = new FairPlay(changed);
  }

  /** Opens or closes a dialog, which needs nothing from the server. */
  show(dialogs: Pick<Place, 'watching' | 'question'>): void {
    Object.assign(this.place, dialogs);
    this.#changed();
  }

  say(text?: string, isError = false): void {
    this.message = text ? { text, isError } : undefined;
    this.#changed();
  }

  async go(changes: Partial<Place>): Promise<void> {
    Object.assign(this.place, changes);
    if (this.player?.id !== this.place.playerId) this.player = undefined;
    this.say();
    await this.refresh();
  }

  /** Does one thing at a time, says what `work` resolves to, and shows the club as it then is. */
  async run(work: Question['work']): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.say();
    try {
      const done = await work();
      await this.refresh();
      if (done && !this.message) this.say(done);
    } catch (error) {
      this.#fail(error);
    }
    this.isBusy = false;
    this.#changed();
  }

  async refresh(): Promise<void> {
    const load = ++this.#loads;
    try {
      const club = await view<ClubView>({ view: 'club' });
      if (!this.club) this.#openAtStart(club);
      const views = await this.#viewsOf(this.place);
      if (load !== this.#loads) return;
      Object.assign(this, { club }, views);
      if (typeof views.table === 'object') void this.fairPlay.follow(views.table.rows);
      this.#changed();
    } catch (error) {
      if (load === this.#loads) this.#fail(error);
    }
  }

  #openAtStart({ hasPlayers, season, today }: ClubView): void {
    const table = season ? { kind: 'season', date: season } : { kind: 'day', date: today };
    Object.assign(this.place, table, { tab: hasPlayers ? 'tables' : 'players' });
  }

  async #viewsOf(place: Place): Promise<Pick<Desk, 'table' | 'players' | 'player'>> {
    const { tab, kind, date, search, top, playerId, scoresTop } = place;
    const views: Pick<Desk, 'table' | 'players' | 'player'> = {};
    if (tab === 'tables') {
      const table = view<TableView>({ view: 'table', kind, date, top });
      views.table = await table.catch(({ message }: Error) => message);
    }
    if (tab === 'players') views.players = await view({ view: 'players', search, top });
    if (playerId) views.player = await view({ view: 'player', player: playerId, top: scoresTop });
    return views;
  }

  #fail(error: unknown): void {
    this.isLocked = error instanceof Locked;
    this.say((error as Error).message, true);
  }
}
