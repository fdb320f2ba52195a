import type { TableRow } from './answers.js';
import { judgeField, type Verdict } from './judging.js';

/** Keeps the players of the table that is on show judged. */
export class FairPlay {
  verdicts = new Map<string, Verdict>();
  status: 'judging' | 'judged' | 'failed' = 'judged';
  progress = { done: 0, total: 0 };
  readonly #changed: () => void;
  #field = '';
  #run?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  async follow(rows: TableRow[]): Promise<void> {
    const players = rows.map(({ id, name, replays }) => ({ id, name, replays }));
    const field = JSON.stringify(players);
    if (field === this.#field && this.status !== 'failed') return;
    this.#field = field;
    this.#run?.abort();
    const { signal } = (this.#run = new AbortController());
    this.status = 'judging';
    this.progress = { done: 0, total: 0 };
    try {
      this.verdicts = await judgeField(players, {
        worker: new Worker('judging-worker.js', { type: 'module' }),
        signal,
        onVerdictsSoFar: (verdicts) => {
          this.verdicts = verdicts;
          this.#changed();
        },
        onProgress: (done, total) => {
          this.progress = { done, total };
          this.#changed();
        },
      });
      this.status = 'judged';
    } catch {
      if (!signal.aborted) this.status = 'failed';
    }
    this.#changed();
  }
}
