// The server's refusals, in the reader's words.
import { LONGEST_NAME } from '../../shared/player-name.js';
import type { RejectionCode } from '../protocol.js';
import type { ClubWords, MessageKey } from '../words.js';
import type { ClubClient, Trouble } from './club-client.js';
import { isOnItsWay, type Scorecard } from './scorecards.js';

/** The rest are nothing that a reader can cause or mend. */
const MESSAGES: Partial<Record<Trouble, MessageKey>> = {
  'no-answer': 'noAnswer',
  'sign-in': 'signIn',
  profile: 'otherReader',
  banned: 'banned',
  'name-fixed': 'nameFixed',
  full: 'full',
  date: 'noBoard',
  board: 'unavailable',
  route: 'unavailable',
  played: 'played',
  removed: 'removed',
  'name-taken': 'nameTaken',
  link: 'badLink',
  closed: 'notOpen',
  'other-game': 'otherCards',
  name: 'badName',
  'too-fast': 'tooFast',
};

export const sayTrouble = ({ say }: ClubWords, trouble: Trouble): string =>
  say(MESSAGES[trouble] ?? 'refused', { n: LONGEST_NAME });

/** Names the day, since the score may have waited while the reader went on to the next. */
export function sayRefusal(words: ClubWords, card: Scorecard, code: RejectionCode): string {
  const values = { date: words.day(card.date), reason: sayTrouble(words, code) };
  return words.say(isOnItsWay(card) ? 'notPostedYet' : 'notPosted', values);
}

/** A club without accounts has no sign-in: its members have links. */
export const isForMembers = ({ about }: ClubClient): boolean => about?.club.accounts === false;

export const sayHowToJoin = ({ say }: ClubWords, club: ClubClient): string =>
  say(isForMembers(club) ? 'membersOnly' : 'signIn');
