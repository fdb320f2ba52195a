import { overlay, readChoices, readOptions } from '../../play/setup/options.js';
import type { Options, RawChoices, RawOptions } from '../../play/setup/options.js';
import { kindOf } from '../../play/setup/kinds.js';
import { gameKey, type Choices } from '../../play/setup/setup.js';
import {
  readShownReplay,
  type ReplayFault,
  type ShownReplay,
} from '../../play/setup/shown-replay.js';

/** The element's options as last read. Each bad value is complained of once, while it stands. */
export class Attributes {
  options: Options = { choices: {}, sound: true, disabled: [], theme: 'light', typed: {} };
  replay?: ShownReplay | ReplayFault;
  /** Differs exactly when they ask for something else to be shown. */
  key = '';
  readonly #onBadValue: (message: string) => void;
  #complaints: string[] = [];

  constructor(onBadValue: (message: string) => void) {
    this.#onBadValue = onBadValue;
  }

  read(raw: RawOptions, address: string): void {
    const earlier = this.#complaints;
    this.#complaints = [];
    const complain = (message: string): void => {
      this.#complaints.push(message);
      if (!earlier.includes(message)) this.#onBadValue(message);
    };
    this.options = readOptions(raw, address, complain);
    const replay = (this.replay = readShownReplay(raw, complain));
    const { choices, timeZone } = this.options;
    const isToday = kindOf(choices).isDated && !choices.seed;
    this.key = JSON.stringify(
      replay && 'moves' in replay
        ? [raw.replay, replay.at]
        : [gameKey(choices), isToday && timeZone, replay],
    );
  }

  /** The choices given to `newGame`, and the rest from the attributes. */
  overriddenBy(given: RawChoices): Choices {
    const { choices } = this.options;
    return overlay(choices, readChoices(given, this.#onBadValue, choices));
  }
}
