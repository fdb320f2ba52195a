import { Complaints } from '../../play/setup/complaints.js';
import { kindOf } from '../../play/setup/kinds.js';
import { overlay, readChoices, readOptions } from '../../play/setup/options.js';
import type { Attributes, RawChoices, RawOptions } from '../../play/setup/options.js';
import type { Complain } from '../../engine/errors.js';
import { gameKey, type Choices } from '../../play/setup/setup.js';
import { readShownReplay } from '../../play/setup/shown-replay.js';

/** Parses an element's attributes. Each bad value is complained of once, while it stands. */
export class AttributeReader {
  latest: Attributes = {
    options: { choices: {}, sound: true, disabled: [], theme: 'light', typed: {} },
    key: '',
  };
  readonly #onBadValue: Complain;
  readonly #complaints: Complaints;

  constructor(onBadValue: Complain) {
    this.#onBadValue = onBadValue;
    this.#complaints = new Complaints(onBadValue);
  }

  read(raw: RawOptions, address: string): Attributes {
    const complain = this.#complaints.nextReading();
    const options = readOptions(raw, address, complain);
    const replay = readShownReplay(raw, complain);
    if (replay && 'moves' in replay) {
      return (this.latest = { options, replay, key: JSON.stringify([raw.replay, replay.at]) });
    }
    const { choices, timeZone } = options;
    const isToday = kindOf(choices).isDated && !choices.seed;
    const key = JSON.stringify([gameKey(choices), isToday && timeZone, replay]);
    return (this.latest = { options, replayFault: replay, key });
  }

  /** The choices given to `newGame`, and the rest from the attributes. */
  overriddenBy(given: RawChoices): Choices {
    const { choices } = this.latest.options;
    return overlay(choices, readChoices(given, this.#onBadValue, choices));
  }
}
