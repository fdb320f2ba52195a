import type { Rule } from '../../engine/rules.js';
import { addDays, calendarOf, daysBetween, MINUTE, nextMidnight } from '../../shared/dates.js';
import { settingsOn, type DailySchedule } from './schedule.js';
import { streakOf } from './streak.js';
import type { Calendar } from '../../shared/dates.js';
import type { Streak } from './streak.js';
import { counts, dailyId, holeKey, isFinished } from '../journal/facts.js';
import type { FinishedFact, Journal, StreakMark } from '../journal/facts.js';
import { isTouched } from '../game/log.js';
import { streakSources } from '../journal/lazy-holes.js';
import { remember } from '../journal/remember.js';
import { withDefaults, type Choices, type Difficulty, type Setup } from '../setup/setup.js';
import { kindOf } from '../setup/kinds.js';

/** How far back the archive goes when there is no first date. */
const ARCHIVE_DAYS = 365;

/** What makes a daily a site's own. With none of it, it is the daily that every site shares. */
export interface DailyOptions {
  /** Canonical. */
  series?: string;
  /** The series as it was typed. */
  name?: string;
  timeZone?: string;
  firstDate?: string;
  rule?: Rule;
  difficulty?: Difficulty;
  /** It outranks the rest. */
  schedule?: DailySchedule;
}

export const editionOn = (date: string, firstDate?: string): number | null =>
  firstDate && date >= firstDate ? daysBetween(firstDate, date) + 1 : null;

/** One daily game: its rule, calendar, numbers, results and streak. */
export class Daily {
  readonly series: string | null;
  readonly name?: string;
  readonly dateAt: Calendar;
  readonly #options: DailyOptions;
  readonly #now: () => number;

  constructor(options: DailyOptions, now: () => number) {
    const { schedule } = options;
    this.series = options.series ?? null;
    this.name = options.name;
    this.dateAt = calendarOf(schedule?.timeZone ?? options.timeZone);
    this.#options = { ...options, firstDate: schedule?.firstDate ?? options.firstDate };
    this.#now = () => now() + (schedule?.clockOffset ?? 0);
  }

  get today(): string {
    return this.dateAt(this.#now());
  }

  get msUntilNext(): number {
    const now = this.#now();
    return this.#midnightAfter(Math.floor(now / MINUTE)) - now;
  }

  /** The first date in the archive. */
  get earliest(): string {
    const { today } = this;
    const first = this.#options.firstDate ?? addDays(today, -ARCHIVE_DAYS);
    return first < today ? first : today;
  }

  /** The number of a date's daily. */
  edition(date: string): number | null {
    return editionOn(date, this.#options.firstDate);
  }

  /** Today's game, or that of the date in `seed`. */
  setup(choices: Choices = {}): Setup {
    const { rule = 'standard', difficulty = 'any', schedule } = this.#options;
    const seed = choices.seed ?? this.today;
    const filled = withDefaults({
      rule,
      difficulty,
      ...choices,
      ...(schedule && settingsOn(schedule, seed)),
      mode: 'daily',
      series: this.series,
    });
    return { ...filled, mode: 'daily', seed };
  }

  idOn(date: string): string {
    return dailyId(this.setup({ seed: date }));
  }

  owns(game: Setup): boolean {
    return kindOf(game).isDated && game.series === this.series;
  }

  /** Whether a game has the cards that the schedule gives its date. True if there is no schedule. */
  isAsScheduled(game: Setup): boolean {
    return dailyId(game) === dailyId(this.setup(game));
  }

  /** Whether today's hole has taken a game's place. Before a schedule came, it may have seemed today's. */
  isOvertaken(game: Setup & { dealtOn: string }): boolean {
    const { today } = this;
    return game.seed === today
      ? !this.isAsScheduled(game)
      : game.seed < today || game.dealtOn > today;
  }

  /**
   * Whether playing a date now is playing it for the record. A friend in a zone ahead can send
   * tomorrow's shared daily; any other date to come is only a preview.
   */
  hasOpened(date: string): boolean {
    return date <= addDays(this.today, this.series ? 0 : 1);
  }

  /** Whether a link may open a date. A series gives away nothing that it has not published. */
  admitsLinkTo(date: string): boolean {
    return !this.series || (date <= this.today && date >= (this.#options.firstDate ?? date));
  }

  /** What finishing a game now does for its streak. It may be another series', begun on its page. */
  markFor(game: Setup & { id: string; dealtOn: string }): StreakMark {
    const { today } = this;
    const date = game.seed;
    // A preview of a day to come has an id of its own.
    if (game.id !== dailyId(game)) return 'none';
    if (game.dealtOn > date || today > addDays(date, 1)) return 'none';
    return today < date && game.dealtOn < date ? 'early' : 'on-time';
  }

  /** Every result of this daily that counts. */
  results({ holes }: Journal): FinishedFact[] {
    return this.#resultsIn(holes);
  }

  /** A date's result. A series that has changed its rule or level still has the days before. */
  resultOn(journal: Journal, date: string): FinishedFact | undefined {
    const results = this.results(journal).filter(({ seed }) => seed === date);
    return results.find(({ game }) => game === this.idOn(date)) ?? results[0];
  }

  /** How far the player has got with a date. A date can be played and have no result to show. */
  progressOn(journal: Journal, date: string): 'unplayed' | 'under-way' | 'played' {
    const id = this.idOn(date);
    const isPlayed = isFinished(journal.holes.get(holeKey({ game: id, hole: 1 })));
    if (isPlayed || this.#formerDates(journal)?.includes(date)) return 'played';
    const game = journal.games.get(id);
    return game && isTouched(game) ? 'under-way' : 'unplayed';
  }

  streak(journal: Journal): Streak {
    return this.#streakOf(journal.holes, this.#formerDates(journal), this.today);
  }

  /** The dates that marked the streak in format 1, which kept no score for them. */
  #formerDates({ carried }: Journal): string[] | undefined {
    return this.series ? undefined : carried.dailies;
  }

  /** Not kept for the whole day: a player's own midnight moves when they travel. */
  readonly #midnightAfter = remember((minute: number) =>
    nextMidnight(this.dateAt, minute * MINUTE),
  );

  #resultsAmong(holes: Journal['holes']): FinishedFact[] {
    return [...holes.values()]
      .filter(isFinished)
      .filter((fact) => this.owns(fact) && fact.game === dailyId(fact) && counts(fact));
  }

  readonly #resultsIn = remember((holes: Journal['holes']) => this.#resultsAmong(holes));

  readonly #streakOf = remember(
    (holes: Journal['holes'], former: string[] | undefined, today: string) => {
      const [read, runs] = streakSources(holes, this.series);
      const marked = this.#resultsAmong(read).filter(
        ({ seed, ending: { mark } }) => mark === 'on-time' || (mark === 'early' && seed <= today),
      );
      return streakOf(marked.map(({ seed }) => seed).concat(former ?? []), today, runs);
    },
  );
}
