// Which build's files the loader fetches. All that run on a page are from one.
import ownFiles from 'golf:files';
import type { Files, Part, PartName } from './files.js';

export let files = ownFiles;
let isInUse = false;

/**
 * The site may have replaced our files since this script was fetched, or cached. While none of them
 * has been used, the page can still move to the build that is there now.
 */
export async function followUpgrade(): Promise<boolean> {
  if (isInUse) return false;
  const address = `./golf-parts/latest.js?${Date.now()}`;
  const latest = await (
    import(/* @vite-ignore */ /* webpackIgnore: true */ address) as Promise<{ default: Files }>
  ).catch(() => undefined);
  if (!latest || isInUse) return false;
  files = latest.default;
  return true;
}

export async function fetchPart(name: PartName): Promise<Part> {
  const from = files;
  const [part] = await from.parts[name]();
  if (from !== files) return fetchPart(name);
  isInUse = true;
  return part;
}
