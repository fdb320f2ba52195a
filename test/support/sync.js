// What a test does with a page that has a game and a <golf-sync>.
import { dailyTag, until } from './club-site.js';
import { recordsOf } from './site.js';

export const SYNC = '<golf-sync src="/club/progress"></golf-sync>';
export const DAILY_PAGE = dailyTag() + SYNC;

/** Every entry of a reader's log, with its profile, era and size. */
export async function logOf({ club }, as) {
  const log = await club.ask('/progress', { as });
  for (let page = log; page.more; log.entries.push(...page.entries)) {
    const query = `profile=${log.profile}&era=${log.era}&after=${page.cursor}`;
    page = await club.ask(`/progress?${query}`, { as });
  }
  return log;
}

/** The seeds of the holes in some exported texts, less those that have been erased. */
export function seedsIn(texts) {
  const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~';
  const numberOf = (digits) =>
    [...digits].reduce((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);
  // See "Hole rows" in docs/reference/storage-format.md.
  const counts = ([kind]) => Math.floor(numberOf(kind) / (3 * 4 * 3 * 2 * 5)) % 4 > 0;
  const rows = texts.flatMap((text) => JSON.parse(text).holes.flatMap((group) => group.rows));
  const seeds = rows
    .map((row) => row.split('.'))
    .filter(counts)
    .map((fields) => fields[12]);
  return [...new Set(seeds)].sort();
}

export const seedsSavedBy = async (host, as) =>
  seedsIn((await logOf(host, as)).entries.map(({ data }) => data));

export const holesIn = async (game) => (await recordsOf(game)).holes;
export const questionIn = (game) => game.getByRole('alertdialog');
export const answer = (game, name) => questionIn(game).getByRole('button', { name }).click();

export const finishDeal = (game, seed) =>
  game.evaluate(async (element, seed) => {
    await element.newGame({ mode: 'single', seed });
    window.playGreedily(element);
  }, seed);

/** Once the game shows that reader's records. */
export async function showing(host, game, as) {
  const { profile = null } = await host.club.ask('/progress', { as });
  await until(() => game.evaluate((element, own) => (element.profile ?? null) === own, profile));
  await game.evaluate((element) => element.updateComplete);
}
