import type { Card } from '../../engine/cards.js';
import { playableColumns, wasteOf, type Column, type Position } from '../../engine/position.js';
import type { Game } from '../../play/game.js';
import { totalsOf, type HoleResult } from '../../play/reports.js';
import type { Cause } from '../../play/session.js';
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
export function describeChange(words: Words, game: Game, cause: Cause): string {
  const { say } = words;
  const { position } = game;
  const card = words.card(wasteOf(position));
  const waste = say('waste', { card });
  const happened = {
    deal: () => [`${words.gameName(game.record)}.`, waste],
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

const MARKS = ['🟢', '⚪', '🟧'];

/** What a player sends to a friend. It names no card and no move. */
export function describeForSharing(words: Words, results: HoleResult[]): string {
  const { say } = words;
  const [first] = results;
  const { mode, rule, scoring } = first;
  const name = mode === 'round' ? say('round') : words.gameName(first);
  const heading = `⛳ ${say('title')} · ${name} · ${say(rule)}`;
  if (mode !== 'round') return `${heading}\n${describeResult(words, first)}`;
  const { score, toPar } = totalsOf(results);
  const marks = results.map((hole) =>
    hole.cleared ? '⭐' : MARKS[1 + Math.sign(scoring === 'casino' ? -hole.score : hole.toPar)],
  );
  const total = `${words.scoreName(scoring)}: ${words.score(score, scoring)}`;
  return `${heading}\n${marks.join('')}\n${total}${scoring === 'golf' ? ` (${words.signed(toPar)})` : ''}`;
}
