import { readFont } from '../src/embed/font.js';
import { canonicalSeed } from '../src/engine/seeds.js';
import { hostOf, readFolder, readPicture } from './addresses.js';
import type { Choices, Field } from './choices.js';
import { replayOf } from './replay.js';
import { settingsOf } from './settings.js';

export type Faults = Partial<Record<Field, string | false>>;

function pictureFault(text: string, { format, folder }: Choices): string | false {
  const picture = readPicture(text);
  if (picture === undefined)
    return 'A picture’s address starts with https:// or /, as in /logo.png.';
  const [host, home] = [hostOf(picture), hostOf(readFolder(folder) ?? '')];
  return (
    format === 'iframe' &&
    !!host &&
    !!home &&
    host !== home &&
    'An iframe shows pictures only from its own site. Upload it there, and give its path, as in /logo.png.'
  );
}

/** Why a field would make a snippet that does not work. One that is hidden does not count. */
export const faultsOf = (choices: Choices): Faults => ({
  series: !canonicalSeed(choices.series ?? '') && 'A name is needed: it decides the deals.',
  // WordPress falls back on the site's own zone.
  'time-zone':
    choices.format === 'html' &&
    !choices['time-zone'] &&
    !!settingsOf(choices).club?.leaderboard &&
    'A leaderboard needs one midnight for everyone. Choose a time zone.',
  replay: false,
  at: false,
  ...replayOf(choices).faults,
  font: choices.font.trim() !== '' && !readFont(choices.font) && 'Give names with commas between.',
  logo: pictureFault(choices.logo, choices),
  'card-back-image': pictureFault(choices['card-back-image'], choices),
  folder:
    readFolder(choices.folder) === undefined &&
    'A folder starts with https:// or /, as in /games. It has no file name, ? or #.',
  server: !readFolder(choices.server) && 'Give a path on your site, as in /club/.',
});
