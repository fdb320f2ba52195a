import { ACE, KING, rankOf, type Card } from '../../engine/cards.js';
import {
  playableColumns,
  wasteOf,
  type Column,
  type Move,
  type Position,
} from '../../engine/position.js';
import { ranksOn } from '../../engine/rules.js';
import type { Ending } from '../../play/journal/facts.js';
import type { HoleResult } from '../../play/game/reports.js';
import { standingsOf } from '../state/standings.js';
import type { View } from '../state/view.js';
import { describeOutcome, describeRival, ghostOf } from './rivals.js';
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

export const joined = (parts: unknown[], between: string): string =>
  parts.filter((part) => part).join(between);

/** What happened, and then what a sighted player takes in at a glance. */
export function announceChange(view: View, cause: 'deal' | 'take' | 'flip' | 'undo'): string {
  const { words, table } = view;
  if (!table) return '';
  if (table.result) {
    const outcome = describeOutcome(words, standingsOf(table), table.rivals);
    return joined(
      [describeResult(words, table.result), describeClear(words, table.result), outcome],
      ' · ',
    );
  }
  const { say } = words;
  const { position } = table.game;
  const card = words.card(wasteOf(position));
  const waste = say('waste', { card });
  const ghost = ghostOf(words, table);
  const happened = {
    deal: () => [`${view.nameOf(table.state)}.`, describeRival(words, table), waste],
    take: () => [say('took', { card }), `${say('chainOf', { n: position.chain })}.`],
    flip: () => [waste, say('stock', { n: position.stockLeft }), ghost && `${ghost.text}.`],
    undo: () => [say('undone'), waste],
  }[cause]();
  const fitting = playableColumns(position).map((column) =>
    say('cardInColumn', {
      card: words.card(position.columns[column].at(-1) as Card),
      n: column + 1,
    }),
  );
  const next = fitting.length ? say('fitting', { cards: fitting.join(', ') }) : say('nothingFits');
  return joined([...happened, next], ' ');
}

export const describeResult = (words: Words, result: HoleResult): string =>
  `${words.resultName(result)} · ${words.labelled(words.scoreName(result.scoring), words.score(result.score, result.scoring))}`;

/** Why a clear scores below zero. */
export const describeClear = ({ say }: Words, { cleared, stockLeft }: HoleResult): string =>
  cleared ? say('clearedWith', { n: stockLeft }) : '';

/** The waste's rank, and the ranks that fit on it under the rule. */
export function ranksThatFit({ say, rank }: Words, position: Position): Record<string, string> {
  const waste = rankOf(wasteOf(position));
  const [a, b] = ranksOn(position.rule, waste).map(rank);
  return { rank: rank(waste), ranks: b ? say('eitherRank', { a, b }) : a };
}

/** Why a move cannot be made. */
export function describeRefusal(words: Words, position: Position, move: Move): string {
  const { say } = words;
  if (move === 'flip') return say('stock', { n: 0 });
  const card = position.columns[move].at(-1);
  if (!card) return say('columnEmpty', { column: say('column', { n: move + 1 }) });
  const [taken, waste] = [card, wasteOf(position)].map(rankOf);
  if (!ranksOn(position.rule, waste).length) return say('king-stop-about');
  if (waste === KING && taken === ACE) return say('noAceOnKing');
  if (waste === ACE && taken === KING) return say('noKingOnAce');
  return say('notNextTo', ranksThatFit(words, position));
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
