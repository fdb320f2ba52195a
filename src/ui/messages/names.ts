import type { Deal } from '../../engine/deal.js';
import { canonicalSeed, dealNumber } from '../../engine/seeds.js';
import type { Daily } from '../../play/daily/daily.js';
import type { Game } from '../../play/game/game.js';
import { editionOf } from '../../play/game/reports.js';
import { holesIn, type Setup } from '../../play/setup/setup.js';
import { levelOf, type Level } from '../../solver/rating.js';
import type { Words } from './words.js';

export type Named = Setup & { hole: number; deal: number };

/** A seed that is text and not a deal number, as the page typed it if it is the page's. */
export function seedText({ mode, seed }: Setup, typedSeed?: string): string | undefined {
  if (mode === 'daily' || seed === `${dealNumber(seed)}`) return undefined;
  return typedSeed && canonicalSeed(typedSeed) === seed ? typedSeed : seed;
}

export function dailyName({ say, date }: Words, game: Setup, daily: Daily): string {
  const series = (daily.owns(game) ? daily.name : undefined) ?? game.series;
  const edition = editionOf(game, daily);
  if (edition) return say('editionOf', { series: series ?? say('daily'), number: `${edition}` });
  return say(series ? 'seriesOf' : 'dailyOf', { series: series ?? '', date: date(game.seed) });
}

/** "Hole 3 of 9", "Deal 617", "Club night", "Daily, 25 Dec" or "Harbour Golf No. 12". */
export function gameName(words: Words, game: Named, daily: Daily, typedSeed?: string): string {
  if (game.mode === 'daily') return dailyName(words, game, daily);
  if (game.mode === 'round') return words.say('holeOf', { n: game.hole, holes: holesIn('round') });
  return seedText(game, typedSeed) ?? words.say('deal', { deal: `${game.deal}` });
}

const ratings = new WeakMap<Deal, Level>();

/** How hard the deal is: shown on a daily, and wherever a difficulty was asked for. */
export function ratingOf({ log, position: { deal, rule } }: Game): Level | undefined {
  if (log.mode !== 'daily' && log.difficulty === 'any') return undefined;
  if (!ratings.has(deal)) ratings.set(deal, levelOf(deal, rule));
  return ratings.get(deal);
}
