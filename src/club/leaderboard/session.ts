import type { Link } from '../club-element.js';
import { dailyIn } from '../game.js';
import { Entrant } from './score-poster.js';
import { Scorecards } from './scorecards.js';
import { Scores } from './club-client.js';
import { Table } from './score-table.js';

const REFRESH_MS = 30_000;
const RETRY_MS = 10_000;

/** One reader's view of one daily's board. Out of view, it asks only what the reader presses for. */
export class Board {
  readonly cards: Scorecards;
  readonly table: Table;
  readonly entrant: Entrant;
  readonly #link: Link;
  #isInView = false;
  #dateOnTable?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(link: Link) {
    this.#link = link;
    this.cards = new Scorecards(link.game);
    const scores = new Scores(link, this.cards);
    this.table = new Table(link, scores);
    this.entrant = new Entrant(link, this.cards, scores);
  }

  /** The board turns to each day that comes onto the table. */
  look(isInView: boolean): void {
    const date = dailyIn(this.#link.game)?.seed;
    if (isInView === this.#isInView && date === this.#dateOnTable) return;
    if (date !== this.#dateOnTable)
      this.table.choose(this.table.span, date ?? this.#link.game.today);
    [this.#isInView, this.#dateOnTable] = [isInView, date];
    void this.refresh();
  }

  /** A finished day opens the others' replays. */
  async followGame(): Promise<void> {
    if (!(await this.entrant.takeResult())) return;
    this.#link.changed();
    await this.refresh();
  }

  /** Loads the standings, sends what got no answer, and does so again while in view. */
  async refresh(): Promise<void> {
    clearTimeout(this.#timer);
    if (!this.#isInView) return;
    await this.load();
    const { table, entrant } = this;
    const card = entrant.waiting;
    // A score that was posted for an account waits for that reader.
    const isDue =
      card?.name !== undefined && (!card.profile || card.profile === table.reader?.profile);
    if (isDue && this.#isInView && (await entrant.post(''))) await this.load();
    this.#refreshLater();
  }

  async load(): Promise<void> {
    const { table, entrant } = this;
    this.#link.changed();
    await table.load();
    const { standings, trouble } = table;
    if (standings && 'date' in standings && !trouble) entrant.takeStandings(standings);
    this.#link.changed();
  }

  async post(name: string): Promise<boolean> {
    const { table, entrant } = this;
    if (entrant.isSending) return false;
    const date = entrant.waiting?.date;
    const isIn = await entrant.post(name, table.reader);
    if (isIn) table.choose('day', date);
    // A rejection may mean that the reader is not who they were.
    if (entrant.trouble === 'no-answer' || entrant.trouble === 'too-fast') this.#refreshLater();
    else void this.refresh();
    return isIn;
  }

  #refreshLater(): void {
    const { table, entrant } = this;
    const isFailing = (table.trouble ?? (entrant.waiting && entrant.trouble)) === 'no-answer';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.refresh(), isFailing ? RETRY_MS : REFRESH_MS);
  }
}
