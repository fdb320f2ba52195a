import type { Session } from '../play/game/session.js';
import type { Advisor } from './advice/advisor.js';
import type { Searches } from './advice/searches.js';
import { later, loadLater } from './later/arrival.js';
import type { Counsel } from './state/counsel.js';
import type { Helper, Phrase, State } from './state/state.js';
import type { Change } from './state/steps.js';

interface Table {
  readonly session: Session;
  readonly searches: Searches;
  readonly state: State;
  dispatch(change: Change, spoken?: Phrase): void;
}

/** Takes a request for a hint or advice to the `Advisor`, shows what comes back, and counts it as help. */
export class HelpRequests {
  readonly #table: Table;
  #advisor?: Advisor;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Undefined if there is no help to give, or if a move overtakes it. */
  async ask(from: Helper): Promise<Counsel | undefined> {
    const table = this.#table;
    const { session } = table;
    const game = session.latestGame();
    if (!game || game.over || session.context.disabled.includes(from)) return undefined;
    const { Advisor } = later ?? (await loadLater());
    if (session.game?.position !== game.position) return undefined;
    this.#advisor ??= new Advisor(table.searches, {
      found: (counsel) => this.#show(counsel),
      slow: () => table.dispatch({ type: 'slow' }, ({ say }) => say('thinking')),
    });
    table.dispatch({ type: 'asked', from });
    return this.#advisor.ask(from, game.position);
  }

  /** What was asked for is no longer wanted. */
  drop(): void {
    this.#advisor?.drop();
  }

  #show(counsel: Counsel): void {
    const { session, state } = this.#table;
    // Help that is asked for again while it is showing is not new.
    const isNew = counsel.from !== state.help?.counsel?.from;
    const position = session.game?.position;
    const spoken: Phrase | undefined =
      position && ((words) => later?.announceCounsel(words, position, counsel) ?? '');
    this.#table.dispatch({ type: 'counselled', counsel }, spoken);
    if (isNew) session.dispatch({ type: 'help', from: counsel.from });
  }
}
