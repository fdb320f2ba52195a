import { loadLater, type LaterCode, type LaterSource } from '../../ui/later/arrival.js';
import { afterPaint } from '../../ui/timing/scheduler.js';
import { keepTrying } from './retry.js';

/** A page that is never idle must still get the code before the player goes offline. */
const LONGEST_WAIT_MS = 1000;

async function whenIdle(): Promise<void> {
  await afterPaint();
  // Safari has no idle callbacks.
  const callIdly = globalThis.requestIdleCallback ?? ((go) => setTimeout(go));
  await new Promise((resolve) => callIdly(resolve, { timeout: LONGEST_WAIT_MS }));
}

/** Fetches the later code on demand, and otherwise in the background until it has come. */
export function laterSource(importCode: () => Promise<LaterCode>): LaterSource {
  let attempt: Promise<LaterCode> | undefined;
  let failures = 0;
  let prefetch: Promise<unknown> | undefined;

  /**
   * Until 2026, browsers remembered a failed import for the life of the page, so another try needs
   * another address. Only the error has the address, since a site's bundler may have renamed the file.
   */
  function importAfresh(failure: unknown): Promise<LaterCode> {
    const address = /https?:\/\/\S+/.exec(String(failure))?.[0];
    if (!address || !failures) throw failure;
    const fresh = `${address}${address.includes('?') ? '&' : '?'}try=${failures}`;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ fresh) as Promise<LaterCode>;
  }

  return {
    fetch: () =>
      (attempt ??= importCode()
        .catch(importAfresh)
        .catch((failure: unknown) => {
          attempt = undefined;
          if (!failures++) void keepTrying(loadLater);
          throw failure;
        })),

    prefetch() {
      prefetch ??= whenIdle().then(() => loadLater().catch(() => {}));
    },
  };
}
