// The top of the board: what will count, and the score that is waiting.
import { html, nothing, type TemplateResult } from 'lit';
import { isOpen } from '../dates.js';
import { dailyIn, offersHelp, type Game } from '../game.js';
import type { MessageKey } from '../messages/en.js';
import type { Words } from '../words.js';
import type { Board } from './session.js';
import type { Scorecard } from './scorecards.js';
import { sayRejection } from './rejections.js';

/** What to say of a posted score, while its place is not known. */
function afterPosting({ entrant, table: { reader } }: Board, card: Scorecard): MessageKey {
  if (!reader || card.profile === undefined) return 'entered';
  if (card.profile !== reader.profile) return 'anothers';
  return entrant.places.has(card.date) ? 'removed' : 'entered';
}

/** What has become, or will become, of a score on the day that is being played. */
export function prospects({ say, date: sayDate }: Words, board: Board, game: Game): string {
  const { cards, entrant } = board;
  const state = dailyIn(game);
  const date = state?.seed ?? game.today;
  const place = entrant.places.get(date);
  const card = cards.on(date);
  if (entrant.waiting?.date === date) return '';
  if (place) return card?.outcome === 'refused' ? say('played') : say('placed', { place });
  if (card?.outcome === 'entered') return say(afterPosting(board, card));
  if (card?.outcome === 'helped') return say('helped');
  if (date > game.today) return say('preview');
  if (!isOpen(date, game.today)) return say('closed', { date: sayDate(date) });
  if (card?.outcome) return say('notEntered');
  if (state?.undos || state?.hints) return say('helped');
  if (board.table.trouble === 'other-game') return '';
  return say(offersHelp(game) ? 'whatCounts' : 'firstCounts');
}

function progress(words: Words, { entrant, table }: Board): string {
  const { isSending, trouble, waiting } = entrant;
  if (isSending) return words.say('sending');
  if (trouble && trouble !== 'no-answer') return sayRejection(words, trouble);
  if (waiting?.name === undefined)
    return table.reader?.mayPost === false ? words.say('signIn') : '';
  const isAnothers = waiting.profile && table.reader && waiting.profile !== table.reader.profile;
  return words.say(isAnothers ? 'otherReader' : 'unanswered');
}

function form(
  { say, date }: Words,
  { entrant, table: { reader } }: Board,
  card: Scorecard,
  post: (name: string) => void,
): TemplateResult {
  const name = entrant.nameFor(reader);
  const isSent = card.name !== undefined;
  const mayName = reader?.mayName ?? true;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    post((event.target as HTMLFormElement).querySelector('input')?.value ?? name);
  };
  const field = html`<label>
    ${say('yourName')}
    <input
      part="name"
      autocomplete="nickname"
      enterkeyhint="send"
      dir="auto"
      required
      .defaultValue=${card.name ?? name}
      ?readonly=${isSent}
    />
  </label>`;
  const label = mayName ? say('post') : say('postAs', { name });
  // Not `disabled`, which would drop the focus.
  const button = html`<button class="primary" part="button post" aria-disabled=${entrant.isSending}>
    ${isSent && !entrant.isSending ? say('sendAgain') : label}
  </button>`;
  return html`<form part="form" @submit=${submit}>
    <p class="score">${say('yourScore', { date: date(card.date), strokes: card.strokes })}</p>
    ${reader?.mayPost === false ? nothing : [mayName ? field : nothing, button]}
  </form>`;
}

export function postingView(
  words: Words,
  board: Board,
  game: Game,
  post: (name: string) => void,
): TemplateResult {
  const { entrant, table } = board;
  const { waiting, trouble, isSending } = entrant;
  const needsSignIn = table.reader?.mayPost === false || trouble === 'sign-in';
  const [now, next] = [progress(words, board), prospects(words, board, game)];
  return html`<div class="posting">
    ${waiting ? form(words, board, waiting, post) : nothing}
    <div role="status" part="notice" tabindex="-1">
      <p class=${trouble && !isSending ? 'problem' : ''}>${now}</p>
      <p>${next === now ? '' : next}</p>
    </div>
    <slot name="sign-in" ?hidden=${!needsSignIn}></slot>
  </div>`;
}
