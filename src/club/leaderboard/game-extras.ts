// What the board says inside the game, since on a phone the board itself is out of sight from there.
import type { Extras } from '../../golf-solitaire.js';
import { isOpen } from '../dates.js';
import { dailyIn, offersHelp, type Game } from '../game.js';
import type { MessageKey } from '../messages/en.js';
import type { Words } from '../words.js';
import type { Board } from './session.js';
import { prospects } from './posting-view.js';

type State = NonNullable<Game['state']>;

/** Out of view the board has not heard from the server, so it states the rule and promises nothing. */
function footnote({ cards, entrant, table }: Board, game: Game, state: State): MessageKey {
  const { seed: date, attempt, undos, hints, over } = state;
  if (!isOpen(date, game.today)) return date < game.today ? 'footClosed' : 'footNotCounted';
  const card = cards.on(date);
  const isPlayedAgain = attempt > 1 || (!over && (card ?? entrant.places.get(date)));
  const isRefused = card?.outcome === 'refused' || table.trouble === 'other-game';
  if (isPlayedAgain || isRefused || undos || hints) return 'footNotCounted';
  if (table.reader?.mayPost === false) return 'footSignIn';
  return offersHelp(game) ? 'footNoHelp' : 'footFirst';
}

function offer(words: Words, { entrant, table }: Board): string {
  const { waiting, isSending } = entrant;
  const name = entrant.nameFor(table.reader);
  if (isSending) return words.say('sending');
  if (waiting?.name !== undefined) return words.say('notPosted');
  return words.say(name ? 'postToBoardAs' : 'postToBoard', { name });
}

/** News of a score leads to the board too, but does not look like a thing to do. */
export function extrasOf(words: Words, board: Board, game: Game, press: () => void): Extras {
  const state = dailyIn(game);
  if (!state) return {};
  const news = state.over && prospects(words, board, game);
  return {
    footnote: words.say(footnote(board, game, state)),
    ...(state.over && {
      resultButton: { label: news || offer(words, board), quiet: !!news, press },
    }),
  };
}
