// The top of the board: what will count, the score that is waiting, and what became of it.
import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_NAME } from '../../shared/player-name.js';
import type { ClubWords } from '../words.js';
import { holeNews, type HoleNews } from './hole-news.js';
import { isOnItsWay, type Scorecard } from './scorecards.js';
import type { LeaderboardSession } from './session.js';

/** Whether the game shows another attempt at a scorecard's day, or another device's. */
export const showsAnother = ({ daily }: LeaderboardSession, card: Scorecard): boolean =>
  daily?.seed === card.date && (daily.attempt > 1 || daily.strokes !== card.strokes);

export function postLabel(
  { say }: ClubWords,
  session: LeaderboardSession,
  card: Scorecard,
  name?: string,
): string {
  const { poster } = session;
  if (poster.sending.has(card.date)) return say('sending');
  if (showsAnother(session, card)) return say('postFirst', { strokes: card.strokes });
  if (isOnItsWay(card)) return say('sendAgain');
  return name ? say('postAs', { name }) : say('post');
}

export const nameField = ({ say }: ClubWords, name: string): TemplateResult =>
  html`<label>
    ${say('yourName')}
    <input
      part="name"
      autocomplete="nickname"
      enterkeyhint="send"
      dir="auto"
      maxlength=${LONGEST_NAME}
      required
      .defaultValue=${name}
    />
  </label>`;

/** A listener for `submit`, which is given what stands in the form's field. */
export const withTypedName =
  (use: (name?: string) => unknown) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    use((event.target as HTMLFormElement).querySelector('input')?.value);
  };

function form(words: ClubWords, session: LeaderboardSession, card: Scorecard): TemplateResult {
  const { poster, club, connection } = session;
  const { date, strokes } = card;
  const name = poster.nameFor(card);
  const needsName = name === undefined;
  // A player is asked for their name in one place only.
  const isAskedInGame = needsName && connection.status.showsResult && session.daily?.seed === date;
  const mayPost = !club.barred && !poster.isAnothers(card);
  const post = withTypedName((typed) => {
    if (typed !== undefined) connection.link.setPlayerName(typed);
    void session.post(date, typed);
  });
  // Not `disabled`, which would drop the focus.
  const controls = html`${needsName ? nameField(words, connection.status.playerName ?? '') : nothing}
    <button class="primary" part="button post" aria-disabled=${poster.sending.has(date)}>
      ${postLabel(words, session, card, name)}
    </button>`;
  return html`<form part="form" @submit=${post}>
    <p class="score">${words.say('yourScore', { date: words.day(date), strokes })}</p>
    ${mayPost ? (isAskedInGame ? html`<p>${words.say('postInGame')}</p>` : controls) : nothing}
  </form>`;
}

/** The day being played, and before it any other whose score is waiting or was refused today. */
function allNews(words: ClubWords, session: LeaderboardSession): HoleNews[] {
  const { today } = session.connection.status;
  const others = session.poster.cards
    .filter(
      ({ date, outcome, refusal }) => date !== session.date && (!outcome || refusal?.on === today),
    )
    .map(({ date }) => holeNews(words, session, date))
    .filter(({ stage, isProblem }) => stage === 'to-post' || isProblem);
  return [...others, holeNews(words, session, session.date)];
}

export function postingView(words: ClubWords, session: LeaderboardSession): TemplateResult {
  const news = allNews(words, session);
  const waiting = news.findLast((each) => each.stage === 'to-post');
  const lines = news.filter(
    ({ text }, at) => text && !news.slice(0, at).some((earlier) => earlier.text === text),
  );
  return html`<div class="posting">
    ${waiting ? form(words, session, waiting.card) : nothing}
    <div role="status" part="notice" tabindex="-1">
      ${lines.map(({ text, stage, isProblem }) => html`<p class=${isProblem ? 'problem' : stage}>${text}</p>`)}
    </div>
    <slot name="sign-in" ?hidden=${session.club.barred !== 'sign-in'}></slot>
  </div>`;
}
