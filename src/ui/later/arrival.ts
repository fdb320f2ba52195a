// Whether the later code (code.ts) is here, and how to get it if it is not.
import type * as Code from './code.js';

export type LaterCode = typeof Code;

/** How the loader gets the code. */
export interface LaterSource {
  /** Rejects if the file cannot be had. Each call is another try. */
  fetch(): Promise<LaterCode>;
  /** A screen is up, so the code should be fetched when the browser has time. */
  prefetch(): void;
}

/** Always set in the single module. Under the loader it is undefined until its file has come. */
export let later: LaterCode | undefined;

let source: LaterSource | undefined;
let announceArrival: () => void;

/** It never rejects: it waits through failed tries. */
export const laterArrived = new Promise<void>((resolve) => (announceArrival = resolve));

export function provideLater(code: LaterCode): LaterCode {
  later ??= code;
  announceArrival();
  return later;
}

export function setLaterSource(given: LaterSource): void {
  source = given;
}

export async function loadLater(): Promise<LaterCode> {
  return later ?? provideLater(await (source as LaterSource).fetch());
}

export function prefetchLater(): void {
  if (!later) source?.prefetch();
}
