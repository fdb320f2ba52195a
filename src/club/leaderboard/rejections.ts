import type { MessageKey } from '../messages/en.js';
import { LONGEST_NAME, type RejectionCode } from '../protocol.js';
import type { Words } from '../words.js';

const MESSAGES: Partial<Record<RejectionCode, MessageKey>> = {
  'sign-in': 'signIn',
  profile: 'otherReader',
  full: 'full',
  date: 'noBoard',
  board: 'unavailable',
  route: 'unavailable',
  played: 'played',
  removed: 'removed',
  'name-taken': 'nameTaken',
  closed: 'notOpen',
  'other-game': 'otherGame',
  name: 'badName',
  'too-fast': 'tooFast',
};

/** A rejection in the reader's words. The rest are nothing that a reader can cause or mend. */
export const sayRejection = ({ say }: Words, code: RejectionCode): string =>
  say(MESSAGES[code] ?? 'refused', { n: LONGEST_NAME });
