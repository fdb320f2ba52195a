import type { RawChoices, RawOptions } from '../play/options.js';
import { gameKey, withDefaults, type Choices } from '../play/setup.js';
import type { App } from './app.js';
import { nextTask } from './host/scheduler.js';

/** Decides, from attributes, a share link and `newGame`, which game to start and when. */
export class Launcher {
  /** What the attributes, and any link, ask for. */
  choices: Choices = {};
  /** Settles when the latest launch is on the table. */
  launched?: Promise<void>;
  readonly #app: App;
  #attributesKey?: string;
  #launches = 0;
  #loaded = false;

  constructor(app: App) {
    this.#app = app;
  }

  /** Starts the attributes' game if it differs from the one that they last asked for. */
  attributesChanged(raw: RawOptions): void {
    if (!this.#read(raw)) return;
    const { page, attributes, session } = this.#app;
    const link = !this.#loaded && this.#app.allows('share') ? page.link : undefined;
    const choices = (this.choices = attributes.withLink(link?.problem ? undefined : link?.choices));
    session.slot = page.claimSlot(choices);
    void this.#launch(async (onLoad) => {
      if (link?.problem) this.#app.reportError('link', 'badLink', link.problem);
      if (withDefaults(choices).mode) return session.open(choices, onLoad);
      session.close();
      this.#app.show('title');
    });
  }

  newGame(raw: RawOptions, given: RawChoices): Promise<void> {
    const { page, attributes, session } = this.#app;
    if (this.#read(raw)) session.slot = page.claimSlot((this.choices = attributes.withLink()));
    const choices = attributes.overriddenBy(given);
    return this.#launch(() => session.start(choices));
  }

  /** Whether the game attributes have changed. */
  #read(raw: RawOptions): boolean {
    const { attributes, page } = this.#app;
    attributes.read(raw, page.address);
    const earlier = this.#attributesKey;
    this.#attributesKey = gameKey(attributes.options.choices);
    if (earlier === this.#attributesKey) return false;
    this.#app.chosenHere = {};
    return true;
  }

  #launch(begin: (onLoad: boolean) => Promise<void>): Promise<void> {
    const launch = ++this.#launches;
    // On load, the page's later scripts get their turn to add listeners first.
    const wait = this.#loaded ? Promise.resolve() : nextTask();
    return (this.launched = wait.then(() => {
      if (launch !== this.#launches) return;
      const onLoad = !this.#loaded;
      this.#loaded = true;
      return begin(onLoad);
    }));
  }
}
