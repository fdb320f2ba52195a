import { version } from '../package.json';
import type { Settings } from './settings.js';

export const SERVER_TARBALL = `golf-solitaire-club-${version}.tgz`;

/** The attributes that decide a day's cards, which the server must agree on. */
const FLAGS = ['series', 'time-zone', 'first-date', 'rule', 'difficulty'];

/** Double quotes work in every shell, but a Unix one still reads some signs inside them. */
function quoted(value: string): string {
  if (/^[\w/+-]+$/.test(value)) return value;
  return /["$`\\!]/.test(value) ? `'${value.replaceAll("'", `'\\''`)}'` : `"${value}"`;
}

/** Starts the server from the downloaded tarball. Its name alone would ask a registry for it. */
export const serverCommand = ({ attributes, club }: Settings): string =>
  [
    `npx --yes --package=./${SERVER_TARBALL} golf-club`,
    // With "=", a name may start with a dash.
    ...FLAGS.flatMap((name) => (name in attributes ? `--${name}=${quoted(attributes[name])}` : [])),
    ...(club?.progress ? ['--user-header=X-Forwarded-User'] : []),
  ].join(' ');
