import { canonicalSeed, dealNumber } from '../../engine/seeds.js';
import { editionOn, type Daily } from '../../play/daily/daily.js';
import type { Journal } from '../../play/journal/facts.js';
import { titleOf, type Title } from '../../play/journal/notes.js';
import { kindOf } from '../../play/setup/kinds.js';
import type { Setup } from '../../play/setup/setup.js';
import { nameOfDay } from '../../shared/messages/daily-name.js';
import type { Words } from './words.js';

export type Named = Setup & { hole: number; deal: number };

/** A seed that is text and not a deal number, as the page typed it if it is the page's. */
export function seedText(game: Setup, typedSeed?: string): string | undefined {
  const { seed } = game;
  if (kindOf(game).isDated || seed === `${dealNumber(seed)}`) return undefined;
  return typedSeed && canonicalSeed(typedSeed) === seed ? typedSeed : seed;
}

/** Another page's series goes by the title that it stored. */
export function dailyName(words: Words, game: Setup, daily: Daily, title: Title = {}): string {
  const isOwn = daily.owns(game);
  const series = (isOwn ? daily.name : title.name) ?? game.series;
  const edition = isOwn ? daily.edition(game.seed) : editionOn(game.seed, title.firstDate);
  return nameOfDay(words, series, edition, game.seed);
}

/** "Hole 3 of 9", "Deal 617", "Club night", "Daily, 25 Dec" or "Harbour Golf No. 12". */
export function gameName(
  words: Words,
  game: Named,
  daily: Daily,
  journal: Journal,
  typedSeed?: string,
): string {
  const { isDated, holes } = kindOf(game);
  if (isDated) return dailyName(words, game, daily, titleOf(journal, game.series ?? ''));
  if (holes > 1) return words.say('holeOf', { n: game.hole, holes });
  return seedText(game, typedSeed) ?? words.say('deal', { deal: `${game.deal}` });
}

/** What tells a round from others: the seed that a page or a link gave it. */
export const roundName = (game: Setup, journal: Journal): string | undefined =>
  kindOf(game).holes > 1 ? (titleOf(journal, game.seed).name ?? seedText(game)) : undefined;
