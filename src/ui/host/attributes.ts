import { overlay, readChoices, readOptions } from '../../play/setup/options.js';
import type { Options, RawChoices, RawOptions } from '../../play/setup/options.js';
import type { Choices } from '../../play/setup/setup.js';
import {
  readShownReplay,
  type ReplayFault,
  type ShownReplay,
} from '../../play/setup/shown-replay.js';

/** The element's options as last read. Each bad value is complained of once, while it stands. */
export class Attributes {
  options: Options = { choices: {}, sound: true, disabled: [], theme: 'light', typed: {} };
  replay?: ShownReplay | ReplayFault;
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
    this.replay = readShownReplay(raw, complain);
  }

  /** The choices given to `newGame`, and the rest from the attributes. */
  overriddenBy(given: RawChoices): Choices {
    const { choices } = this.options;
    return overlay(choices, readChoices(given, this.#onBadValue, choices));
  }

  /** A link outranks the attributes, unless the page has taken such choices from the player. */
  withLink(link?: Choices): Choices {
    const { choices, disabled } = this.options;
    const merged = disabled.includes('menu')
      ? { mode: 'single' as const, ...overlay((!choices.seed && link) || {}, choices) }
      : overlay(choices, link ?? {});
    if (merged.mode !== 'daily' || !choices.series) return merged;
    // How a series is played is the site's to say.
    return { ...merged, rule: choices.rule ?? 'standard', difficulty: choices.difficulty ?? 'any' };
  }
}
