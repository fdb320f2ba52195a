// How other elements, such as the club's, follow a game and add to its screens.
import type { Rule } from '../../engine/rules.js';
import type { DailySchedule } from '../../play/daily/schedule.js';
import type { GameState } from '../../play/game/reports.js';
import type { Feature, Options, Theme } from '../../play/setup/options.js';
import type { Difficulty } from '../../play/setup/setup.js';
import type { Progress } from '../../play/storage/progress.js';
import type { Translation } from '../../shared/messages/catalogue.js';
import type { Extras } from '../state/extras.js';

/** The attributes as the game understood them. What is absent or was refused is undefined. */
export interface ParsedOptions {
  /** Canonical. */
  series?: string;
  /** The series as it was typed. */
  seriesName?: string;
  rule?: Rule;
  difficulty?: Difficulty;
  timeZone?: string;
  firstDate?: string;
  profile?: string;
  theme: Theme;
  disabled: Feature[];
}

export interface GameStatus {
  options: ParsedOptions;
  /** The nearest `lang`, as the page wrote it. */
  language: string;
  /** The messages that the page has in that language, for every element. */
  translation: Translation;
  today: string;
  state: GameState | null;
  /** Whether a result covers the table. */
  showsResult: boolean;
  /** The name that the player has typed on a result. */
  playerName?: string;
  /** The theme that the player has chosen in place of `options.theme`. */
  playerTheme?: Theme;
}

export interface Subscription {
  /** Like the game's own `setExtras`, but in a place of this subscriber's own. */
  setExtras(extras?: Extras | null): void;
  /** Stores a name as if the player had typed it on a result. */
  setPlayerName(name: string): void;
  /** Decides the daily's days and cards in place of the attributes, until the subscription ends. */
  setSchedule(schedule: DailySchedule): void;
  /** A profile's stored data, or with null a guest's, as `<golf-sync>` needs it. */
  progressOf(profile: string | null): Progress;
}

export function parsedOptionsOf(options: Options): ParsedOptions {
  const { choices, typed, timeZone, firstDate, profile, theme, disabled } = options;
  const { series, rule, difficulty } = choices;
  const daily = { series: series ?? undefined, seriesName: typed.series, rule, difficulty };
  return { ...daily, timeZone, firstDate, profile, theme, disabled: [...disabled] };
}

/** Tells each listener the game's status, once for any number of changes. */
export class Subscribers {
  readonly #status: () => GameStatus;
  readonly #listeners = new Set<(status: GameStatus) => void>();
  #isDue = false;

  constructor(status: () => GameStatus) {
    this.#status = status;
  }

  add(listener: (status: GameStatus) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener('abort', () => this.#listeners.delete(listener));
    this.#isDue = true;
  }

  statusChanged(): void {
    this.#isDue = true;
  }

  /** Call only while the attributes are as they were last read. A listener that throws stops no other. */
  readonly tell = (): void => {
    if (!this.#isDue) return;
    this.#isDue = false;
    for (const listener of this.#listeners) {
      try {
        listener(this.#status());
      } catch (error) {
        reportError(error);
      }
    }
  };
}
