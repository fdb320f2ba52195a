import { ACE, KING, rankOf, type Card } from '../../engine/cards.js';
import {
  playableColumns,
  wasteOf,
  type Column,
  type Move,
  type Position,
} from '../../engine/position.js';
import type { Ending } from '../../play/journal/facts.js';
import type { HoleResult } from '../../play/game/reports.js';
import type { View } from '../state/view.js';
import type { Words } from './words.js';

/** A column as a screen reader gives it: the free card first, since that decides the move. */
export function describeColumn({ say, card }: Words, position: Position, index: Column): string {
  const column = say('column', { n: index + 1 });
  const [free, ...covered] = position.columns[index].map(card).reverse();
  if (!free) return say('columnEmpty', { column });
  const fits = playableColumns(position).includes(index);
  const label = say(fits ? 'columnFits' : 'columnBlocked', { column, card: free });
  return covered.length ? `${label} ${say('under', { cards: covered.join(', ') })}` : label;
}

/** What happened, and then what a sighted player takes in at a glance. */
export function announceChange(view: View, cause: 'deal' | 'take' | 'flip' | 'undo'): string {
  const { words, table } = view;
  if (!table) return '';
  if (table.result) return describeResult(words, table.result);
  const { say } = words;
  const { position } = table.game;
  const card = words.card(wasteOf(position));
  const waste = say('waste', { card });
  const happened = {
    deal: () => [`${view.nameOf(table.state)}.`, waste],
    take: () => [say('took', { card }), `${say('chainOf', { n: position.chain })}.`],
    flip: () => [waste, say('stock', { n: position.stockLeft })],
    undo: () => [say('undone'), waste],
  }[cause]();
  const fitting = playableColumns(position).map((column) =>
    say('cardInColumn', {
      card: words.card(position.columns[column].at(-1) as Card),
      n: column + 1,
    }),
  );
  const next = fitting.length ? say('fitting', { cards: fitting.join(', ') }) : say('nothingFits');
  return [...happened, next].join(' ');
}

export const describeResult = (words: Words, result: HoleResult): string =>
  `${words.resultName(result)} · ${words.scoreName(result.scoring)}: ${words.score(result.score, result.scoring)}`;

/** Why a move cannot be made. */
export function describeRefusal({ say, rank }: Words, position: Position, move: Move): string {
  if (move === 'flip') return say('stock', { n: 0 });
  const card = position.columns[move].at(-1);
  if (!card) return say('columnEmpty', { column: say('column', { n: move + 1 }) });
  const [taken, waste] = [card, wasteOf(position)].map(rankOf);
  if (waste === KING && position.rule === 'king-stop') return say('king-stop-about');
  if (waste === KING && taken === ACE) return say('noAceOnKing');
  if (waste === ACE && taken === KING) return say('noKingOnAce');
  return say('notNextTo', { rank: rank(waste) });
}

/** The same for a screen reader, which must also be told which card it was. */
export function announceRefusal(words: Words, position: Position, move: Move): string {
  const reason = describeRefusal(words, position, move);
  const hasCard = move !== 'flip' && position.columns[move].length > 0;
  return hasCard ? `${describeColumn(words, position, move)} ${reason}` : reason;
}

/** "With help: 2 hints, 1 undo", or nothing for a hole that had none. */
export function describeHelp(
  { say }: Words,
  holes: Pick<Ending, 'hints' | 'advice' | 'undos'>[],
): string {
  const total = (kind: 'hints' | 'advice' | 'undos'): number =>
    holes.reduce((sum, hole) => sum + hole[kind], 0);
  const used = [
    ['usedHints', total('hints') - total('advice')],
    ['usedCaddie', total('advice')],
    ['usedUndos', total('undos')],
  ] as const;
  const help = used.filter(([, n]) => n > 0).map(([key, n]) => say(key, { n }));
  return help.length ? say('withHelp', { help: help.join(' · ') }) : '';
}
