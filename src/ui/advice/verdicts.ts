import type { ReactiveControllerHost } from 'lit';
import { judgeHole } from '../../caddie/analysis.js';
import { caddieStrokes } from '../../caddie/self-play.js';
import { shuffle } from '../../engine/deal.js';
import { positionsOf } from '../../engine/position.js';
import { verifyReplay } from '../../engine/replay.js';
import type { VerdictCache } from '../../play/storage/verdict-cache.js';
import type { Task } from '../../solver/task.js';
import { stopIdling, think, weighOnce } from './thinking.js';
import type { Verdict } from '../state/view.js';

/** The last card lands and the result comes up before any of this work begins. */
const SETTLE_MS = 700;

function* judge(replay: string): Task<Verdict> {
  const { deal: number, rule, moves } = verifyReplay(replay);
  const deal = shuffle(number);
  const { lost } = yield* judgeHole(positionsOf(deal, rule, moves), moves, undefined, weighOnce);
  return { lost, caddie: yield* caddieStrokes(deal, rule, weighOnce) };
}

/** Works out, in the background, the verdicts that the screen last drawn was missing. */
export class Verdicts {
  readonly #host: ReactiveControllerHost;
  readonly #cache: VerdictCache;
  readonly #isVisible: () => boolean;
  #wanted: string[] = [];
  #work?: { replay: string; search: AbortController; timer: number };

  constructor(host: ReactiveControllerHost, cache: VerdictCache, isVisible: () => boolean) {
    this.#host = host;
    this.#cache = cache;
    this.#isVisible = isVisible;
    host.addController(this);
  }

  readonly on = (replay: string): Verdict | undefined => {
    const verdict = this.#cache.get(replay);
    if (!verdict) this.#wanted.push(replay);
    return verdict;
  };

  hostUpdate(): void {
    this.#wanted = [];
  }

  hostUpdated(): void {
    const wanted = this.#isVisible() ? this.#wanted : [];
    if (this.#work && wanted.includes(this.#work.replay)) return;
    const isFollowingOn = !!this.#work && !!this.#cache.get(this.#work.replay);
    this.#stop();
    if (wanted.length) this.#begin(wanted[0], isFollowingOn ? 0 : SETTLE_MS);
  }

  hostDisconnected(): void {
    this.#stop();
    stopIdling();
  }

  #begin(replay: string, delay: number): void {
    const search = new AbortController();
    const run = async (): Promise<void> => {
      const verdict = await think(judge(replay), search.signal);
      if (!verdict) return;
      this.#cache.set(replay, verdict);
      this.#host.requestUpdate();
    };
    this.#work = { replay, search, timer: setTimeout(() => void run(), delay) };
  }

  #stop(): void {
    clearTimeout(this.#work?.timer);
    this.#work?.search.abort();
    this.#work = undefined;
  }
}
