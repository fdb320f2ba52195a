// Judges players in the organiser's browser, for the Node desk and for WordPress's screen. The work
// is done in a worker that runs judging-worker.ts.
import type { Evidence, Finding, Flag } from '../../src/engine.js';

export interface Contender {
  id: string;
  name: string;
  /** Oldest first. */
  replays: string[];
}

export interface Verdict extends Evidence {
  flag: Flag;
  sentence: string;
}

export interface Job {
  players: Contender[];
  known: Finding[];
}

export type Report =
  | { done: number; total: number; finding?: Finding }
  | { flagged: (Contender & Evidence & { flag: Flag })[]; isFinal: boolean };

interface Options {
  /** It is ended when the judging is. */
  worker: Worker;
  onProgress(done: number, total: number): void;
  /** Called after each deal, since five holes can be enough to mark a player. */
  onVerdictsSoFar?(verdicts: Map<string, Verdict>): void;
  signal?: AbortSignal;
}

const STORAGE_KEY = 'golf-desk:findings';

/** Two months of forty players. The game shares this storage, and must be left most of it. */
const MOST_KEPT = 2500;
const KEEP_EVERY = 40;

const DEEDS: Record<Flag, string> = {
  'knew-the-stock':
    'made the best score possible, or came close with far more luck than the cards give. ' +
    'That is very unlikely without knowing the order of the stock.',
  'followed-the-caddie': 'played the caddie’s move at almost every turn.',
};

function recall(): Finding[] {
  try {
    return [...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as Finding[])];
  } catch {
    return [];
  }
}

function keep(findings: Finding[]): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(findings.slice(-MOST_KEPT)));
  } catch {
    // They will be worked out again.
  }
}

/** Resolves to a verdict for each player who is flagged, by id. */
export function judgeField(players: Contender[], options: Options): Promise<Map<string, Verdict>> {
  const { worker, signal } = options;
  const known = recall();
  return new Promise<Map<string, Verdict>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
    worker.addEventListener('error', () => reject(new Error('The players could not be judged.')));
    worker.addEventListener('message', ({ data: report }: MessageEvent<Report>) => {
      if ('flagged' in report) {
        const verdicts = report.flagged.map(({ id, name, flag, replays, among }) => {
          const sentence = `In ${replays.length} of ${among} holes in a row, ${name} ${DEEDS[flag]}`;
          return [id, { flag, replays, among, sentence }] as const;
        });
        return report.isFinal
          ? resolve(new Map(verdicts))
          : options.onVerdictsSoFar?.(new Map(verdicts));
      }
      if (report.finding && known.push(report.finding) % KEEP_EVERY === 0) keep(known);
      options.onProgress(report.done, report.total);
    });
    worker.postMessage({ players, known } satisfies Job);
  }).finally(() => {
    worker.terminate();
    keep(known);
  });
}
