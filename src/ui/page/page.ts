import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { seatOf, type Seat } from '../../play/opening/seat.js';
import type { Choices } from '../../play/setup/setup.js';
import { languageOf } from '../../shared/language.js';
import { followLanguage } from '../../shared/messages/catalogue.js';
import { later, laterArrived } from '../later/arrival.js';
import { Words } from '../messages/words.js';

export type Host = HTMLElement & ReactiveControllerHost;

/** Every connected element's page, in the order that they were connected. */
const connected = new Set<Page>();

/** What an element knows of the page around it: language, visibility, address and neighbours. */
export class Page implements ReactiveController {
  readonly #host: Host;
  readonly #changed: () => void;
  #listeners?: AbortController;
  #words?: Words;
  #home?: string;
  #leaving = false;

  /** `changed` hears of the language, the page's visibility, and filling the screen. */
  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  get words(): Words {
    if (this.#words) return this.#words;
    const words = new Words(languageOf(this.#host));
    void laterArrived.then(() => later?.checkTranslation(words.translation));
    return (this.#words = words);
  }

  get address(): string {
    return this.#host.ownerDocument.URL;
  }

  get visible(): boolean {
    const { isConnected, ownerDocument } = this.#host;
    return isConnected && !this.#leaving && ownerDocument.visibilityState !== 'hidden';
  }

  /** Names this element by page, game attributes, and its id or else its place among its like. */
  claimSeat(attributes: Choices, withLink: Choices): Seat {
    const { id } = this.#host;
    const others = [...connected].filter((page) => page !== this);
    for (let position = 1; ; position++) {
      const seat = seatOf(this.address, { id, position, attributes, withLink });
      this.#home = seat.home;
      if (id || others.every((page) => page.#home !== seat.home)) return seat;
    }
  }

  readonly #refreshWords = (): void => {
    this.#words = undefined;
    this.#changed();
  };

  hostConnected(): void {
    const { ownerDocument } = this.#host;
    const { signal } = (this.#listeners = new AbortController());
    const onChange = ({ type }: Event): void => {
      if (type !== 'visibilitychange') this.#leaving = type === 'pagehide';
      this.#changed();
    };
    ownerDocument.addEventListener('visibilitychange', onChange, { signal });
    for (const type of ['pagehide', 'pageshow']) {
      ownerDocument.defaultView?.addEventListener(type, onChange, { signal });
    }
    ownerDocument.addEventListener('fullscreenchange', this.#changed, { signal });
    followLanguage(this.#host, this.#refreshWords, signal);
    connected.add(this);
    this.#leaving = false;
    this.#words = undefined;
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    connected.delete(this);
  }
}
