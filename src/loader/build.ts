// Which build's files the loader fetches. All that run on a page are from one.
import ownFiles from 'golf:files';
import type { Files, Part, PartName } from './files.js';

export let files = ownFiles;
let isInUse = false;

function fetchLatest(): Promise<{ default: Files }> {
  const address = `./golf-parts/latest.js?${Date.now()}`;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ address) as Promise<{
    default: Files;
  }>;
}

/**
 * The site may have replaced our files since this script was fetched, or cached. While none of them
 * has been used, the page can still move to the build that is there now. Otherwise it rejects.
 */
export async function followUpgrade(cause: unknown): Promise<void> {
  const latest = await fetchLatest().catch(() => {});
  if (!latest || isInUse) throw cause;
  files = latest.default;
}

/**
 * Rejects if the site does not answer, since a reload would then lose the page. A reload alone may
 * keep a cached loader, and a policy may allow scripts but no `fetch`.
 */
export const prepareReload = (): Promise<unknown> =>
  fetch(import.meta.url, { cache: 'reload' })
    .then<unknown>((response) => response.text())
    .catch(fetchLatest);

export async function fetchPart(name: PartName): Promise<Part> {
  const from = files;
  const [part] = await from.parts[name]();
  if (from !== files) return fetchPart(name);
  isInUse = true;
  return part;
}
