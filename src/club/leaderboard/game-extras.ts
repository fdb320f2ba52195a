// What the board shows inside the game, since on a phone the board itself is out of sight from there.
import type { Extras, GameState, Question } from '../../golf-solitaire.js';
import type { ClubWords, MessageKey } from '../words.js';
import { holeNews, offersHelp, type HoleNews } from './hole-news.js';
import { postLabel, showsAnother } from './posting-view.js';
import { isForMembers, sayTrouble } from './refusals.js';
import type { LeaderboardSession } from './session.js';

function footnote(session: LeaderboardSession, news: HoleNews, daily: GameState): MessageKey {
  if (news.stage === 'ruled-out') return news.footnote ?? 'footNotCounted';
  if (news.stage !== 'counts') {
    const { strokes } = news.stage === 'posted' ? news : news.card;
    const isThisAttempt = daily.over && daily.attempt === 1 && daily.strokes === strokes;
    if (!isThisAttempt) return 'footNotCounted';
  }
  if (session.club.barred) return isForMembers(session.club) ? 'footMembers' : 'footSignIn';
  return offersHelp(session) ? 'footNoHelp' : 'footFirst';
}

/** Post is the main button. News of a score leads to the board, but does not look like a thing to do. */
function resultButton(
  words: ClubWords,
  session: LeaderboardSession,
  news: HoleNews,
  showBoard: () => void,
): Extras['resultButton'] {
  const { club, poster } = session;
  if (news.stage === 'counts') return undefined;
  if (news.stage !== 'to-post' || club.barred || poster.isAnothers(news.card)) {
    return { label: news.text, quiet: true, press: showBoard };
  }
  const { card, text } = news;
  // The name goes in the note, since a long one would not fit the button on a phone.
  const name = poster.nameFor(card);
  const invitation = name ? words.say('willPostAs', { name }) : words.say('notPostedHere');
  const nameField = { label: words.say('yourName'), hint: words.say('nameOnBoard') };
  return {
    main: true,
    label: postLabel(words, session, card),
    note: text || (showsAnother(session, card) ? words.say('firstNotPosted') : invitation),
    nameField: name === undefined ? nameField : undefined,
    press: (typedName) => void session.post(session.date, typedName),
  };
}

function linkQuestion(words: ClubWords, session: LeaderboardSession): Question | undefined {
  const { linkOpener, club } = session;
  const { say } = words;
  const { news } = linkOpener;
  const dismiss = (label: string): Question['answers'][0] => ({
    label,
    press: () => linkOpener.dismiss(),
  });
  if (!news) return undefined;
  switch (news.kind) {
    case 'joined':
      return { text: say('joined', { name: news.name }), answers: [dismiss(say('continue'))] };
    case 'refused':
      return { text: sayTrouble(words, news.trouble), answers: [dismiss(say('close'))] };
    case 'other-player': {
      const [{ name }, current] = [news, club.reader?.name];
      const replace = { label: say('playAs', { name }), press: () => void session.switchPlayer() };
      const stay = dismiss(current ? say('stayAs', { name: current }) : say('cancel'));
      return { text: say('switchPlayer', { name }), answers: [replace, stay] };
    }
  }
}

export function extrasOf(
  words: ClubWords,
  session: LeaderboardSession,
  showBoard: () => void,
): Extras {
  const { say } = words;
  const { daily, club } = session;
  const always = {
    playerName: club.reader?.name ?? undefined,
    question: linkQuestion(words, session),
  };
  if (!daily) return always;
  const news = holeNews(words, session, daily.seed);
  const warning = { text: say('helpWarning'), cancel: say('keepPlaying') };
  return {
    ...always,
    footnote: say(footnote(session, news, daily), {
      date: words.day(club.firstDate ?? daily.seed),
    }),
    helpWarning: news.stage === 'counts' ? warning : undefined,
    resultButton: resultButton(words, session, news, showBoard),
  };
}
