// The one decision on how a day's hole stands with the board. The footnote, the result and the
// board all show it, so they cannot contradict each other.
import { isOpen } from '../dates.js';
import type { Standing } from '../protocol.js';
import type { ClubWords, MessageKey } from '../words.js';
import { isForMembers, sayHowToJoin, sayRefusal } from './refusals.js';
import { isAboutName, isOnItsWay, type Scorecard } from './scorecards.js';
import type { LeaderboardSession } from './session.js';

export type HoleNews = { text: string; isProblem?: boolean } & (
  | /** It is not finished, and nothing has ruled it out. */
    { stage: 'counts' }
  | { stage: 'to-post'; card: Scorecard }
  | { stage: 'posted'; strokes: number }
  /** `footnote` is for a reason that fits under the cards. */
  | { stage: 'ruled-out'; footnote?: MessageKey }
);

/** The caddie goes with the hint. */
export const offersHelp = ({ connection }: LeaderboardSession): boolean =>
  !['undo', 'hint'].every((help) => connection.status.options.disabled.some((off) => off === help));

function placed(
  words: ClubWords,
  session: LeaderboardSession,
  date: string,
  own: Standing,
): string {
  const { daily, poster, club, connection } = session;
  const { place, strokes } = own;
  const values = {
    place,
    strokes,
    count: club.days.get(date)?.count ?? place,
    date: words.day(date),
  };
  const sentence = words.say(date === connection.status.today ? 'placedToday' : 'placedOn', values);
  // After Try again, or when the day was also finished on another device.
  const shown = daily?.seed === date && daily.over ? daily : poster.cardOn(date);
  const isOther = shown && shown.strokes !== strokes;
  return isOther ? `${words.say('firstStands', values)} ${sentence}` : sentence;
}

function toPost(words: ClubWords, session: LeaderboardSession, card: Scorecard): HoleNews {
  const { poster, club } = session;
  const news = { stage: 'to-post', card } as const;
  const problem = (text: string): HoleNews => ({ ...news, text, isProblem: true });
  const date = words.day(card.date);
  if (poster.sending.has(card.date)) return { ...news, text: '' };
  if (poster.isAnothers(card)) {
    if (!isOnItsWay(card)) {
      const text = club.barred ? sayHowToJoin(words, club) : words.say('finishedByAnother');
      return { stage: 'ruled-out', text };
    }
    // A browser with no member in it has most likely had its link withdrawn.
    const hasNoLink = isForMembers(club) && club.reader?.kind === 'guest';
    const reason = words.say('membersOnly');
    return problem(words.say(hasNoLink ? 'notPostedYet' : 'waitsForAnother', { date, reason }));
  }
  if (club.barred) return { ...news, text: sayHowToJoin(words, club) };
  const { code } = card.refusal ?? {};
  // A private link may have given the reader their name since.
  if (code && !(isAboutName(code) && club.reader?.name))
    return problem(sayRefusal(words, card, code));
  return isOnItsWay(card) ? problem(words.say('unanswered', { date })) : { ...news, text: '' };
}

/** A score that this browser posted, and that the board has not been seen to hold. */
function entered(
  { say }: ClubWords,
  { club, connection }: LeaderboardSession,
  card: Scorecard,
): HoleNews {
  const { date, strokes, profile } = card;
  const ruledOut = (key: MessageKey): HoleNews => ({ stage: 'ruled-out', text: say(key) });
  if (club.reader && profile !== undefined && profile !== club.reader.profile) {
    // Until `<golf-sync>` next asks, the game shows the records of a member who has been erased.
    return ruledOut(profile === connection.status.options.profile ? 'notEntered' : 'anothers');
  }
  if (club.days.has(date) && profile !== undefined) return ruledOut('notEntered');
  return { stage: 'posted', strokes, text: say('entered', { strokes }) };
}

export function holeNews(words: ClubWords, session: LeaderboardSession, date: string): HoleNews {
  const { club, poster, connection } = session;
  const { today } = connection.status;
  const [card, day] = [poster.cardOn(date), club.days.get(date)];
  const daily = session.daily?.seed === date ? session.daily : undefined;
  const ruledOut = (key: MessageKey, footnote?: MessageKey, on = date): HoleNews => ({
    stage: 'ruled-out',
    text: words.say(key, { date: words.day(on) }),
    footnote,
  });
  const { firstDate = date } = club;
  if (date < firstDate) {
    return today < firstDate ? ruledOut('opensOn', 'footNotOpen', firstDate) : ruledOut('noBoard');
  }
  if (daily && !club.isClubsDeal(date, daily)) return ruledOut('otherCards');
  if (day?.own) {
    return {
      stage: 'posted',
      strokes: day.own.strokes,
      text: placed(words, session, date, day.own),
    };
  }
  if (club.barred === 'banned') return ruledOut('banned');
  if (day?.removed) return ruledOut('removedOn');
  if (card?.outcome === 'entered') return entered(words, session, card);
  if (card?.outcome === 'helped') return ruledOut('helped');
  if (card?.outcome && card.refusal) {
    return {
      stage: 'ruled-out',
      text: sayRefusal(words, card, card.refusal.code),
      isProblem: true,
    };
  }
  if (card?.outcome) return ruledOut('notEntered');
  if (card && (isOnItsWay(card) || isOpen(date, today))) return toPost(words, session, card);
  if (date > today) return ruledOut('preview');
  if (!isOpen(date, today)) return ruledOut('closed', 'footClosed');
  if (daily?.undos || daily?.hints) return ruledOut('helped');
  if (club.barred) return { stage: 'counts', text: sayHowToJoin(words, club) };
  return { stage: 'counts', text: words.say(offersHelp(session) ? 'whatCounts' : 'firstCounts') };
}
