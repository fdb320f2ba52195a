import { readFileSync } from 'node:fs';

/** package.json is the one place where it is written. */
export const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));

/** The heading of every built script. */
export const BANNER = `/*! Golf Solitaire ${version} | MIT */`;
